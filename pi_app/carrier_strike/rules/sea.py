"""Rule 2: hexes, headings and distances."""

from collections.abc import Iterator
from enum import Enum
from functools import cache
from typing import NamedTuple

COLUMNS, ROWS = 16, 20


class Heading(Enum):
    """Clockwise from north. A value is the step in columns, and in half hexes northward."""

    N = (0, 2)
    NE = (1, 1)
    SE = (1, -1)
    S = (0, -2)
    SW = (-1, -1)
    NW = (-1, 1)

    def turned(self, sixths_clockwise: int) -> "Heading":
        return HEADINGS[(HEADINGS.index(self) + sixths_clockwise) % 6]

    @property
    def opposite(self) -> "Heading":
        return self.turned(3)

    def __str__(self) -> str:
        return self.name


HEADINGS = tuple(Heading)


class Hex(NamedTuple):
    """Column A is 0, and rows count from 1. A hex may lie off the board."""

    column: int
    row: int

    @property
    def on_board(self) -> bool:
        return 0 <= self.column < COLUMNS and 1 <= self.row <= ROWS

    @property
    def height(self) -> int:
        """How far north it lies, in half hexes."""
        return 2 * self.row + self.column % 2

    def step(self, heading: Heading) -> "Hex":
        across, up = heading.value
        return Hex(self.column + across, (self.height + up) // 2)

    def distance(self, other: "Hex") -> int:
        (column, row), (other_column, other_row) = self, other
        across = abs(column - other_column)
        up = abs(2 * (row - other_row) + column % 2 - other_column % 2)
        return across if up <= across else (across + up) // 2

    def line(self, heading: Heading) -> Iterator["Hex"]:
        """The hexes straight ahead, up to the edge of the board."""
        return iter(_line(self, heading))

    def __str__(self) -> str:
        return f"{chr(ord('A') + self.column)}{self.row}"


SEA = tuple(Hex(column, row) for column in range(COLUMNS) for row in range(1, ROWS + 1))


@cache
def _line(start: Hex, heading: Heading) -> tuple[Hex, ...]:
    ahead = start.step(heading)
    return (ahead, *_line(ahead, heading)) if ahead.on_board else ()


@cache
def within(centre: Hex, reach: int) -> tuple[Hex, ...]:
    """The hexes of the board at most `reach` from `centre`, nearest first."""
    square = SEA[max(centre.column - reach, 0) * ROWS : (centre.column + reach + 1) * ROWS]
    near = (
        at for at in square if abs(at.row - centre.row) <= reach and centre.distance(at) <= reach
    )
    return tuple(sorted(near, key=centre.distance))
