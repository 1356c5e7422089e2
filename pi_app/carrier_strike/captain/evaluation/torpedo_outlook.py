"""What the running torpedoes are likely to cost a fleet: the search's quick form of the odds."""

from functools import cache, lru_cache
from typing import NamedTuple

from carrier_strike.captain.evaluation.dodging import CERTAIN, Blow, Dodge, Waters, course
from carrier_strike.captain.model.compact_position import CompactPosition, Fleet, hull_cells
from carrier_strike.captain.model.grid import berth, lane, surroundings
from carrier_strike.rules.pieces import HITS_TO_SINK

_HELM_TURNS = 4
_A_SHOAL = 4
"""With more torpedoes than this near a fleet, the dodge looks one turn less far."""
_LANE = 32
_HIT, _LAST_HIT, _STEERING = 6, 30, 1
"""What a side would pay to avoid each, in turns."""


class Outlook(NamedTuple):
    """Each is an expected number."""

    deck_losses: tuple[float, float] = (0.0, 0.0)
    hits: float = 0.0
    sinkings: float = 0.0
    defeats: float = 0.0
    steering_turns: float = 0.0


CALM = Outlook()


def outlook(board: CompactPosition, fleet: Fleet, on_turn: bool) -> Outlook:
    hulls, waters, lanes = hull_cells(fleet), 0, 0
    for pose, _ in board.torpedoes:
        lanes |= lane(pose)
    if not lanes & hulls:
        return CALM
    for pose in fleet.poses:
        if berth(pose).covered & lanes:
            waters |= surroundings(pose, 3)
    planes = 0
    for cell, _, _ in board.us.air + board.them.air:
        planes |= 1 << cell
    always, side = board.terms.runs_on_enemy_turn, board.side
    near = [
        (pose, always or owner is side, always or owner is not side)
        for pose, owner in board.torpedoes
        if lane(pose) & waters
    ]
    return _outlook(fleet.poses, fleet.hits, tuple(near), planes & waters, on_turn)


@lru_cache(maxsize=1 << 13)
def _outlook(
    poses: tuple[int, int],
    hits: tuple[int, int],
    torpedoes: tuple[tuple[int, bool, bool], ...],
    planes: int,
    on_turn: bool,
) -> Outlook:
    def price(blow: Blow) -> int:
        return _price(blow.carrier, hits, blow.hits)

    courses = tuple(course(pose, runs, 0) for pose, *runs in torpedoes)
    waters = Waters(poses, hits, courses, planes, int(not on_turn))
    helm_turns = _HELM_TURNS - (len(torpedoes) > _A_SHOAL)
    total = Dodge(waters, price, _tallied(_STEERING, 0, 0, 0, 0, 0, 1), helm_turns).price()
    first, second, *rest = (
        (total >> _LANE * place) % (1 << _LANE) / CERTAIN for place in reversed(range(6))
    )
    return Outlook((first, second), *rest)


@cache
def _price(carrier: int, at_first: tuple[int, int], hits: tuple[int, int]) -> int:
    first = hits[carrier] == at_first[carrier] + 1
    sinks, last = hits[carrier] == HITS_TO_SINK, min(hits) == HITS_TO_SINK
    decks = (first and carrier == 0, first and carrier == 1)
    return _tallied(_LAST_HIT if last else _HIT, *decks, 1, sinks, last, 0)


def _tallied(*counts: int) -> int:
    """Side by side in one number: the first decides the dodge, and the rest ride along."""
    total = 0
    for count in counts:
        total = (total << _LANE) + count * CERTAIN
    return total
