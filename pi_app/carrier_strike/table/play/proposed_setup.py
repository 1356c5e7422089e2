"""A set-up that the table proposes, and that each side may change until it is ready."""

from functools import reduce

from carrier_strike.console.dice import Dice
from carrier_strike.frozen.copies import replace
from carrier_strike.frozen.remembering import remembered
from carrier_strike.referee.game import Game
from carrier_strike.rules.pieces import Hull, Ship, Side
from carrier_strike.rules.play import allows, apply
from carrier_strike.rules.position import Phase, Position
from carrier_strike.rules.refusal import Refusal
from carrier_strike.rules.sea import COLUMNS, Heading, Hex
from carrier_strike.rules.setting_up import has_dealt, unplaced
from carrier_strike.rules.steps import Place, Ranks, Step
from carrier_strike.sensing.board import Board
from carrier_strike.sensing.hulls import lines_of_three
from carrier_strike.table.setup.visibility import visibility

_PROPOSED = {
    Ship.R1: Hull(Hex(4, 3), Heading.N),
    Ship.R2: Hull(Hex(11, 3), Heading.N),
    Ship.Y1: Hull(Hex(4, 18), Heading.S),
    Ship.Y2: Hull(Hex(11, 18), Heading.S),
}


def _proposed(opening: Position, dice: Dice) -> dict[Ship, Hull]:
    """A scenario may have taken the usual places, and a hidden carrier must not be on one."""
    setting_up = opening.phase is Phase.SETTING_UP
    for ship in [ship for side in Side if setting_up for ship in unplaced(opening, side)]:
        usual = _PROPOSED[ship]
        columns = dice.shuffled(range(2, COLUMNS - 2), 0, f"place {ship}")
        others = [Hull(Hex(column, usual.at.row), usual.heading) for column in columns]
        hulls = [usual, *others] if visibility(opening.rules).offers_usual_berths else others
        places = (Place(ship, hull) for hull in hulls)
        opening = apply(opening, next(place for place in places if allows(opening, place)))
    return {ship: carrier.hull or _PROPOSED[ship] for ship, carrier in opening.carriers.items()}


@remembered
def _laid_out(position: Position, *steps: Step) -> Position:
    return replace(reduce(apply, steps, position), phase=Phase.SETTING_UP)


class ProposedSetup:
    def __init__(self, game: Game, dice: Dice) -> None:
        """What a side has already chosen is kept, in case an undo goes back that far."""
        fleet = game.position.rules.ranks
        self.ranks = {side: dice.shuffled(fleet, 0, f"ranks {side}") for side in Side}
        self.hulls = _proposed(game.forward()[0].position, dice)
        for earlier in game.backward():
            match earlier.step:
                case Ranks(side, ranks):
                    self.ranks[side] = list(ranks)
                case Place(ship, hull):
                    self.hulls[ship] = hull

    def steps(self, position: Position, side: Side) -> list[Step]:
        """What the side has still to say to be ready."""
        deal = [] if has_dealt(position, side) else [Ranks(side, tuple(self.ranks[side]))]
        return [*deal, *(Place(ship, self.hulls[ship]) for ship in unplaced(position, side))]

    def shown(self, position: Position) -> Position:
        return _laid_out(position, *(step for side in Side for step in self.steps(position, side)))

    def place(self, position: Position, ship: Ship, hull: Hull) -> None:
        """The rules judge it among the other carriers, placed or proposed."""
        for other in Ship:
            if other is not ship and other in unplaced(position, other.side):
                position = apply(position, Place(other, self.hulls[other]))
        apply(position, Place(ship, hull))
        self.hulls[ship] = hull

    def nudge(self, position: Position, ship: Ship, candidates: list[Hull]) -> None:
        """Takes the first of them that the rules allow."""
        for hull in candidates[:-1]:
            try:
                return self.place(position, ship, hull)
            except Refusal:
                continue
        return self.place(position, ship, candidates[-1])

    def rotate(self, position: Position, ship: Ship) -> None:
        self.nudge(position, ship, [self.hulls[ship].turned(by) for by in range(1, 4)])

    def follow_magnets(self, board: Board) -> None:
        """A hull laid anywhere in the home rows becomes the place of a carrier that has none."""
        for side in Side:
            ships = unplaced(board.position, side)
            loose = [ship for ship in ships if not board.seen.issuperset(self.hulls[ship].hexes)]
            taken = {at for ship in side.carriers if ship not in loose for at in self._hexes(ship)}
            for hull in lines_of_three(board, side):
                if loose and taken.isdisjoint(hull.hexes):
                    ship = min(loose, key=lambda ship: self._nearness(ship, hull))
                    loose.remove(ship)
                    self.hulls[ship] = hull
                    taken.update(hull.hexes)
            for ship in loose:
                if not taken.isdisjoint(self._hexes(ship)):
                    self.hulls[ship] = self._clear_of(taken, side)

    def _hexes(self, ship: Ship) -> tuple[Hex, ...]:
        return self.hulls[ship].hexes

    def _nearness(self, ship: Ship, hull: Hull) -> int:
        return self.hulls[ship].at.distance(hull.at)

    def _clear_of(self, taken: set[Hex], side: Side) -> Hull:
        proposed = (_PROPOSED[ship] for ship in side.carriers)
        return next(hull for hull in proposed if taken.isdisjoint(hull.hexes))
