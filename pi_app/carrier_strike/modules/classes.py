"""Rule 30: big planes need big carriers, and a hit carrier sends its planes to its sister."""

from collections.abc import Iterator
from typing import ClassVar

from carrier_strike.frozen.copies import replace
from carrier_strike.modules.numbers import Advanced
from carrier_strike.modules.planes import decks_of
from carrier_strike.rules.counters import Counter, On
from carrier_strike.rules.module import Badge, Gauge, Module
from carrier_strike.rules.news import Report
from carrier_strike.rules.pieces import FRONT, HANGAR, REAR, Carrier, DeckSpace, Plane, Side
from carrier_strike.rules.position import Position
from carrier_strike.rules.refusal import Refusal
from carrier_strike.rules.steps import Launch, Ranks, Step

CLASSES = range(1, 8)
PLANE_CLASS = Counter("class", On.PLANE, CLASSES, 1)
CARRIER_CLASS = Counter("class", On.CARRIER, CLASSES, 0, common_knowledge=True)
YEAR = Counter("year", On.GAME, range(1939, 1946), 1942)
UPGRADE_YEARS = (1941, 1943)

_USUAL_CARRIERS = (7, 4)
_WHEN_NEW = ((7, 6, 6, 5, 4), (4, 4, 3, 2, 1))
"""For H, 1, 2, 3 and 4 of a side's first carrier, and of its second."""


def class_of(carrier: Carrier) -> int:
    ship = carrier.ship
    return CARRIER_CLASS.of(carrier) or _USUAL_CARRIERS[ship.side.carriers.index(ship)]


def class_in(year: int, when_new: int) -> int:
    return max(when_new - sum(year >= upgrade for upgrade in UPGRADE_YEARS), CLASSES[0])


class Classes(Module):
    word = "classes"
    summary = "Big planes need big carriers, and a hit carrier cannot launch."
    rule = Advanced.CLASSES
    counters = (PLANE_CLASS, CARRIER_CLASS, YEAR)
    clashes: ClassVar[dict[str, str]] = {
        "damage": "one closes a hit carrier's deck for good, and the other repairs it"
    }

    def check(self, position: Position, step: Step) -> None:
        if isinstance(step, Launch) and self.grounds(position.carriers[step.ship]):
            reason = f"{step.ship} has been hit: planes can land on it, but not take off"
            raise Refusal(self.rule, reason, [DeckSpace(step.ship, FRONT)])

    def check_deck(self, plane: Plane, carrier: Carrier) -> None:
        if (size := PLANE_CLASS.of(plane)) > (room := class_of(carrier)):
            reason = f"a class {size} plane is too big for {carrier.ship}, which is class {room}"
            raise Refusal(self.rule, reason, [DeckSpace(carrier.ship, REAR)])

    def grounds(self, carrier: Carrier) -> bool:
        return bool(carrier.hits)

    def after(self, before: Position, step: Step, position: Position) -> Position:
        if isinstance(step, Ranks):
            for space, plane in decks_of(position, step.side).items():
                when_new = _WHEN_NEW[step.side.carriers.index(space.ship)][space.number]
                size = class_in(YEAR.of(position), when_new)
                size = min(size, class_of(position.carriers[space.ship]))
                position = position.with_plane(space, PLANE_CLASS.set(plane, size))
        return position

    def turn_ended(self, position: Position, mover: Side) -> Position:
        afloat = sorted(position.afloat(mover), key=lambda carrier: carrier.hits)
        if [carrier.hits for carrier in afloat] != [0, 1]:
            return position
        return _rebased(position, afloat[1], afloat[0])

    def gauges(self, view: Position) -> Iterator[Gauge]:
        own = view.afloat(view.turn)
        yield Gauge(" ".join(["Class", *(f"{each.ship}:{class_of(each)}" for each in own)]))
        small = min(map(class_of, own), default=CLASSES[-1])
        for at, plane in sorted(view.planes.items()):
            if plane.side is view.turn and PLANE_CLASS.of(plane) > small:
                yield Gauge(f"{at} class {PLANE_CLASS.of(plane)}", topic="piece")

    def badges(self, view: Position) -> Iterator[Badge]:
        for spot, plane in view.standing.items():
            yield Badge(spot, f"C{PLANE_CLASS.of(plane)}", f"class {PLANE_CLASS.of(plane)} plane")
        for carrier in view.carriers.values():
            if carrier.hull:
                size, closed = class_of(carrier), bool(carrier.hits)
                meaning = f"class {size} carrier" + ", which cannot launch" * closed
                yield Badge(carrier.hull.hexes[0], f"C{size}", meaning, alert=closed)


def _rebased(position: Position, hit: Carrier, sound: Carrier) -> Position:
    """The foremost plane that fits goes to the sister's hangar, and takes a torpedo along."""
    for number in reversed(range(FRONT + 1)):
        plane = hit.deck[number]
        if plane and not sound.deck[HANGAR] and PLANE_CLASS.of(plane) <= class_of(sound):
            carried = min(hit.torpedoes, 1)
            hit = replace(hit.holding(number, None), torpedoes=hit.torpedoes - carried)
            sound = replace(sound.holding(HANGAR, plane), torpedoes=sound.torpedoes + carried)
            news = Report(f"A plane rebases from {hit.ship} to {sound.ship}'s hangar.", plane.side)
            return position.with_carrier(hit).with_carrier(sound).reporting(news)
    return position
