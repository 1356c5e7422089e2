"""Remembers what was worked out from a position, which holds mappings and so has no hash."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

Value = TypeVar("Value")
Result = TypeVar("Result")
Rest = ParamSpec("Rest")

_KEPT = 64
"""More than the games that a director hosts at once."""


class _Itself(Generic[Value]):
    """Equal only for the very same object, which it keeps alive."""

    def __init__(self, value: Value) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Itself) and other.value is self.value


def remembered(
    work: Callable[Concatenate[Value, Rest], Result],
) -> Callable[Concatenate[Value, Rest], Result]:
    """Like `lru_cache`, but the first argument is known by its identity."""

    @lru_cache(_KEPT)
    def cached(first: _Itself[Value], *rest: Any, **named: Any) -> Result:
        return work(first.value, *rest, **named)

    recall: Callable[..., Result] = cached
    return lambda first, /, *rest, **named: recall(_Itself(first), *rest, **named)
