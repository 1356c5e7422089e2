"""Limits wrong join codes, so that a short code cannot be found by trying."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import Request

Verdict = TypeVar("Verdict")
MEMORY_SECONDS = 60
PER_VISITOR, IN_ALL = 5, 30


@dataclass(frozen=True)
class Claim:
    code: str = ""


class JoinRateLimit:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._wrong: deque[tuple[float, str]] = deque()

    def judge(self, request: Request, check: Callable[[], Verdict]) -> Verdict:
        """Tries a code, unless too many have been wrong. A false verdict is a wrong code."""
        visitor = request.client.host if request.client else ""
        if not self.allowed(visitor):
            raise HTTPException(429, "too many wrong codes; wait a minute and try again")
        if not (verdict := check()):
            self.note_wrong(visitor)
        return verdict

    def allowed(self, visitor: str) -> bool:
        while self._wrong and self._wrong[0][0] <= self._clock() - MEMORY_SECONDS:
            self._wrong.popleft()
        own = sum(guesser == visitor for _, guesser in self._wrong)
        return own < PER_VISITOR and len(self._wrong) < IN_ALL

    def note_wrong(self, visitor: str) -> None:
        self._wrong.append((self._clock(), visitor))
