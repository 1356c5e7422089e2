"""Rule 31: critical hits, fire and flooding, damage control and repair."""

from collections.abc import Iterator
from dataclasses import dataclass

from carrier_strike.frozen.copies import replace
from carrier_strike.modules.numbers import Advanced
from carrier_strike.rules.counters import Counter, On
from carrier_strike.rules.module import Badge, Gauge, Module
from carrier_strike.rules.news import Report
from carrier_strike.rules.owed import Odds, Owed, owing, owing_first
from carrier_strike.rules.pieces import Carrier, Plane, Ship, Side, Torpedo
from carrier_strike.rules.position import Position
from carrier_strike.rules.refusal import Refusal
from carrier_strike.rules.steps import DieFace, Helm, Launch, Step
from carrier_strike.rules.torpedoes import hit

LEVELS = ("out", "minor", "major", "severe")
MINOR, MAJOR, SEVERE = 1, 2, 3
DECK, ENGINES, RUDDER = SYSTEMS = tuple(
    Counter(name, On.CARRIER, ("working", "broken"), "working")
    for name in ("deck", "engines", "rudder")
)
FIRE, FLOODING = PERILS = tuple(
    Counter(name, On.CARRIER, LEVELS, "out") for name in ("fire", "flooding")
)
HULL_LEFT = Counter("hull", On.CARRIER, range(1, 51), 50)
"""The percentage that is left. A carrier with none takes a hit, which sinks it if it has one."""

CRITICALS_A_HIT = 2
CRITICALS = {"none": 2, "deck": 2, "hangar": 2, "flooding": 1, "fire": 1, "engines": 1, "rudder": 1}
OUTBREAK = {"minor": 5, "major": 3, "severe": 2}
CONTROL = {-1: 4, 0: 4, 1: 2}
PERCENT_A_LEVEL = 2
LEAST_REPAIR_PERCENT = 10
_NAMED = {counter.name: counter for counter in (*SYSTEMS, *PERILS)}


def _level(peril: Counter[str], carrier: Carrier) -> int:
    return LEVELS.index(peril.of(carrier))


def _told(position: Position, carrier: Carrier, text: str, torpedoes_lost: int = 0) -> Position:
    news = Report(f"{carrier.ship}: {text}.", carrier.ship.side, torpedoes_lost=torpedoes_lost)
    return position.with_carrier(carrier).reporting(news)


@dataclass(frozen=True)
class _Aboard(Owed):
    ship: Ship
    rule = Advanced.DAMAGE

    def subject(self, position: Position) -> str:
        return self.ship

    def odds(self, position: Position) -> Odds:
        carrier = position.carriers[self.ship]
        return {} if carrier.sunk else self.odds_for(carrier)

    def odds_for(self, carrier: Carrier) -> Odds:
        return {"": 1}


class Critical(_Aboard):
    verb = "critical"

    def odds_for(self, carrier: Carrier) -> Odds:
        return CRITICALS

    def settle(self, position: Position, outcome: str) -> Position:
        carrier = position.carriers[self.ship]
        if outcome == "none":
            return position
        if outcome == "hangar":
            gone = carrier.torpedoes // 2
            carrier = replace(carrier, torpedoes=carrier.torpedoes - gone)
            return _told(
                position, carrier, f"hangar hit, torpedoes down to {carrier.torpedoes}", gone
            )
        if _NAMED[outcome] in PERILS:
            return owing_first(position, Outbreak(self.ship, outcome))
        carrier = _NAMED[outcome].set(carrier, "broken")
        if _NAMED[outcome] is ENGINES and not _level(FIRE, carrier):
            return _told(position, FIRE.set(carrier, LEVELS[MINOR]), "engines broken, minor fire")
        return _told(position, carrier, f"{outcome} broken")


@dataclass(frozen=True)
class _Trouble(_Aboard):
    name: str

    def subject(self, position: Position) -> str:
        return f"{self.ship}.{self.name}".upper()


class Outbreak(_Trouble):
    verb = "outbreak"

    def odds_for(self, carrier: Carrier) -> Odds:
        return OUTBREAK

    def settle(self, position: Position, outcome: str) -> Position:
        peril, carrier = _NAMED[self.name], position.carriers[self.ship]
        level = LEVELS[min(_level(peril, carrier) + LEVELS.index(outcome), SEVERE)]
        return _told(position, peril.set(carrier, level), f"{level} {self.name}")


class Control(_Trouble):
    verb = "control"

    def odds_for(self, carrier: Carrier) -> Odds:
        odds: dict[str, int] = {}
        for change, lots in CONTROL.items():
            level = LEVELS[min(_level(_NAMED[self.name], carrier) + change, SEVERE)]
            odds[level] = odds.get(level, 0) + lots
        return odds

    def settle(self, position: Position, outcome: str) -> Position:
        peril, carrier = _NAMED[self.name], position.carriers[self.ship]
        if outcome == peril.of(carrier):
            return position
        text = f"{self.name} {'stopped' if outcome == 'out' else f'now {outcome}'}"
        return _told(position, peril.set(carrier, outcome), text)


class Repair(_Trouble):
    verb = "repair"

    def odds_for(self, carrier: Carrier) -> Odds:
        percent = max(HULL_LEFT.of(carrier), LEAST_REPAIR_PERCENT)
        return {"working": percent, "broken": 100 - percent}

    def settle(self, position: Position, outcome: str) -> Position:
        if outcome == "broken":
            return position
        carrier = _NAMED[self.name].reset(position.carriers[self.ship])
        return _told(position, carrier, f"{self.name} repaired")


class Wasting(_Aboard):
    def settle(self, position: Position, outcome: str) -> Position:
        carrier = position.carriers[self.ship]
        left = HULL_LEFT.of(carrier) - PERCENT_A_LEVEL * sum(_level(p, carrier) for p in PERILS)
        if left > 0:
            return position.with_carrier(HULL_LEFT.set(carrier, left))
        worst = max(PERILS, key=lambda peril: _level(peril, carrier))
        fate = "is lost to {}" if carrier.hits else "takes its first hit from {}"
        position = position.reporting(Report(f"{self.ship} {fate.format(worst.name)}."))
        struck = hit(position, self.ship, position.hull(self.ship).at)
        return replace(struck, last_action_turn=position.turn_number - 1)


class Damage(Module):
    word = "damage"
    summary = "Hits break decks, engines and rudders, and start fires and floods."
    rule = Advanced.DAMAGE
    verbs = (Critical.verb, Outbreak.verb, Control.verb, Repair.verb)
    counters = (*SYSTEMS, *PERILS, HULL_LEFT)

    def check(self, position: Position, step: Step) -> None:
        if isinstance(step, Launch):
            self._check_flying(position.carriers[step.ship])

    def check_deck(self, plane: Plane, carrier: Carrier) -> None:
        self._check_flying(carrier)

    def _check_flying(self, carrier: Carrier) -> None:
        burning = _level(FIRE, carrier) >= MAJOR
        if burning or DECK.of(carrier) == "broken":
            cause = f"has a {FIRE.of(carrier)} fire" if burning else "has a broken deck"
            raise Refusal(self.rule, f"{carrier.ship} {cause}: no plane can take off or land")

    def check_helm(self, carrier: Carrier, face: DieFace) -> None:
        if cause := _stopped(carrier, face):
            raise Refusal(self.rule, cause)

    def caution(self, view: Position, step: Step) -> str | None:
        if not isinstance(step, Helm):
            return None
        causes = (_stopped(view.carriers[step.ship], face) for face in DieFace)
        return " ".join(f"{cause}." for cause in causes if cause) or None

    def hit(self, position: Position, ship: Ship, torpedo: Torpedo) -> Position:
        return owing(position, *[Critical(ship)] * CRITICALS_A_HIT)

    def turn_ended(self, position: Position, mover: Side) -> Position:
        for carrier in position.afloat(mover):
            ship = carrier.ship
            perils = [Control(ship, each.name) for each in PERILS if _level(each, carrier)]
            broken = [Repair(ship, each.name) for each in SYSTEMS if each.of(carrier) == "broken"]
            position = owing(position, *perils, *[Wasting(ship)] * bool(perils), *broken)
        return position

    def alters_dodging(self, view: Position) -> bool:
        carriers = [carrier for carrier in view.carriers.values() if carrier.hull]
        return any(_stopped(carrier, face) for carrier in carriers for face in DieFace)

    def gauges(self, view: Position) -> Iterator[Gauge]:
        for carrier in view.carriers.values():
            for trouble in _troubles(carrier):
                yield Gauge(f"{carrier.ship} {trouble}", alert=True)
            if not carrier.sunk and HULL_LEFT.of(carrier) < HULL_LEFT.usual:
                yield Gauge(f"{carrier.ship} hull {HULL_LEFT.of(carrier)}%")

    def badges(self, view: Position) -> Iterator[Badge]:
        for carrier in view.carriers.values():
            if carrier.hull and (troubles := _troubles(carrier)):
                yield Badge(carrier.hull.at, "!" * len(troubles[:3]), ", ".join(troubles), True)


def _stopped(carrier: Carrier, face: DieFace) -> str | None:
    if face is DieFace.TURN:
        broken = RUDDER.of(carrier) == "broken"
        return f"{carrier.ship}'s rudder is broken, so it cannot turn" if broken else None
    if ENGINES.of(carrier) == "broken":
        return f"{carrier.ship}'s engines are broken, so it cannot go ahead"
    flooded = _level(FLOODING, carrier) >= MAJOR
    return f"{carrier.ship} is flooding, so it cannot go ahead" if flooded else None


def _troubles(carrier: Carrier) -> list[str]:
    if carrier.sunk:
        return []
    perils = [f"{each.of(carrier)} {each.name}" for each in PERILS if _level(each, carrier)]
    return perils + [f"{each.name} broken" for each in SYSTEMS if each.of(carrier) == "broken"]
