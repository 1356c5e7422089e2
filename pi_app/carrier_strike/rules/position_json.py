"""A position as JSON: what `replay --json` prints, and what a `position` line holds."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Annotated, Any

from carrier_strike.frozen.copies import replace
from carrier_strike.rules.counters import Counted, On
from carrier_strike.rules.counters_json import counters_json, with_counters
from carrier_strike.rules.pieces import (
    EMPTY_DECK,
    HIGHEST_RANK,
    HITS_TO_SINK,
    Carrier,
    Hull,
    Plane,
    PlaneId,
    Ship,
    Side,
    Torpedo,
)
from carrier_strike.rules.position import Ledger, Phase, Position, Reason, Result
from carrier_strike.rules.refusal import Refusal, Rule, Unreadable
from carrier_strike.rules.ruleset import Ruleset
from carrier_strike.rules.sea import Heading, Hex
from carrier_strike.rules.words import Words, whole
from carrier_strike.text.parsing import parse_json
from carrier_strike.text.reader import From, read_as

_Numbers = Mapping[Side, Iterator[int]]


def position_json(position: Position) -> dict[str, object]:
    result = position.result
    return {
        "turn": None if result else position.turn.value,
        "points": position.points,
        "carriers": {
            ship.value: {
                "at": carrier.hull and str(carrier.hull.at),
                "heading": carrier.hull and carrier.hull.heading.name,
                "hits": carrier.hits,
                "torpedoes": carrier.torpedoes,
                "deck": [plane and plane.rank for plane in carrier.deck],
                **_counted(carrier),
                **_counted_deck(carrier),
            }
            for ship, carrier in position.carriers.items()
        },
        "planes": {
            str(at): {"side": plane.side.value, "rank": plane.rank, "armed": plane.armed}
            | _counted(plane)
            for at, plane in sorted(position.planes.items())
        },
        "torpedoes": [
            {"side": torpedo.side.value, "at": str(torpedo.at), "heading": torpedo.heading.name}
            | _counted(torpedo)
            for torpedo in position.torpedoes
        ],
        "result": result and _result_json(result),
        **_counted(position),
    }


def _result_json(result: Result) -> dict[str, object]:
    level = {"level": result.level} if result.level else {}
    return {"winner": result.winner and result.winner.value, "reason": result.reason.value, **level}


def _counted(piece: Counted) -> dict[str, Any]:
    return {"counters": counters_json(piece)} if piece.counters else {}


def _counted_deck(carrier: Carrier) -> dict[str, object]:
    counters = list(map(counters_json, carrier.deck))
    return {"deck_counters": counters} if any(counters) else {}


def _word(take: Callable[[Words], object]) -> From:
    return From(str, whole(take))


_Side = Annotated[Side, _word(Words.side)]
_Hex = Annotated[Hex, _word(Words.hex)]
_Heading = Annotated[Heading, _word(Words.heading)]


@dataclass(frozen=True, kw_only=True)
class _CountedJson:
    counters: object = field(default_factory=dict)


@dataclass(frozen=True)
class _PlaneJson(_CountedJson):
    side: _Side
    rank: int
    armed: bool = False


@dataclass(frozen=True)
class _TorpedoJson(_CountedJson):
    at: _Hex
    side: _Side
    heading: _Heading


@dataclass(frozen=True)
class _CarrierJson(_CountedJson):
    at: _Hex | None = None
    heading: _Heading | None = None
    hits: int = 0
    torpedoes: int = 0
    deck: tuple[int | None, ...] = (None,) * len(EMPTY_DECK)
    deck_counters: tuple[object, ...] = ({},) * len(EMPTY_DECK)


@dataclass(frozen=True)
class _ResultJson:
    reason: Reason
    winner: _Side | None = None


@dataclass(frozen=True)
class _PositionJson(_CountedJson):
    carriers: dict[Annotated[Ship, _word(Words.ship)], _CarrierJson]
    planes: dict[_Hex, _PlaneJson] = field(default_factory=dict)
    torpedoes: tuple[_TorpedoJson, ...] = ()
    result: _ResultJson | None = None
    points: int | None = None
    turn: _Side | None = None


def read_position(text: str, rules: Ruleset) -> Position:
    """With points it is the middle of a flying turn, and without them the start of a turn.

    A carrier that is left out has been sunk.
    """
    given = read_as(_PositionJson, parse_json(text.lower(), "the position"), "the position")
    position = _position(given, rules)
    _check_hexes(position)
    _check_fleets(position)
    for module in rules.modules:
        position = module.opened(position)
    return position


def _within(number: int, allowed: range, rule: Rule, what: str) -> int:
    if number not in allowed:
        raise Refusal(rule, f"{what} must be from {allowed[0]} to {allowed[-1]}, not {number}")
    return number


def _position(given: _PositionJson, rules: Ruleset) -> Position:
    numbers = {side: count() for side in Side}
    carriers = {ship: Carrier(ship, hits=HITS_TO_SINK, torpedoes=0) for ship in Ship}
    for ship, entry in given.carriers.items():
        carriers[ship] = _carrier(ship, entry, numbers, rules)
    planes = {at: _flying(entry, numbers, rules) for at, entry in given.planes.items()}
    torpedoes = tuple(_torpedo(entry, rules) for entry in given.torpedoes)
    ledger = with_counters(Ledger(), On.GAME, given.counters, rules)
    position = Position(rules, carriers=carriers, planes=planes, torpedoes=torpedoes, ledger=ledger)
    if given.result:
        result = Result(given.result.winner, given.result.reason)
        return replace(position, phase=Phase.OVER, result=result)
    points = _within(given.points or 0, range(7), Rule.POINTS, '"points"')
    if not given.turn:
        raise Unreadable('"turn" must be red or yellow')
    phase = Phase.FLYING if points else Phase.CHOOSING
    return replace(position, phase=phase, turn=given.turn, roll=points, points=points)


def _plane(side: Side, rank: int, numbers: _Numbers) -> Plane:
    known = _within(rank, range(1, HIGHEST_RANK + 1), Rule.RANKS, "a plane's rank")
    return Plane(PlaneId(side, next(numbers[side])), known)


def _flying(given: _PlaneJson, numbers: _Numbers, rules: Ruleset) -> Plane:
    plane = replace(_plane(given.side, given.rank, numbers), armed=given.armed)
    return with_counters(plane, On.PLANE, given.counters, rules)


def _carrier(ship: Ship, given: _CarrierJson, numbers: _Numbers, rules: Ruleset) -> Carrier:
    hits = _within(given.hits, range(HITS_TO_SINK + 1), Rule.CARRIERS, f"{ship}'s hits")
    stock = _within(given.torpedoes, range(13), Rule.SIDES, f"{ship}'s torpedoes")
    if len(given.deck) != len(EMPTY_DECK):
        raise Refusal(Rule.CARRIERS, f"{ship}'s deck must list five spaces: H, 1, 2, 3 and 4")
    if len(given.deck_counters) != len(EMPTY_DECK):
        raise Unreadable(f'{ship}\'s "deck_counters" must list five spaces, as its deck does')
    deck = tuple(
        None
        if rank is None
        else with_counters(_plane(ship.side, rank, numbers), On.PLANE, its, rules)
        for rank, its in zip(given.deck, given.deck_counters, strict=True)
    )
    carrier = Carrier(ship, None, hits, stock, deck)
    carrier = with_counters(carrier, On.CARRIER, given.counters, rules)
    if not carrier.sunk:
        if given.at is None or given.heading is None:
            raise Unreadable(f'{ship} is afloat, so it needs "at" and "heading"')
        return replace(carrier, hull=Hull(given.at, given.heading))
    if carrier.aboard or stock or given.at is not None:
        raise Refusal(Rule.CARRIERS, f"{ship} is sunk, so it has no hex, planes or torpedoes")
    return carrier


def _torpedo(given: _TorpedoJson, rules: Ruleset) -> Torpedo:
    torpedo = Torpedo(given.side, given.at, given.heading, given.at)
    return with_counters(torpedo, On.TORPEDO, given.counters, rules)


def _check_hexes(position: Position) -> None:
    hulls = [at for each in position.carriers.values() if each.hull for at in each.hull.hexes]
    taken, running = [*hulls, *position.planes], [torpedo.at for torpedo in position.torpedoes]
    for at in (*taken, *running):
        if not at.on_board:
            raise Refusal(Rule.SEA, "a piece lies off the board")
        if taken.count(at) > 1 or (at in hulls and at in running):
            raise Refusal(Rule.SEA, f"two pieces lie on {at}")


def _check_fleets(position: Position) -> None:
    for side in Side:
        if not position.afloat(side) and not position.result:
            raise Refusal(Rule.RESULT, f"{side.called} has no carrier afloat, so the game is over")
        if len(position.planes_of(side)) > len(position.rules.ranks):
            raise Refusal(Rule.SIDES, f"{side.called} has more planes than a side can have")
