"""What one side knows. The captain, the odds and the hints are given nothing else."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from carrier_strike.rules.pieces import PlaneId, Side
from carrier_strike.rules.play import allows, outcome
from carrier_strike.rules.position import Position
from carrier_strike.rules.steps import Step
from carrier_strike.rules.view import view


@dataclass(frozen=True)
class Knowledge:
    view: Position
    side: Side
    fallen: tuple[int, ...] = ()
    """The ranks of enemy planes that were shown in a dogfight and are now gone, lowest first."""

    @property
    def unseen(self) -> tuple[int, ...]:
        """The ranks that a hidden enemy plane may have, each as often as it is left."""
        fleet = self.view.rules.ranks
        shown = [plane.rank for plane in self.view.planes_of(self.side.enemy) if plane.rank]
        left = Counter(fleet) - Counter([*shown, *self.fallen])
        return tuple(left.elements()) or fleet


def knowledge(history: Iterable[Position], side: Side) -> Knowledge:
    """`history` is the game's positions, newest first."""
    earlier = iter(history)
    now = next(earlier)
    alive = {plane.id for plane in now.planes_of(side.enemy)}
    fallen: dict[PlaneId, int] = {}
    for position in earlier:
        if position.dogfight:
            fighter = position.dogfight.fighter(side.enemy)
            if (plane := position.planes[fighter.at].id) not in alive:
                fallen.setdefault(plane, fighter.rank)
    return Knowledge(view(now, [side]), side, tuple(sorted(fallen.values())))


def after_flights(view: Position, flights: Iterable[Step]) -> Position | None:
    """None if the rules refuse one of them."""
    for flight in flights:
        if not allows(view, flight):
            return None
        view = outcome(view, flight)
    return view
