"""Hints and their reasons."""

import re

import pytest

from carrier_strike.captain.advice.hints import hint
from carrier_strike.captain.advice.reasons import LONGEST_REASON, reason_for
from carrier_strike.referee.statements import read_statement
from carrier_strike.rules.pieces import Ship
from carrier_strike.rules.play import due
from carrier_strike.rules.steps import Flight, Fly, Helm
from tests.captain.asking import after, fleet, known_of, lines_of
from tests.captain.games import HOUSE, game_of, known_at

REAR_TAKEN = "deck=-1-34"
NO_ROOM = {"R1": REAR_TAKEN, "R2": REAR_TAKEN}


@pytest.mark.parametrize(
    ("start", "lines", "reason"),
    [
        (fleet("D11 red 2 armed"), ["drop D11 N"], "hits 75 times in 100, even if they dodge"),
        (fleet("D11 red 2 armed", **NO_ROOM), ["drop D11 N"], "you lose the plane"),
        (fleet("D11 red 2 armed", "L13 red N", **NO_ROOM), ["drop D11 N"], "you lose the plane"),
        (fleet("D11 red 2 armed", "D13 red N"), ["drop D11 N"], "hits 75 times"),
        (fleet("D11 red 2 armed"), ["drop D11 NW"], "it will not hit"),
        (
            fleet("D11 red 2 armed", **NO_ROOM),
            ["advance R1 1", "drop D11 N"],
            "Free a rear space, then drop",
        ),
        (fleet("H9 red 2, H12 yellow 1 armed"), ["fight H9 H12"], "loses its torpedo"),
        (fleet("H9 red 2, G8 red 1 armed, H12 yellow 1"), ["fight H9 H12"], "before it can catch"),
        (
            fleet("H9 red 2, H12 yellow 1", Y1=REAR_TAKEN, Y2=REAR_TAKEN),
            ["fight H9 H12"],
            "no room to go home",
        ),
        (fleet(torpedoes="D6 yellow S"), ["launch R1 C5", "end"], "Get planes off R1"),
        (fleet(), ["launch R1 D5 torpedo", "end"], "only torpedoes can sink"),
        (fleet("D7 red 1 armed"), ["move D7 D9", "end"], "nearer to a drop hex"),
        (fleet("H5 red 1, H14 yellow 1 armed"), ["move H5 H7", "end"], "to stop it next turn"),
    ],
    ids=lambda each: each if isinstance(each, str) and len(each) < 50 else "",
)
def test_a_reason_says_what_the_move_does(start, lines, reason):
    steps = [step for line in lines for step in read_statement(line)]
    assert reason in reason_for(known_of(after(start, "fly 2")), steps)


@pytest.mark.parametrize(
    ("torpedo", "step", "reason"),
    [
        ("", Fly(), "no torpedo is heading for your carriers"),
        ("G9 yellow S", Fly(), "no torpedo is heading for your carriers"),
        ("I5 yellow SW", Fly(), "you can dodge it just as well next turn"),
        ("D9 yellow S", Fly(), "it fails 75 times in 100"),
        ("D7 yellow S", Fly(), "steering cannot get you out"),
        ("D9 yellow S", Helm(Ship.R1), "good dodging works 25 times in 100"),
    ],
)
def test_a_reason_tells_the_truth_about_a_torpedo(torpedo, step, reason):
    assert reason in reason_for(known_of(after(fleet(torpedoes=torpedo))), [step])


@pytest.mark.parametrize("levels", [(2, 3), (4, 1), (3, 2, HOUSE)], ids=str)
def test_every_decision_of_a_game_has_a_short_reason_in_plain_words(levels):
    game, run = game_of(*levels), []
    for at, step in enumerate(game.steps):
        if sides := due(game.positions[at]).sides:
            run.append(step)
            if not isinstance(step, Flight):
                known = known_at(game, at + 1 - len(run), side_of(game.positions[at], sides))
                reason, run = reason_for(known, run), []
                assert len(reason) <= LONGEST_REASON
                assert re.fullmatch(r"[A-Z][\w ,:']+\.", reason)
                assert max(map(len, re.findall(r"\w+", reason))) <= 9, reason


def side_of(now, sides):
    return now.turn if now.turn in sides else sides[0]


def test_a_hint_is_a_legal_move_with_its_reason():
    known = known_of(after(fleet("D9 red 2 armed", Y1="hits=1 deck=----1", Y2=None), "fly 2"))
    given = hint(known, "1")
    assert lines_of(given.steps) == ["move D9 D11", "drop D11 N"]
    assert given.reason == ("Drop from D11, aiming N: it hits 75 times in 100, even if they dodge.")
