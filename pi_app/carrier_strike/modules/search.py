"""Rule 29: double-blind play, in which each side sees only what it has sighted."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from carrier_strike.frozen.copies import replace
from carrier_strike.modules import sightings
from carrier_strike.modules.numbers import Advanced
from carrier_strike.modules.planes import aloft, changed, touchdown
from carrier_strike.modules.sightings import PLANE_SEEN, REPORTED_TURN, TORPEDO_SEEN, reported
from carrier_strike.modules.weather import CLOUD
from carrier_strike.rules.flying import cost
from carrier_strike.rules.module import Badge, Gauge, Kit, Module
from carrier_strike.rules.news import Report
from carrier_strike.rules.owed import Odds, Owed, owing
from carrier_strike.rules.pieces import Hull, Ship, Side, Torpedo
from carrier_strike.rules.position import Position
from carrier_strike.rules.sea import HEADINGS, Heading, Hex, within
from carrier_strike.rules.steps import Fight, Move, Step

PLANE_SIGHT, RADAR = 5, 8
"""How far off planes and torpedoes are seen, from a plane and from a hull."""
SEARCH_RANGE, PLAIN_SIGHT = 9, 3
FIND_PERCENT = 50
TRUE_REPORTS, FALSE_REPORTS = 9, 1


def _hull_hexes(position: Position, side: Side) -> list[Hex]:
    return [at for at, ship in position.hulls.items() if ship.side is side]


def _near(these: Iterable[Hex], those: Collection[Hex], reach: int) -> bool:
    return any(at.distance(other) <= reach for at in these for other in those)


def _look(position: Position, side: Side) -> Position:
    """All that the side sees for certain."""
    planes, hulls = aloft(position, side).keys(), _hull_hexes(position, side)

    def sees(at: Hex) -> bool:
        return _near([at], planes, PLANE_SIGHT) or _near([at], hulls, RADAR)

    for at, plane in aloft(position, side.enemy).items():
        if sees(at) != PLANE_SEEN.of(plane):
            news = [Report(f"Enemy plane sighted on {at}.", side)] * sees(at)
            position = position.with_plane(at, PLANE_SEEN.set(plane, sees(at))).reporting(*news)
    for carrier in position.afloat(side.enemy):
        places = [at for hull in (carrier.hull, reported(carrier)) if hull for at in hull.hexes]
        if carrier.hull and _near(places, [*planes, *hulls], PLAIN_SIGHT):
            position = _report(position, carrier.ship, carrier.hull)
    torpedoes = [
        each if each.side is side else TORPEDO_SEEN.set(each, sees(each.at))
        for each in position.torpedoes
    ]
    return replace(position, torpedoes=tuple(torpedoes))


def _report(position: Position, ship: Ship, hull: Hull) -> Position:
    carrier = position.carriers[ship]
    if hull != reported(carrier):
        news = Report(f"{ship} reported on {hull.at}, heading {hull.heading}.", ship.side.enemy)
        position = position.reporting(news)
    return position.with_carrier(sightings.with_report(carrier, hull, position.turn_number))


@dataclass(frozen=True)
class Sweep(Owed):
    """A heading as the outcome is a report that lies one hex that way from the truth."""

    ship: Ship
    verb = "search"
    rule = Advanced.SEARCH

    def subject(self, position: Position) -> str:
        return self.ship

    def odds(self, position: Position) -> Odds:
        hull, planes = position.carriers[self.ship].hull, aloft(position, self.ship.side.enemy)
        if not hull or not _near(hull.hexes, planes, SEARCH_RANGE):
            return {}
        if _near(hull.hexes, planes, PLAIN_SIGHT):
            return {"found": 1}
        finds = FIND_PERCENT * (100 - CLOUD.of(position))
        reports = (TRUE_REPORTS + FALSE_REPORTS) * len(HEADINGS)
        return {
            "missed": (100 * 100 - finds) * reports,
            "found": finds * TRUE_REPORTS * len(HEADINGS),
            **{heading.name: finds * FALSE_REPORTS for heading in HEADINGS},
        }

    def settle(self, position: Position, outcome: str) -> Position:
        if outcome == "missed":
            return position
        hull = position.hull(self.ship)
        if outcome != "found":
            astray = Hull(hull.at.step(Heading[outcome]), hull.heading)
            hull = astray if all(at.on_board for at in astray.hexes) else hull
        return _report(position, self.ship, hull)


@dataclass(frozen=True)
class Watch(Owed):
    def settle(self, position: Position, outcome: str) -> Position:
        return _look(_look(position, Side.RED), Side.YELLOW)


class Search(Module):
    word = "search"
    summary = "Each side sees only what it has sighted. Needs a screen each."
    rule = Advanced.SEARCH
    verbs = (Sweep.verb,)
    counters = (PLANE_SEEN, TORPEDO_SEEN, *sightings.REPORT)
    kits = frozenset({Kit.SCREENS})
    hides_pieces = True

    def hide(self, position: Position, sides: Collection[Side]) -> Position:
        return sightings.as_known(position, sides)

    def instead(self, position: Position, step: Step) -> Position | None:
        """A plane that meets an unseen piece stops short of it, and looks around."""
        if not isinstance(step, Move) or position.is_free(step.to):
            return None
        known, flown = position.known_to_mover, cost(step)
        stops = [
            at
            for at in within(step.at, flown)
            if at == step.at or (position.is_free(at) and known.is_free(at))
        ]
        stop = min(stops, key=step.to.distance)
        news = Report(f"Something is on {step.to}: the plane stops on {stop}.", position.turn)
        moved = position.with_plane(step.at, None).with_plane(stop, position.planes[step.at])
        return _look(replace(moved, points=position.points - flown).reporting(news), position.turn)

    def after(self, before: Position, step: Step, position: Position) -> Position:
        if isinstance(step, Fight):
            return changed(position, step.at, partial(PLANE_SEEN.set, value=True))
        space = touchdown(step)
        return changed(position, space, PLANE_SEEN.reset) if space else position

    def opened(self, position: Position) -> Position:
        return replace(Watch().settle(position, ""), news=())

    def hit(self, position: Position, ship: Ship, torpedo: Torpedo) -> Position:
        hull = position.carriers[ship].hull
        return _report(position, ship, hull) if hull else position

    def turn_ended(self, position: Position, mover: Side) -> Position:
        return owing(position, *map(Sweep, mover.enemy.carriers), Watch())

    def gauges(self, view: Position) -> Iterator[Gauge]:
        hidden = [carrier for carrier in view.carriers.values() if carrier.hidden]
        if len({carrier.ship.side for carrier in hidden}) == len(Side):
            yield Gauge("Look at your own screen")
            return
        for carrier in hidden:
            seen = f"reported turn {REPORTED_TURN.of(carrier)}" if carrier.hull else "not found"
            yield Gauge(f"{carrier.ship} {seen}")

    def badges(self, view: Position) -> Iterator[Badge]:
        for carrier in view.carriers.values():
            if carrier.hidden and carrier.hull:
                meaning = f"as reported in turn {REPORTED_TURN.of(carrier)}; it may be elsewhere"
                yield Badge(carrier.hull.at, "?", meaning)
