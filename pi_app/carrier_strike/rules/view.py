"""The one place where secrets are hidden. Screens, pages and sensing see only views."""

from collections.abc import Collection

from carrier_strike.frozen.copies import replace
from carrier_strike.rules.news import Fighter
from carrier_strike.rules.pieces import Plane, Side
from carrier_strike.rules.position import Dogfight, Position


def view(position: Position, sides: Collection[Side] = ()) -> Position:
    """The position as those sides know it: their own secrets, and ranks that dogfights showed."""

    def seen(plane: Plane) -> Plane:
        known = plane.shown or plane.side in sides
        return plane if known else Plane(plane.id, None, plane.armed, False, plane.counters)

    def held(fighter: Fighter) -> Fighter:
        if fighter.side in sides:
            return fighter
        return replace(fighter, hand=(None,) * len(fighter.hand), laid=(None,) * len(fighter.laid))

    for module in position.rules.modules:
        position = module.hide(position, sides)
    dogfight, returning = position.dogfight, position.returning
    return replace(
        position,
        carriers={
            ship: replace(carrier, deck=tuple(plane and seen(plane) for plane in carrier.deck))
            for ship, carrier in position.carriers.items()
        },
        planes={at: seen(plane) for at, plane in position.planes.items()},
        dogfight=dogfight and Dogfight(held(dogfight.attacker), held(dogfight.defender)),
        returning=returning and replace(returning, plane=seen(returning.plane)),
    )
