"""Rule 33: a pilot's grade counts in a dogfight, and rises with each victory."""

from collections.abc import Iterator
from enum import StrEnum

from carrier_strike.frozen.copies import replace
from carrier_strike.modules.numbers import Advanced
from carrier_strike.modules.planes import aloft, decks_of
from carrier_strike.rules.counters import Counter, On
from carrier_strike.rules.module import Badge, Gauge, Module
from carrier_strike.rules.news import Report
from carrier_strike.rules.pieces import Plane, Ship, Torpedo
from carrier_strike.rules.position import Position, Returning
from carrier_strike.rules.steps import Fight, Lay, Ranks, Step


class Grade(StrEnum):
    ROOKIE = "rookie"
    NOVICE = "novice"
    EXPERIENCED = "experienced"
    VETERAN = "veteran"

    def raised(self, by: int) -> "Grade":
        grades = list(Grade)
        return grades[min(max(grades.index(self) + by, 0), len(grades) - 1)]


GRADE = Counter("grade", On.PLANE, tuple(Grade), Grade.NOVICE)
TRAINING = Counter("training", On.CARRIER, range(-1, 2), 0, common_knowledge=True)
"""The grades that a scenario adds to all of a carrier's pilots."""
DOGFIGHT_PERCENT = dict(zip(Grade, (-20, 0, 20, 40), strict=True))
LANDING_PERCENT = dict(zip(Grade, (2, 0, -2, -5), strict=True))
PERCENT_A_CARD = 20
_BY_SPACE = (Grade.EXPERIENCED, Grade.NOVICE, Grade.NOVICE, Grade.ROOKIE, Grade.NOVICE)


def _promoted(position: Position, plane: Plane) -> tuple[Position, Plane]:
    grade = GRADE.of(plane).raised(1)
    if grade is not GRADE.of(plane):
        news = Report(f"{plane.side.called}'s pilot rises to {grade}.", plane.side)
        position = position.reporting(news)
    return position, GRADE.set(plane, grade)


class Pilots(Module):
    word = "pilots"
    summary = "Better pilots draw more cards, and victories make them better."
    rule = Advanced.PILOTS
    counters = (GRADE, TRAINING)

    def skill(self, plane: Plane) -> int:
        return DOGFIGHT_PERCENT[GRADE.of(plane)] // PERCENT_A_CARD

    def after(self, before: Position, step: Step, position: Position) -> Position:
        if isinstance(step, Ranks):
            for space, plane in decks_of(position, step.side).items():
                grade = _BY_SPACE[space.number].raised(TRAINING.of(position.carriers[space.ship]))
                position = position.with_plane(space, GRADE.set(plane, grade))
        elif isinstance(step, Lay) and (winner := position.returning):
            position, plane = _promoted(position, winner.plane)
            position = replace(position, returning=Returning(plane, winner.at))
        return position

    def hit(self, position: Position, ship: Ship, torpedo: Torpedo) -> Position:
        spot = torpedo.plane and position.spot_of(torpedo.plane)
        if not spot or ship.side is torpedo.side:
            return position
        position, plane = _promoted(position, position.standing[spot])
        return position.with_plane(spot, plane)

    def caution(self, view: Position, step: Step) -> str | None:
        if not isinstance(step, Fight):
            return None
        ours, theirs = (GRADE.of(view.planes[at]) for at in (step.at, step.target))
        return None if ours is theirs else f"{ours.capitalize()} v {theirs}."

    def gauges(self, view: Position) -> Iterator[Gauge]:
        for at, plane in aloft(view, view.turn).items():
            yield Gauge(f"{at} {GRADE.of(plane)}", topic="piece")

    def badges(self, view: Position) -> Iterator[Badge]:
        for spot, plane in view.standing.items():
            if skill := self.skill(plane):
                feared = skill > 0 and spot in view.planes
                yield Badge(spot, f"{skill:+}", f"{GRADE.of(plane)} pilot", feared)
