"""Moving a plane with the buttons alone: which plane, then which column, then which hex."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby

from carrier_strike.console.dialogue import Choice, Dialogue
from carrier_strike.rules.pieces import SPACE_NAMES, DeckSpace, Side, Spot
from carrier_strike.rules.sea import Hex
from carrier_strike.sensing.reach import reach
from carrier_strike.sensing.reading import read
from carrier_strike.table.play.drawn_pieces import carry, imagined
from carrier_strike.table.play.state import TableState


def choose_plane(table: TableState, side: Side) -> Dialogue:
    reading = read(imagined(table))
    own = [spot for spot, piece in (reading.layout or {}).items() if piece.plane.side is side]
    places = {spot: reach(reading, spot) - {spot} for spot in _in_order(own)}
    choices = [
        table.opener(side, _called(spot), partial(_choose_place, table, side, spot, places[spot]))
        for spot in places
        if places[spot]
    ]
    title = "Move which plane?" if choices else "No plane can move"
    page = Dialogue(title, "", choices, back=table.closer(side))
    table.open(side, lambda: page)
    return page


def _choose_place(table: TableState, side: Side, spot: Spot, places: frozenset[Spot]) -> Dialogue:
    def go(to: Spot) -> None:
        table.check_seat(side)
        table.close(side)
        carry(table, spot, to)

    def listing(spots: Iterable[Spot], *more: Choice) -> Dialogue:
        choices = [*(Choice(_called(to), partial(go, to)) for to in spots), *more]
        back = table.opener(side, "Back", partial(choose_plane, table, side))
        return Dialogue(f"From {spot} to", "", choices, back=back)

    hexes = sorted(place for place in places if isinstance(place, Hex))
    columns = [
        table.opener(side, f"Column {letter}", partial(listing, list(column)))
        for letter, column in groupby(hexes, key=lambda at: str(at)[0])
    ]
    return listing(_in_order(places.difference(hexes)), *columns)


def _in_order(spots: Iterable[Spot]) -> list[Spot]:
    return sorted(spots, key=lambda spot: (isinstance(spot, DeckSpace), spot[0], -spot[1]))


def _called(spot: Spot) -> str:
    if isinstance(spot, Hex):
        return str(spot)
    return f"{spot.ship} space {SPACE_NAMES[spot.number]}" if spot.number else f"{spot.ship} hangar"
