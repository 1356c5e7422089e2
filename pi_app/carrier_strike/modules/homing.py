"""Rule 32: a torpedo turns toward a hull ahead of it, and sinks at the end of its range."""

from collections.abc import Iterator
from functools import cache

from carrier_strike.frozen.copies import replace
from carrier_strike.modules.numbers import Advanced
from carrier_strike.rules.counters import Counter, On
from carrier_strike.rules.module import Badge, Gauge, Module
from carrier_strike.rules.pieces import Torpedo
from carrier_strike.rules.position import Position
from carrier_strike.rules.sea import Heading, Hex, within
from carrier_strike.text.wording import count

RANGE = 8
HEARING = 2
RUN_LEFT = Counter("range", On.TORPEDO, range(RANGE + 1), RANGE)


@cache
def cone(at: Hex, heading: Heading) -> tuple[Hex, ...]:
    """The hexes in hearing, up to 60 degrees either side of dead ahead, nearest first."""
    across, up = heading.value

    def is_ahead(other: Hex) -> bool:
        # A column is the square root of 3 half hexes wide, so this is the cosine, squared.
        east, north = other.column - at.column, other.height - at.height
        along = 3 * across * east + up * north
        return along > 0 and along**2 >= 3 * east**2 + north**2

    return tuple(filter(is_ahead, within(at, HEARING)))


class Homing(Module):
    word = "homing"
    summary = "Torpedoes turn toward a hull ahead, but their range is short."
    rule = Advanced.HOMING
    counters = (RUN_LEFT,)

    def guide(self, position: Position, torpedo: Torpedo) -> Torpedo | None:
        if not (left := RUN_LEFT.of(torpedo)):
            return None
        at, heading = torpedo.at, torpedo.heading
        if heard := [each for each in cone(at, heading) if each in position.hulls]:
            ways = (heading, heading.turned(-1), heading.turned(1))
            best = min(ways, key=lambda way: min(map(at.step(way).distance, heard)))
            if best is not heading:
                # The wake is drawn straight, so it starts again at each bend.
                torpedo = replace(torpedo, heading=best, dropped_at=at)
        return RUN_LEFT.set(torpedo, left - 1)

    def alters_dodging(self, view: Position) -> bool:
        return bool(view.torpedoes)

    def gauges(self, view: Position) -> Iterator[Gauge]:
        for torpedo in view.torpedoes:
            yield Gauge(f"{torpedo.at} range {RUN_LEFT.of(torpedo)}", topic="piece")

    def badges(self, view: Position) -> Iterator[Badge]:
        for torpedo in view.torpedoes:
            left = RUN_LEFT.of(torpedo)
            yield Badge(
                torpedo.at, str(left), f"it can run {count(left, 'more hex', 'more hexes')}"
            )
            yield from map(Badge, cone(torpedo.at, torpedo.heading))
