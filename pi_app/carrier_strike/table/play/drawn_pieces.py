"""Pieces moved on a page, or by buttons. With no sensor board, they are the magnets."""

from collections.abc import Sequence

from carrier_strike.console.dialogue import Choice, Dialogue
from carrier_strike.frozen.copies import replace
from carrier_strike.frozen.remembering import remembered
from carrier_strike.rules.pieces import REAR, DeckSpace, Hull, Ship, Side, Spot
from carrier_strike.rules.play import apply, wrong_moment
from carrier_strike.rules.position import Phase, Position
from carrier_strike.rules.refusal import Refusal, Rule
from carrier_strike.rules.sea import Hex
from carrier_strike.rules.steering import free_ways
from carrier_strike.rules.steps import Flight, Launch, Move, Place, Step, Veer
from carrier_strike.sensing.board import Board
from carrier_strike.sensing.flight_plan import NO_WAY, planner_for
from carrier_strike.sensing.guidance import Mismatch
from carrier_strike.sensing.hulls import shown_way, steering_room
from carrier_strike.sensing.reading import Reading, overtaken, read
from carrier_strike.table.play.state import TableState
from carrier_strike.table.session.trace_commands import Rebuild
from carrier_strike.text.wording import count, listed


def drawn_position(table: TableState, position: Position) -> Position:
    """The last commit, with all that is proposed or provisional upon it."""
    if position.phase is Phase.SETTING_UP:
        return table.proposed_setup.shown(position)
    if position.result:
        return replace(position, dogfight=None, returning=None, helm=None)
    if position.helm and (way := shown_way(table.sensed.board, position.helm)):
        hull = free_ways(position, position.helm)[way]
        return position.with_carrier(replace(position.carriers[position.helm], hull=hull))
    reading = table.sensed.reading
    return _played(position, *filter(None, (reading.shown_return, *reading.plan.flights)))


@remembered
def _played(position: Position, *steps: Step) -> Position:
    return apply(_played(position, *steps[:-1]), steps[-1]) if steps else position


def lift(table: TableState, spot: Spot, side: Side | None) -> None:
    """A hand finds only what its `side` can see."""
    table.step.held.pop(table.actor, None)
    in_set_up = table.position.phase is Phase.SETTING_UP
    sides = [s for s in Side if table.sits_on(s) and (s is side or in_set_up)]
    known = table.visibility.in_reach(table.position, sides)
    drawn = table.visibility.in_reach(drawn_position(table, table.position), sides)
    returning = drawn.returning
    plane = returning.plane if returning and returning.at == spot else drawn.standing.get(spot)
    if isinstance(spot, Hex) and (ship := drawn.hulls.get(spot)):
        table.check_seat(ship.side)
        _lift_hull(table, known, ship)
    elif plane:
        table.check_seat(plane.side)
        coming_home = known.returning and known.returning.plane.id == plane.id
        if drawn.phase is not Phase.FLYING and not coming_home:
            table.step.lifted_carrier = None
            raise wrong_moment(known)
        if plane.side is not drawn.turn and not coming_home:
            raise Refusal(Rule.ORDER, f"it is {drawn.turn.called}'s turn", [spot])
    else:
        return
    table.step.held[table.actor] = spot


def _lift_hull(table: TableState, position: Position, ship: Ship) -> None:
    if position.phase is Phase.SETTING_UP:
        if hull := position.carriers[ship].hull:
            apply(position, Place(ship, hull))
    elif position.phase is Phase.CHOOSING:
        position.own_carrier(ship, Rule.WHICH_CARRIER)
        table.step.lifted_carrier = ship
    elif position.phase is not Phase.VEERING or ship is not position.helm:
        raise wrong_moment(position)


def put(table: TableState, to: Spot | None) -> None:
    spot = table.step.held.pop(table.actor, None)
    if spot is None or to is None:
        return
    drawn = drawn_position(table, table.position)
    if isinstance(spot, Hex) and (ship := drawn.hulls.get(spot)):
        if isinstance(to, Hex):
            _put_hull(table, ship, spot, to)
    elif isinstance(spot, Hex) and (deck := _own_deck_at(drawn, spot, to)):
        carry(table, spot, DeckSpace(deck, REAR))
    elif to != spot and spot in imagined(table).magnets:
        carry(table, spot, to)


def _own_deck_at(drawn: Position, spot: Hex, to: Spot) -> Ship | None:
    """A plane put down on its own carrier means to land."""
    homing = drawn.returning and drawn.returning.at == spot and drawn.returning.plane
    plane, ship = homing or drawn.planes.get(spot), isinstance(to, Hex) and drawn.hulls.get(to)
    return ship if plane and ship and ship.side is plane.side else None


def dragged(hull: Hull, by: Hex, to: Hex) -> Hull:
    """Where it lies once the hex that it is held `by` is over `to`."""
    middles = to.step(hull.heading), to, to.step(hull.heading.opposite)
    return Hull(middles[hull.hexes.index(by)], hull.heading)


def _put_hull(table: TableState, ship: Ship, spot: Hex, to: Hex) -> None:
    position = table.position
    if position.phase is Phase.SETTING_UP:
        hull = table.proposed_setup.hulls[ship]
        if to == spot:
            table.proposed_setup.rotate(position, ship)
        else:
            table.proposed_setup.place(position, ship, dragged(hull, spot, to))
    elif position.phase is Phase.VEERING and to != spot:
        ways = free_ways(position, ship)
        chosen = [way for way, hull in ways.items() if to in hull.hexes and to != hull.at]
        if not chosen:
            bows = listed((str(hull.hexes[2]) for hull in ways.values()), "or")
            raise Refusal(Rule.TURN_DIE, f"on a T the bow swings to {bows}", [to])
        if table.moves_are_final:
            table.play(Veer(chosen[0]))
        else:
            room = steering_room(position, ship)
            _cover(table, (table.sensed.board.magnets - room).union(ways[chosen[0]].hexes))


def imagined(table: TableState) -> Board:
    """The board that a drawn piece moves on. Where moves are final, it is a tidy copy."""
    if not table.moves_are_final:
        return table.sensed.board
    board = Board(table.sensed.reading.plan.position)
    return board.sync(board.expected)


def carry(table: TableState, spot: Spot, to: Spot) -> None:
    """Moves a plane if the rules allow it. If not, the piece stays where it was."""
    try:
        reading = _after(imagined(table), spot, to)
    except Refusal:
        if table.moves_are_final or not table.sensed.reading.shown_return:
            raise
        # A plane that has come home may take off again, and only then is its return final.
        board = table.sensed.board.following(table.sensed.reading.base)
        reading = _after(board, spot, to)
        table.settle_return()
    if table.moves_are_final:
        _enter_by_hand(table, reading)
    else:
        table.journaled.sense([spot], [to], drawn=True)


def _after(board: Board, spot: Spot, to: Spot) -> Reading:
    homing = bool(board.position.returning and board.position.returning.at == spot)
    home_rule = Rule.RETURN if homing else Rule.LAND if isinstance(spot, Hex) else Rule.ADVANCE
    if to in board.magnets and isinstance(to, Hex):
        there = board.position.hulls.get(to, "a plane")
        raise Refusal(Rule.MOVE, f"a plane must stop on a free hex, and {there} is on {to}", [to])
    if to in board.magnets:
        raise Refusal(home_rule, f"{_named(to)} is full", [to])
    if homing and isinstance(to, DeckSpace) and to.number < REAR:
        raise Refusal(Rule.RETURN, "a plane returns to space 1, not to the hangar", [to])
    moved = replace(board, recent=()).sense(spot, False, 0).sense(to, True, 0)
    reading = read(moved)
    if overtaken(moved, reading):
        raise Refusal(Rule.ADVANCE, "a plane cannot pass the one ahead of it on the deck", [to])
    if fault := reading.disorder or reading.illegal:
        raise Refusal(fault.rule, _too_far(board, fault, spot, to) or fault.cause, [to])
    returning = reading.base.returning
    if returning and to != returning.at:
        side = returning.plane.side.called
        raise Refusal(Rule.RETURN, f"the plane must return to an empty space 1 of {side}'s", [to])
    return reading


def _named(space: Spot) -> str:
    ship, number = space
    return f"space {number} of {ship}" if number >= REAR else f"the hangar of {ship}"


def _too_far(board: Board, fault: Mismatch, spot: Spot, to: Spot) -> str | None:
    """In the points that the screen shows, which the turn's earlier moves have already lowered."""
    if fault.rule is not Rule.POINTS:
        return None
    position = read(board).plan.position
    cost, left = planner_for(position).least_cost(spot, to), position.points
    have = f"you have {left} left" if left else "you have none left"
    if left < cost < NO_WAY:
        return f"that move costs {count(cost, 'point')}, and {have}"
    return f"the way there is not clear, and {have}"


def _enter_by_hand(table: TableState, reading: Reading) -> None:
    """The move is spoken: it is final, and any real piece must follow."""
    side, flights = table.position.turn, reading.plan.flights

    def speak(armed: bool) -> None:
        sensed = table.sensed.reading
        sensed.check_question()
        table.settle_return()
        if reading.shown_return:
            table.play(reading.shown_return)
        for flight in (*sensed.plan.flights, *_arming(flights, armed)):
            table.play(flight)
            if isinstance(flight, Move) and not _holds_own_plane(table.position, flight.to):
                break  # It has met something unseen, and stopped short.

    launch = next((flight for flight in flights if isinstance(flight, Launch)), None)
    if launch and reading.base.carriers[launch.ship].torpedoes:
        answers = [
            Choice("With a torpedo", lambda: speak(True)),
            Choice("Unarmed", lambda: speak(False)),
        ]
        table.open(side, lambda: Dialogue("Take off", "", answers, back=table.closer(side)))
    else:
        speak(False)


def _holds_own_plane(position: Position, at: Hex) -> bool:
    return at in position.planes and position.planes[at].side is position.turn


def _arming(flights: Sequence[Flight], armed: bool) -> list[Flight]:
    return [replace(each, armed=armed) if isinstance(each, Launch) else each for each in flights]


def tidy(table: TableState) -> None:
    """Does for drawn pieces what players do for real ones: follows what the game has moved."""
    if (
        table.moves_are_final
        or table.position.phase in (Phase.SETTING_UP, Phase.OVER)
        or _is_tidy(table)
    ):
        return
    _cover(table, table.sensed.board.expected)
    if not _is_tidy(table) or table.sensed.reading.moved:
        table.journaled.hear(Rebuild())


def _is_tidy(table: TableState) -> bool:
    reading = table.sensed.reading
    faults = (reading.disorder, reading.illegal, reading.question, reading.in_hand)
    return bool(table.sensed.board.tracking) and not any(faults)


def _cover(table: TableState, wanted: frozenset[Spot]) -> None:
    magnets = table.sensed.board.magnets
    up, down = (sorted(spots, key=str) for spots in (magnets - wanted, wanted - magnets))
    table.journaled.sense(up, down, drawn=True)
