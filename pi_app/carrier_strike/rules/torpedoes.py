"""Rules 15 to 17: drops, runs and hits."""

from collections.abc import Iterator
from dataclasses import dataclass

from carrier_strike.frozen.copies import replace
from carrier_strike.rules.flying import check_in_the_air
from carrier_strike.rules.news import Hit, Missed
from carrier_strike.rules.pieces import EMPTY_DECK, Ship, Side, Torpedo
from carrier_strike.rules.position import Position
from carrier_strike.rules.refusal import Refusal, Rule
from carrier_strike.rules.returning import head_home
from carrier_strike.rules.sea import Hex
from carrier_strike.rules.steps import Drop
from carrier_strike.text.wording import count


def nearest_enemy_hull(position: Position, side: Side, at: Hex) -> tuple[int, Ship]:
    hulls = position.hulls.items()
    return min((at.distance(hull), ship) for hull, ship in hulls if ship.side is not side)


def check_drop(position: Position, drop: Drop) -> None:
    plane = position.own_plane_at(drop.at, Rule.DROP)
    check_in_the_air(position, "attack", Rule.DROP)
    if position.out_of_time:
        raise Refusal(Rule.DROP, "time is up, so there are no more drops", [drop.at])
    if not plane.armed:
        raise Refusal(Rule.DROP, f"the plane on {drop.at} carries no torpedo", [drop.at])
    if not any(ship.side is not plane.side for ship in position.hulls.values()):
        raise Refusal(Rule.DROP, "no enemy carrier has been sighted", [drop.at])
    distance, ship = nearest_enemy_hull(position, plane.side, drop.at)
    if distance != position.rules.drop_range:
        far, needed = count(distance, "hex", "hexes"), position.rules.drop_range
        reason = f"{drop.at} is {far} from {ship}; a drop needs exactly {needed}"
        raise Refusal(Rule.DROP, reason, [drop.at])


def drop(position: Position, drop: Drop) -> Position:
    torpedo = Torpedo(position.turn, drop.at, drop.aim, drop.at, position.planes[drop.at].id)
    dropped = replace(
        position, torpedoes=(*position.torpedoes, torpedo), last_action_turn=position.turn_number
    )
    return head_home(dropped, drop.at)


def run_torpedoes(position: Position) -> Position:
    running: list[Torpedo] = []
    for torpedo in position.torpedoes:
        if not position.rules.torpedo_runs(torpedo.side, position.turn):
            running.append(torpedo)
        elif moved := _run_on(position, torpedo):
            running.append(moved)
        else:
            position = position.reporting(Missed(torpedo))
    return settle_hits(replace(position, torpedoes=tuple(running)))


def _run_on(position: Position, torpedo: Torpedo) -> Torpedo | None:
    for module in position.rules.modules:
        if not (guided := module.guide(position, torpedo)):
            return None
        torpedo = guided
    ahead = torpedo.at.step(torpedo.heading)
    return replace(torpedo, at=ahead) if ahead.on_board else None


def _guided_course(position: Position, torpedo: Torpedo) -> Iterator[Hex]:
    while moved := _run_on(position, torpedo):
        yield moved.at
        torpedo = moved


def settle_hits(position: Position) -> Position:
    """Oldest first, so a torpedo that arrives with the one that sinks a carrier runs on."""
    running: list[Torpedo] = []
    for torpedo in position.torpedoes:
        if ship := position.hulls.get(torpedo.at):
            position = hit(position, ship, torpedo.at)
            for module in position.rules.modules:
                position = module.hit(position, ship, torpedo)
        else:
            running.append(torpedo)
    return replace(position, torpedoes=tuple(running))


def hit(position: Position, ship: Ship, at: Hex) -> Position:
    before = position.carriers[ship]
    hits = position.rules.charts.hits_after_torpedo(before.hits)
    after = replace(before, hits=hits, deck=EMPTY_DECK)
    if after.sunk:
        after = replace(after, hull=None, torpedoes=0)
    news = Hit(ship, at, after.sunk, len(before.aboard), before.torpedoes - after.torpedoes)
    return replace(
        position.with_carrier(after).reporting(news), last_action_turn=position.turn_number
    )


@dataclass(frozen=True)
class Track:
    """Where a torpedo will go if no carrier moves."""

    wake: tuple[Hex, ...]
    """From where it was dropped up to where it is, that hex left out."""
    ahead: tuple[Hex, ...]
    """Up to the hull that it will hit, or to the edge of the board."""
    target: Ship | None
    turns: int
    """How many turns must end, this one included, before it hits or is gone."""


def track(position: Position, torpedo: Torpedo) -> Track:
    behind = tuple(torpedo.at.line(torpedo.heading.opposite))
    wake = behind[: torpedo.at.distance(torpedo.dropped_at)][::-1]
    ahead: list[Hex] = []
    target = None
    guided = position.rules.modules
    for at in _guided_course(position, torpedo) if guided else torpedo.at.line(torpedo.heading):
        ahead.append(at)
        if target := position.hulls.get(at):
            break
    hexes, turns, mover = len(ahead) + (target is None), 0, position.turn
    while hexes:
        hexes -= position.rules.torpedo_runs(torpedo.side, mover)
        turns, mover = turns + 1, mover.enemy
    return Track(wake, tuple(ahead), target, turns)
