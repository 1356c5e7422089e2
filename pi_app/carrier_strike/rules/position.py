"""A position: all that there is to know about a game at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property, partial
from typing import TYPE_CHECKING

from carrier_strike.frozen.copies import replace
from carrier_strike.rules.charts import RETURNING
from carrier_strike.rules.counters import Counters
from carrier_strike.rules.news import Fighter, News, Report
from carrier_strike.rules.phase import Phase as Phase
from carrier_strike.rules.pieces import (
    Carrier,
    DeckSpace,
    Hull,
    Plane,
    PlaneId,
    Ship,
    Side,
    Spot,
    Torpedo,
)
from carrier_strike.rules.refusal import Refusal, Rule, passes
from carrier_strike.rules.ruleset import STANDARD, Ruleset
from carrier_strike.rules.sea import Hex

if TYPE_CHECKING:
    from carrier_strike.rules.owed import Owed


class Reason(StrEnum):
    SUNK = "sunk"
    PLANES = "planes"
    POINTS = "points"
    RESIGNED = "resigned"


@dataclass(frozen=True)
class Result:
    winner: Side | None
    reason: Reason
    level: str = ""
    """How great a victory it is, in a scenario."""


@dataclass(frozen=True)
class Dogfight:
    attacker: Fighter
    defender: Fighter

    def fighter(self, side: Side) -> Fighter:
        return self.attacker if self.attacker.side is side else self.defender


@dataclass(frozen=True)
class Returning:
    """A plane that has left the sea at `at`, and is owed a `Return`."""

    plane: Plane
    at: Hex


@dataclass(frozen=True)
class Ledger:
    """What modules keep that lies on no piece."""

    counters: Counters = ()
    owed: "tuple[Owed, ...]" = ()
    drawn: tuple[str, ...] = ()
    """The verb of each of this turn's draws."""


@dataclass(frozen=True)
class Position:
    """Never changed in place: its mappings are replaced, not edited."""

    rules: Ruleset = STANDARD
    phase: Phase = Phase.SETTING_UP
    turn: Side = Side.RED
    turn_number: int = 1
    roll: int = 0
    points: int = 0
    carriers: Mapping[Ship, Carrier] = field(
        default_factory=lambda: {ship: Carrier(ship) for ship in Ship}
    )
    planes: Mapping[Hex, Plane] = field(default_factory=dict)
    """Those in the air."""
    torpedoes: tuple[Torpedo, ...] = ()
    """Those running, oldest first."""
    helm: Ship | None = None
    dogfight: Dogfight | None = None
    returning: Returning | None = None
    last_action_turn: int = 0
    """The last turn that had a drop, a dogfight or a hit."""
    last_turn: int | None = None
    """Once time is called, the turn that makes the sides' turns equal."""
    result: Result | None = None
    news: tuple[News | Report, ...] = ()
    ledger: Ledger = Ledger()

    @property
    def counters(self) -> Counters:
        return self.ledger.counters

    @property
    def mover(self) -> Side:
        """The side whose pieces may be moved now."""
        return self.returning.plane.side if self.returning else self.turn

    @cached_property
    def known_to_mover(self) -> "Position":
        """What its options and refusals are judged on."""
        position = self
        for module in self.rules.modules:
            position = module.hide(position, [self.turn])
        return position

    @cached_property
    def hulls(self) -> Mapping[Hex, Ship]:
        return {
            at: ship
            for ship, carrier in self.carriers.items()
            if carrier.hull
            for at in carrier.hull.hexes
        }

    @cached_property
    def standing(self) -> Mapping[Spot, Plane]:
        """Every plane that has a place, on a deck or in the air."""
        aboard: dict[Spot, Plane] = {
            DeckSpace(ship, number): plane
            for ship, carrier in self.carriers.items()
            for number, plane in enumerate(carrier.deck)
            if plane
        }
        aboard.update(self.planes.items())
        return aboard

    @property
    def all_set_up(self) -> bool:
        return all(carrier.hull and carrier.aboard for carrier in self.carriers.values())

    @property
    def quiet_turns(self) -> int:
        """Finished turns in a row with no drop, dogfight or hit."""
        return max(self.turn_number - 1 - self.last_action_turn, 0)

    @property
    def out_of_time(self) -> bool:
        return self.last_turn is not None and self.turn_number > self.last_turn

    def is_free(self, at: Hex) -> bool:
        return at.on_board and at not in self.planes and at not in self.hulls

    def why_not_free(self, at: Hex) -> str:
        if not at.on_board:
            return f"{at} is off the board"
        return f"{self.hulls[at]} is on {at}" if at in self.hulls else f"a plane is on {at}"

    def afloat(self, side: Side) -> list[Carrier]:
        return [self.carriers[ship] for ship in side.carriers if not self.carriers[ship].sunk]

    def planes_of(self, side: Side) -> list[Plane]:
        returning = [self.returning.plane] if self.returning else []
        return [plane for plane in (*self.standing.values(), *returning) if plane.side is side]

    def room_to_return(self, side: Side, plane: Plane | None = None) -> list[Ship]:
        """For that plane, or else the one that is returning, or else any."""
        space = self.rules.charts.space_after("come_home", RETURNING)
        if space is None:
            return []
        ships = [carrier.ship for carrier in self.afloat(side) if not carrier.deck[space]]
        if not self.rules.modules:
            return ships
        plane = plane or (self.returning.plane if self.returning else Plane(PlaneId(side, 0), None))
        return [ship for ship in ships if passes(partial(self.check_deck, plane, ship))]

    def check_deck(self, plane: Plane, ship: Ship) -> None:
        for module in self.rules.modules:
            module.check_deck(plane, self.carriers[ship])

    def spot_of(self, plane: PlaneId) -> Spot | None:
        return next((spot for spot, each in self.standing.items() if each.id == plane), None)

    def hull(self, ship: Ship) -> Hull:
        hull = self.carriers[ship].hull
        assert hull, f"{ship} is not on the board"
        return hull

    def own_carrier(self, ship: Ship, rule: Rule, side: Side | None = None) -> Carrier:
        side = side or self.turn
        if ship.side is not side:
            raise Refusal(rule, f"{ship} is not one of {side.called}'s carriers")
        carrier = self.carriers[ship]
        if not self.rules.charts.serves(carrier.hits):
            raise Refusal(rule, f"{ship} has been {'sunk' if carrier.sunk else 'hit'}")
        return carrier

    def own_plane_at(self, at: Hex, rule: Rule) -> Plane:
        plane = self.planes.get(at)
        if not plane:
            raise Refusal(rule, f"there is no plane on {at}", [at])
        if plane.side is not self.turn:
            owner, mover = plane.side.called, self.turn.called
            raise Refusal(rule, f"the plane on {at} is {owner}'s, and it is {mover}'s turn", [at])
        return plane

    def with_carrier(self, carrier: Carrier) -> "Position":
        return replace(self, carriers={**self.carriers, carrier.ship: carrier})

    def with_plane(self, spot: Spot, plane: Plane | None) -> "Position":
        if isinstance(spot, DeckSpace):
            return self.with_carrier(self.carriers[spot.ship].holding(spot.number, plane))
        planes = {**self.planes, spot: plane} if plane else self.planes_without(spot)
        return replace(self, planes=planes)

    def planes_without(self, *gone: Hex) -> dict[Hex, Plane]:
        return {at: plane for at, plane in self.planes.items() if at not in gone}

    def reporting(self, *news: News | Report) -> "Position":
        return replace(self, news=(*self.news, *news))
