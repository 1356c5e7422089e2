import dataclasses

import pytest

from carrier_strike.frozen.copies import replace
from carrier_strike.frozen.remembering import remembered
from carrier_strike.rules.pieces import Hull
from carrier_strike.rules.position import Position
from carrier_strike.rules.sea import Heading, Hex


def test_a_copy_is_the_standard_librarys_and_works_out_its_own_properties():
    hull = Hull(Hex(4, 3), Heading.N)
    assert hull.hexes[2] == Hex(4, 4)
    copy = replace(hull, heading=Heading.S)
    assert copy == dataclasses.replace(hull, heading=Heading.S)
    assert (copy.hexes[2], hull.heading) == (Hex(4, 2), Heading.N)


@pytest.mark.parametrize("name", ["bow", "hexes"])
def test_a_copy_refuses_what_is_not_a_field(name):
    hull = Hull(Hex(4, 3), Heading.N)
    assert hull.hexes
    with pytest.raises(TypeError, match=name):
        replace(hull, **{name: ()})


def test_a_copy_is_checked_like_a_new_value():
    @dataclasses.dataclass(frozen=True)
    class Roll:
        points: int

        def __post_init__(self):
            if self.points > 6:
                raise ValueError("too many")

    with pytest.raises(ValueError, match="too many"):
        replace(Roll(1), points=7)


def test_an_answer_is_remembered_for_one_position_and_not_for_its_twin():
    answer, one, twin = remembered(lambda *_: object()), Position(), Position()
    assert answer(one, 1) is answer(one, 1)
    assert answer(one, 1) not in (answer(one, 2), answer(twin, 1))
