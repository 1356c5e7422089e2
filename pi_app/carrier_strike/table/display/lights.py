"""What the light under each hex and deck space shows."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from carrier_strike.console.frames import Light
from carrier_strike.rules.module import badges
from carrier_strike.rules.pieces import REAR, DeckSpace, Side, Spot
from carrier_strike.rules.position import Phase, Position
from carrier_strike.rules.sea import Hex, within
from carrier_strike.rules.steering import free_ways
from carrier_strike.rules.steps import Drop, Fight
from carrier_strike.rules.torpedoes import track
from carrier_strike.rules.words import SPOTS
from carrier_strike.sensing.marks import spare_torpedoes
from carrier_strike.sensing.reach import reach
from carrier_strike.sensing.reading import Reading, read
from carrier_strike.sensing.tracking import deck_of
from carrier_strike.table.display.snapshot import Snapshot
from carrier_strike.table.messages.piece_moves import arrows
from carrier_strike.table.play.aiming import drop_track
from carrier_strike.table.play.drawn_pieces import imagined
from carrier_strike.table.play.state import TableState

Layer = tuple[Light, Iterable[Spot]]
_SENSOR_AT = {spot: name for name, spot in SPOTS.items()}


def lights(table: TableState, snapshot: Snapshot) -> dict[str, Light]:
    layers = [*_torpedoes(snapshot.drawn), *_attack(snapshot)]
    if not snapshot.volleys:
        invited = [*_courses(snapshot.drawn), *_invitations(table, snapshot)]
        layers = [*invited, *layers, *_pointers(table, snapshot)]
    return _lit(layers)


def onlookers_lights(snapshot: Snapshot) -> dict[str, Light]:
    """For one who may not see what the mover is doing."""
    return _lit([*_courses(snapshot.drawn), *_torpedoes(snapshot.drawn), *_attack(snapshot)])


def _lit(layers: Iterable[Layer]) -> dict[str, Light]:
    """Later layers cover earlier ones."""
    return {
        _SENSOR_AT[spot]: light for light, spots in layers for spot in spots if spot in _SENSOR_AT
    }


def _courses(position: Position) -> Iterator[Layer]:
    for badge in badges(position):
        if badge.alert or not badge.letters:
            yield Light.CAUTION, [badge.at]
    for torpedo in position.torpedoes:
        yield Light.TRACK, track(position, torpedo).ahead


def _torpedoes(position: Position) -> Iterator[Layer]:
    for torpedo in position.torpedoes:
        yield Light.RED if torpedo.side is Side.RED else Light.YELLOW, [torpedo.at]


def _attack(snapshot: Snapshot) -> Iterator[Layer]:
    attack, dogfight = snapshot.attack, snapshot.drawn.dogfight
    if dogfight:
        attack = Fight(dogfight.attacker.at, dogfight.defender.at)
    if attack:
        yield Light.CHOSEN, [attack.at]
    if isinstance(attack, Drop):
        yield Light.GOAL, drop_track(snapshot.drawn, attack).ahead
    elif attack:
        yield Light.TARGET, [attack.target]
    yield Light.BLAST, snapshot.blasts


def _invitations(table: TableState, snapshot: Snapshot) -> Iterator[Layer]:
    position = table.sensed.board.position
    if table.has_sensors:
        yield Light.CHOSEN, snapshot.drawn.standing.keys() - position.standing.keys()
    if position.phase is Phase.VEERING and position.helm:
        yield Light.GOAL, [hull.hexes[2] for hull in free_ways(position, position.helm).values()]
    elif position.phase is Phase.CHOOSING and table.step.lifted_carrier:
        yield Light.CHOSEN, position.hull(table.step.lifted_carrier).hexes
    elif returning := snapshot.drawn.returning:
        yield (
            Light.WANTED,
            [DeckSpace(s, REAR) for s in position.room_to_return(returning.plane.side)],
        )
    spoken = table.step.held and table.moves_are_final
    reading = read(imagined(table)) if spoken else table.sensed.reading
    for spot in snapshot.lifted[-1:]:
        if reading.layout and spot in reading.layout:
            yield from _in_range(reading, spot, drawn=bool(table.step.held))


def rehearse_lifts(reading: Reading) -> Iterator[None]:
    """Works out, a plane at a time, what lifting each would light. The answers are remembered."""
    if reading.base.phase is Phase.FLYING and not reading.in_hand:
        for spot, piece in (reading.layout or {}).items():
            if piece.plane.side is reading.base.turn:
                yield
                _lit(_in_range(reading, spot, drawn=False))


def _in_range(reading: Reading, spot: Spot, *, drawn: bool) -> Iterator[Layer]:
    """Where the lifted plane can go, where it could drop, and whom it could attack."""
    places, position = reach(reading, spot, drawn=drawn), reading.plan.position
    hexes = {place for place in places if isinstance(place, Hex)}
    yield Light.REACH, places
    if hexes and _would_be_armed(reading, spot):
        enemy = tuple(at for at, ship in position.hulls.items() if ship.side is not position.turn)
        ring = _ring(enemy, position.rules.drop_range, position.rules.drop_range)
        yield Light.DISTANT, ring.difference(position.planes, position.hulls)
        yield Light.GOAL, ring & places
    fights = position.rules.fight_range
    for at, plane in position.planes.items():
        if plane.side is not position.turn and _ring((at,), fights[0], fights[-1]) & hexes:
            yield Light.TARGET, [at]


@lru_cache(maxsize=512)
def _ring(around: tuple[Hex, ...], least: int, most: int) -> frozenset[Hex]:
    """The hexes at such a distance from the nearest of those."""
    inside = {at for centre in around for at in within(centre, least - 1)}
    return frozenset(at for centre in around for at in within(centre, most)) - inside


def _would_be_armed(reading: Reading, spot: Spot) -> bool:
    if ship := deck_of(spot):
        return spare_torpedoes(reading, ship) > 0
    plane = reading.plan.position.standing.get(spot)
    return bool(plane and plane.armed)


def _pointers(table: TableState, snapshot: Snapshot) -> Iterator[Layer]:
    # Everyone sees the lights, so a hint is lit only if there is no one to keep it from.
    if snapshot.hinted and not table.options.people(snapshot.hinted[0].enemy):
        for at, to in arrows(snapshot.hinted[1]):
            yield Light.CHOSEN, [at]
            yield Light.WANTED, [to]
    if question := table.sensed.reading.question:
        yield Light.CHOSEN, question.origins
        yield Light.ASK, [question.at]
    if notice := snapshot.notice:
        yield Light.WANTED, notice.wanted
        yield Light.WRONG, notice.wrong
