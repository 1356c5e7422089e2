"""What the pieces say now: a legal plan, a question, or what to put right."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from carrier_strike.frozen.copies import replace
from carrier_strike.frozen.remembering import remembered
from carrier_strike.rules.pieces import PlaneId, Ship, Spot
from carrier_strike.rules.play import outcome
from carrier_strike.rules.position import Phase, Position
from carrier_strike.rules.refusal import Refusal, Rule
from carrier_strike.rules.steps import Return
from carrier_strike.sensing import advice, guidance
from carrier_strike.sensing.board import Board
from carrier_strike.sensing.deck_order import in_deck_order, is_renamed
from carrier_strike.sensing.flight_plan import FlightPlan, FlightPlanner, marks_in, planner_for
from carrier_strike.sensing.guidance import Mismatch
from carrier_strike.sensing.hulls import steering_room
from carrier_strike.sensing.tracking import Layout, Piece, Tracking, deck_of


@dataclass(frozen=True)
class Question:
    """Several readings are legal: which plane is on `at`?"""

    at: Spot
    origins: tuple[Spot, ...]


@dataclass(frozen=True)
class Reading:
    base: Position
    """What the plan starts from: the last commit, and any return that the pieces show."""
    plan: FlightPlan
    """Empty if the planes show nothing legal. A plane in hand counts where it was lifted."""
    shown_return: Return | None = None
    disorder: Mismatch | None = None
    """What holds up even the next turn: a hull astray, a lost piece, an enemy plane moved."""
    illegal: Mismatch | None = None
    """Why the planes of the side on turn cannot stand as they do."""
    question: Question | None = None
    in_hand: tuple[Spot, ...] = ()
    layout: Layout | None = None
    """The pieces in deck order, in the reading that is shown."""
    moved: bool = False
    """Whether any plane of the side on turn is off its place."""
    unseen_moves: tuple[tuple[Spot, Spot], ...] = ()
    """One of these, from a masked sensor, would explain a piece. It has to be entered."""

    def check_commit(self) -> None:
        """Raises unless a button could make this reading final."""
        if self.disorder:
            raise self.disorder
        if self.in_hand:
            raise guidance.in_hand(self.in_hand)
        if self.illegal:
            raise self.illegal
        self.check_question()

    def check_question(self) -> None:
        if question := self.question:
            reason = f"two planes were in the air at once: say which one is on {question.at}"
            raise Refusal(Rule.MOVE, reason, [question.at, *question.origins])


@remembered
def read(board: Board, steering: Ship | None = None) -> Reading:
    """The hull named by `steering` may be anywhere between its place and where it could go."""
    position = board.position
    if position.result:
        return Reading(position, FlightPlan((), position))
    steering = steering or position.helm
    room = steering_room(position, steering) if steering else frozenset()
    tracking = board.at_rest
    if not tracking:
        take, put = board.seen - board.expected - room, board.expected - board.seen - room
        disorder = guidance.rebuild(position, take, put) if take or put else None
        return Reading(position, FlightPlan((), position), disorder=disorder)
    back = _shown_return(position, tracking)
    base = outcome(position, back) if back else position
    reading = _best_reading(board, tracking, planner_for(base))
    return replace(
        reading,
        shown_return=back,
        disorder=_disorder(board, tracking, room) or reading.disorder,
        in_hand=tracking.in_hand,
        unseen_moves=_unseen_moves(board, tracking),
    )


def overtaken(board: Board, reading: Reading) -> bool:
    """Whether a piece is read as another plane than the one that the hand moved."""
    layouts = board.at_rest.layouts if board.at_rest and reading.layout and not board.owed else ()
    return bool(layouts) and all(is_renamed(each, reading.layout or {}) for each in layouts)


def _shown_return(position: Position, tracking: Tracking) -> Return | None:
    """The plane is on a deck, or has been on one and has taken off again."""
    if not (returning := position.returning):
        return None
    ships = {
        deck_of(spot) or (None if spot == returning.at else piece.left)
        for layout in tracking.layouts
        for spot, piece in layout.items()
        if piece.plane == returning.plane.id
    }
    for ship in position.room_to_return(returning.plane.side):
        if ships == {ship}:
            return Return(ship)
    return None


def _disorder(board: Board, tracking: Tracking, room: frozenset[Spot]) -> Mismatch | None:
    position, layout = board.position, tracking.layouts[0]
    extra = (tracking.scrap | tracking.strays) - room
    bare = [at for at in position.hulls if at in board.expected - board.magnets - room]
    if bare:
        return guidance.hull_astray(position, position.hulls[bare[0]], extra, bare)
    if unseen := _unseen_moves(board, tracking):
        return guidance.from_masked([origin for origin, _ in unseen], unseen[0][1])
    if extra & tracking.scrap or (extra and not tracking.in_hand):
        return guidance.out_of_play(extra)
    for spot, piece in layout.items():
        if piece.plane in board.owed:
            return guidance.not_followed(spot, board.homes[piece.plane])
    if len(extra) > len(tracking.in_hand):
        return guidance.rebuild(position, extra, tracking.in_hand)
    return None


def _unseen_moves(board: Board, tracking: Tracking) -> tuple[tuple[Spot, Spot], ...]:
    """A piece that no lift explains may be a plane of the mover's, from a masked sensor."""
    position = board.position
    if not board.masked or tracking.in_hand or position.phase is not Phase.FLYING:
        return ()
    planner = planner_for(position)
    own = [
        spot
        for plane, spot in board.homes.items()
        if plane.side is position.turn and spot in board.masked
    ]
    for to in sorted(tracking.strays, key=str):
        near = [spot for spot in own if planner.least_cost(spot, to) <= position.points]
        if near:
            return tuple((origin, to) for origin in near)
    return ()


def with_masked(layout: Layout, board: Board, homes: Mapping[PlaneId, Spot]) -> Layout:
    """A plane on a masked sensor is taken to be where the game has it."""
    if not board.masked:
        return layout
    tracked = {piece.plane for piece in layout.values()}
    unseen = {spot: Piece(plane) for plane, spot in homes.items() if plane not in tracked}
    return {**unseen, **layout}


def _best_reading(board: Board, tracking: Tracking, planner: FlightPlanner) -> Reading:
    # Layouts that end with the same planes in the same places are one reading. None of those planes
    # was put back, so it is the layout that has kept the most marks.
    distinct = {}
    for each in sorted(tracking.layouts, key=lambda layout: len(marks_in(layout))):
        handled = with_masked(each, board, planner.homes)
        layout = in_deck_order(handled, planner.homes)
        distinct[frozenset((spot, piece.plane) for spot, piece in layout.items())] = layout, handled
    readings = [_reading_of(*each, tracking, planner) for each in distinct.values()]
    legal = [each for each in readings if not each.disorder and not each.illegal]
    if not legal:
        return min(readings, key=lambda each: (bool(each.disorder), _least(each, planner)))
    legal.sort(key=lambda each: -each.plan.position.points)
    return replace(legal[0], question=next(_questions(legal, planner), None))


def _least(reading: Reading, planner: FlightPlanner) -> int:
    return planner.least_total(planner.goals(reading.layout or {}))


def _questions(readings: list[Reading], planner: FlightPlanner) -> Iterator[Question]:
    layouts = [reading.layout or {} for reading in readings]
    for at in layouts[0] if len(layouts) > 1 else ():
        planes = dict.fromkeys(layout[at].plane for layout in layouts)
        origins = tuple(planner.homes[plane] for plane in planes if plane in planner.homes)
        if len(origins) > 1:
            yield Question(at, origins)


def _reading_of(
    layout: Layout, handled: Layout, tracking: Tracking, planner: FlightPlanner
) -> Reading:
    base, homes = planner.position, planner.homes
    astray = [spot for spot, piece in layout.items() if homes.get(piece.plane, spot) != spot]
    own = [spot for spot in astray if layout[spot].plane.side is base.turn]
    enemy = [spot for spot in astray if spot not in own]

    def latest_first(spots: list[Spot]) -> list[Spot]:
        return sorted(spots, key=lambda spot: (spot != tracking.last_put, bool(deck_of(spot))))

    disorder = _enemy_in_hand(layout, tracking, planner)
    if enemy:
        refusal = Refusal(Rule.ORDER, f"it is {base.turn.called}'s turn")
        disorder = advice.put_back(refusal, planner, handled, latest_first(enemy))
    reading = Reading(base, FlightPlan((), base), disorder=disorder, layout=layout, moved=bool(own))
    if not own and not marks_in(layout):
        return reading
    if base.phase is Phase.FLYING and (plan := planner.plan_for(layout)):
        return replace(reading, plan=plan)
    if not own:
        return reading
    too_far = [s for s in own if planner.least_cost(homes[layout[s].plane], s) > base.points]
    suspects = latest_first(too_far or own)
    refusal = advice.why_not(planner, layout, suspects[0])
    return replace(reading, illegal=advice.put_back(refusal, planner, handled, suspects + own))


def _enemy_in_hand(layout: Layout, tracking: Tracking, planner: FlightPlanner) -> Mismatch | None:
    planes = {spot: layout[spot].plane for spot in tracking.in_hand}
    turn, homes = planner.position.turn, planner.homes
    enemies = [spot for spot, plane in planes.items() if plane.side is not turn and plane in homes]
    return guidance.in_hand(enemies) if enemies else None
