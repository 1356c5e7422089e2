"""The best that a side can do against running torpedoes, worked out over every roll of the die."""

from collections.abc import Callable, Sequence
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from carrier_strike.captain.model.grid import GONE, berth, run_of, surroundings
from carrier_strike.rules.pieces import HITS_TO_SINK

CERTAIN = 1 << 24
"""Prices are multiples of this, so that halving them for each roll of the die stays exact."""

Course = tuple[int, ...]
"""A torpedo's cell, as a bit, now and after each turn from now."""


_State = tuple[int, int, int, tuple[int, int], int]
"""The turn, both poses, both carriers' hits, and a bit for each torpedo that still runs."""


class Blow(NamedTuple):
    torpedo: int
    carrier: int
    hits: tuple[int, int]
    """Of both carriers, with this hit counted."""


class Waters(NamedTuple):
    poses: tuple[int, int]
    hits: tuple[int, int]
    courses: tuple[Course, ...]
    obstacles: int
    """Planes and enemy hulls, which are taken to stay where they are."""
    next_turn: int
    """How many turns must end before the side may steer."""


def course(pose: int, runs: Sequence[bool], other_hulls: int) -> Course:
    """`runs` says whether the torpedo moves at the end of this turn, and of the next."""
    cells = run_of(pose)
    found = [1 << cells[0]]
    for cell in cells[1:]:
        if not runs[(len(found) - 1) % 2]:
            found.append(found[-1])
        if other_hulls >> cell & 1:
            break
        found.append(1 << cell)
    return tuple(found)


@lru_cache(maxsize=1 << 12)
def _helm_outcomes(pose: int, other: int, obstacles: int) -> tuple[int, ...]:
    """The pose after an F, and then each that a T allows. A blocked carrier stays."""
    taken = obstacles | berth(other).covered

    def free(poses: Sequence[int]) -> list[int]:
        return [to for to in poses if to != GONE and not berth(to).covered & taken] or [pose]

    return *free([berth(pose).ahead]), *free(berth(pose).turned)


class Dodge:
    """Finds the lowest price that the side can expect to pay for hits and for steering turns.

    A carrier is steered only while it lies in a torpedo's way or, with `making_way`, beside one
    that does. `helm_turns` limits how many of the side's turns may be used.
    """

    def __init__(
        self,
        waters: Waters,
        price: Callable[[Blow], int],
        steering_price: int = 0,
        helm_turns: int = 24,
        making_way: bool = False,
    ) -> None:
        self._waters, self._price, self._steering_price = waters, price, steering_price
        self._helm_turns = range(waters.next_turn, waters.next_turn + 2 * helm_turns, 2)
        self._making_way = making_way
        length = max(map(len, waters.courses), default=0) + 1
        self._cells = [(*each, *[0] * (length - len(each))) for each in waters.courses]
        self._struck = [reduce(or_, cells) for cells in zip(*self._cells, strict=True)]
        self._lanes: dict[tuple[int, int], int] = {}
        self._known: dict[_State, int] = {}
        self._sailed: dict[_State, int] = {}

    def price(self) -> int:
        first, second = self._waters.poses
        return self._turn(0, first, second, self._waters.hits, (1 << len(self._cells)) - 1)

    def _turn(self, turn: int, first: int, second: int, hits: tuple[int, int], live: int) -> int:
        lanes = self._lanes_from(turn, live)
        if not (berth(first).covered | berth(second).covered) & lanes:
            return 0
        state = turn, first, second, hits, live
        if state not in self._known:
            least = self._run(*state)
            if turn in self._helm_turns:
                for carrier, (pose, other) in enumerate(((first, second), (second, first))):
                    if berth(pose).covered & lanes or self._in_the_way(pose, other):
                        least = min(least, self._steer(carrier, *state))
            self._known[state] = least
        return self._known[state]

    def _in_the_way(self, pose: int, other: int) -> bool:
        return self._making_way and bool(berth(pose).covered & surroundings(other, 2))

    def _steer(
        self, carrier: int, turn: int, first: int, second: int, hits: tuple[int, int], live: int
    ) -> int:
        pose, other = (second, first) if carrier else (first, second)
        prices = []
        for to in _helm_outcomes(pose, other, self._waters.obstacles):
            state = (turn, first, to, hits, live) if carrier else (turn, to, second, hits, live)
            if (price := self._sailed.get(state)) is None:
                paid, one, two, after, left = self._settle(*state)
                price = self._sailed[state] = paid + self._run(turn, one, two, after, left)
            prices.append(price)
        return self._steering_price + (prices[0] + min(prices[1:])) // 2

    def _run(self, turn: int, first: int, second: int, hits: tuple[int, int], live: int) -> int:
        paid, first, second, hits, live = self._settle(turn + 1, first, second, hits, live)
        return paid + self._turn(turn + 1, first, second, hits, live)

    def _settle(
        self, turn: int, first: int, second: int, hits: tuple[int, int], live: int
    ) -> tuple[int, int, int, tuple[int, int], int]:
        paid, hulls = 0, berth(first).covered | berth(second).covered
        if not hulls & self._struck[turn]:
            return paid, first, second, hits, live
        for torpedo, cells in enumerate(self._cells):
            if cells[turn] & hulls and live >> torpedo & 1:
                carrier = 0 if cells[turn] & berth(first).covered else 1
                hits = hits[0] + 1 - carrier, hits[1] + carrier
                paid += self._price(Blow(torpedo, carrier, hits))
                live ^= 1 << torpedo
                if hits[carrier] == HITS_TO_SINK:
                    first, second = (first, GONE) if carrier else (GONE, second)
                    hulls = berth(first).covered | berth(second).covered
        return paid, first, second, hits, live

    def _lanes_from(self, turn: int, live: int) -> int:
        if (turn, live) not in self._lanes:
            lanes = 0
            for torpedo, cells in enumerate(self._cells):
                if live >> torpedo & 1:
                    for cell in cells[turn + 1 :]:
                        lanes |= cell
            self._lanes[turn, live] = lanes
        return self._lanes[turn, live]
