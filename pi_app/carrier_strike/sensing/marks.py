"""What players add to the sensors' account: which planes are armed, and which plane is which."""

from carrier_strike.frozen.copies import replace
from carrier_strike.rules.pieces import Ship, Spot
from carrier_strike.rules.refusal import Refusal, Rule
from carrier_strike.rules.sea import Hex
from carrier_strike.sensing.board import Board
from carrier_strike.sensing.deck_order import homes_in, in_deck_order
from carrier_strike.sensing.flight_plan import planner_for
from carrier_strike.sensing.reading import Reading, read, with_masked
from carrier_strike.sensing.tracking import ArmedMark, Layout, deck_of


def take_offs(reading: Reading) -> dict[Hex, Ship]:
    """Where this turn's provisional take-offs stand, oldest first, and the carrier of each."""
    layout, homes = reading.layout or {}, homes_in(reading.base)
    return {
        spot: ship
        for spot, piece in sorted(layout.items(), key=lambda item: item[1].since)
        if isinstance(spot, Hex) and piece.plane.side is reading.base.turn
        if piece.plane in homes and (ship := deck_of(homes[piece.plane]))
    }


def spare_torpedoes(reading: Reading, ship: Ship) -> int:
    """Its stock, with those landed this turn and without those marked as taken."""
    layout = reading.layout or {}
    armed = {plane.id for plane in reading.base.planes.values() if plane.armed}
    aboard = [piece for spot, piece in layout.items() if deck_of(spot) is ship]
    landed = sum(piece.armed or piece.plane in armed for piece in aboard)
    taken = sum(piece.mark == ArmedMark(ship, True) for piece in layout.values())
    return reading.base.carriers[ship].torpedoes + landed - taken


def marked(board: Board, at: Hex, armed: bool) -> Board:
    """Marks the piece in every layout in which it can have taken off so."""
    reading = read(board)
    layouts = _layouts(board)
    refusal = _no_take_off(at)
    marks: dict[int, Layout] = {}
    for index, layout in enumerate(layouts):
        try:
            mark = _mark(board, replace(reading, layout=layout), at, armed)
            marks[index] = {**layout, at: layout[at]._replace(mark=mark)}
        except Refusal as reason:
            refusal = reason
    if not marks:
        raise refusal
    return board.with_layouts(marks.get(index, layout) for index, layout in enumerate(layouts))


def can_mark(board: Board, reading: Reading, at: Hex, armed: bool) -> bool:
    try:
        _mark(board, reading, at, armed)
    except Refusal:
        return False
    return True


def _no_take_off(at: Hex) -> Refusal:
    return Refusal(Rule.TAKE_OFF, f"no plane that has just taken off is on {at}", [at])


def _mark(board: Board, guess: Reading, at: Hex, armed: bool) -> ArmedMark | None:
    piece = (guess.layout or {}).get(at)
    if not piece or piece.plane.side is not guess.base.turn:
        raise _no_take_off(at)
    if not (ship := take_offs(guess).get(at)):
        return _relaunch(board, guess, at, armed)
    if armed and not piece.armed and spare_torpedoes(guess, ship) < 1:
        raise Refusal(Rule.TAKE_OFF, f"{ship} has no torpedoes left", [at])
    return ArmedMark(ship, armed)


def _relaunch(board: Board, guess: Reading, at: Hex, armed: bool) -> ArmedMark | None:
    """A plane that began in the air has landed and taken off again, if the points allow it."""
    planner, layout = planner_for(guess.base), guess.layout or {}
    piece = layout[at]
    marks = [ArmedMark(ship, armed) for ship in planner.rears if piece.left in (None, ship)]
    if piece.mark and not planner.must_relaunch(piece.plane, ArmedMark(piece.mark.ship, armed)):
        return None

    def is_legal(mark: ArmedMark) -> bool:
        handled = with_masked({**layout, at: piece._replace(mark=mark)}, board, planner.homes)
        relaunch = planner.must_relaunch(piece.plane, mark)
        return relaunch and bool(planner.plan_for(in_deck_order(handled, planner.homes)))

    legal = list(filter(is_legal, marks))
    if len(legal) > 1:
        reason = f"which carrier did the plane on {at} land on? Put it on that deck, and then back"
        raise Refusal(Rule.TAKE_OFF, reason, [at])
    if not legal:
        raise _no_take_off(at)
    return legal[0]


def _layouts(board: Board) -> tuple[Layout, ...]:
    return board.at_rest.layouts if board.at_rest and not board.position.result else ()


def told_which(board: Board, origin: Spot, at: Spot) -> Board:
    """Keeps the layouts in which the plane that started on `origin` is now on `at`."""
    reading = read(board)
    homes = homes_in(reading.base)

    def fits(layout: Layout) -> bool:
        piece = in_deck_order(with_masked(layout, board, homes), homes).get(at)
        return bool(piece and homes.get(piece.plane) == origin)

    layouts = _layouts(board)
    if not any(map(fits, layouts)):
        reason = f"the sensors did not see a plane go from {origin} to {at}"
        raise Refusal(Rule.MOVE, reason, [origin, at])
    return board.with_layouts(filter(fits, layouts))
