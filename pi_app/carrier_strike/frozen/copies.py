"""`dataclasses.replace` without the call to `__init__`, which is most of the cost of a step."""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace  # mypy checks the fields given to this one.
else:

    def replace(original: object, /, **changes: object) -> object:
        kind, values = type(original), original.__dict__.copy()
        names = kind.__dataclass_fields__
        if len(values) > len(names):
            values = {name: values[name] for name in names}  # Cached properties stay behind.
        values.update(changes)
        if len(values) > len(names):
            raise TypeError(f"{kind.__name__} has no field {min(values.keys() - names)}")
        copy = object.__new__(kind)
        object.__setattr__(copy, "__dict__", values)
        if hasattr(copy, "__post_init__"):
            copy.__post_init__()
        return copy
