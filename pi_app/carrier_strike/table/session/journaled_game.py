"""A game being played live: each step goes to the journal and the trace before it is shown."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from carrier_strike.console.journal import Journal, Notes, StorageError
from carrier_strike.console.pager import earliest
from carrier_strike.referee.game import Game, Tag
from carrier_strike.referee.referee import Referee
from carrier_strike.referee.statements import FORMAT, Statement
from carrier_strike.rules.pieces import Side, Spot
from carrier_strike.rules.position import Phase
from carrier_strike.rules.refusal import Refusal
from carrier_strike.rules.steps import First, Step
from carrier_strike.sensing.board import FLICKER_MS
from carrier_strike.table.messages.narration import result_text
from carrier_strike.table.session import stored_games
from carrier_strike.table.session.sensed_game import SensedGame
from carrier_strike.table.session.trace_commands import Mask, Rebuild, TraceCommand, write_command

TRACE_DELAY_MS = 2000
"""Sensor lines wait for the next step, or this long, so that a lift costs no write."""


@dataclass(frozen=True)
class Keeping:
    """Where a game is stored."""

    journal: Journal
    game: stored_games.ListedGame


class JournaledGame:
    """The `referee` has passed the game so far. A lesson is not `kept`, and has `loaded` dice."""

    def __init__(
        self,
        notes: Notes,
        header: stored_games.GameHeader,
        referee: Referee,
        now: int,
        kept: Keeping | None = None,
        loaded: Callable[[Game], Step] | None = None,
    ) -> None:
        self.notes, self._kept = notes, kept
        self.number = kept.game.number if kept else 0
        self.header = header
        self.options, self.dice = header.options, header.dice
        self.sensed = SensedGame(referee)
        self.loaded = loaded
        self.now = now
        self._ms = kept.game.summary.trace_ms if kept else 0
        self._epoch = now - self._ms
        self.draft = kept.game.summary.draft if kept else stored_games.Draft()
        """As it was last written."""
        self.drafting: Callable[[], stored_games.Draft] = lambda: self.draft
        self._draft_held_until = now
        self._trace: list[str] = []
        self.write_at: int | None = None
        if not kept or referee.tags or referee.position.phase is not Phase.SETTING_UP:
            self.hear(Mask(None, False))
            self.hear(Rebuild())
        else:
            with self.saving():
                for statement in self._opening(kept.game.started):
                    self.hear(statement)
        self._note("sync")

    def _opening(self, started: str) -> Iterator[Statement]:
        yield self.options.rules
        yield Tag("Format", str(FORMAT))
        yield Tag("Date", started[:10])
        for side in Side:
            for suffix, name in zip(("", "2"), self.options.players(side).values(), strict=False):
                yield Tag(side.called + suffix, name)
        yield from self.options.fixture.tags if self.options.fixture else ()
        yield Tag("Dice", "real" if self.options.real_dice else "companion")
        yield Tag("SeedHash", self.dice.seed_hash)
        if self.options.scenario:
            yield self.options.scenario
        yield (First(self.options.first),)

    def hear(self, command: TraceCommand) -> None:
        try:
            self.sensed.hear(command)
        except Refusal:
            self._note(f"say {write_command(command)}  # refused")
            raise
        self._note(f"say {write_command(command)}")

    def sense(self, up: Iterable[Spot], down: Iterable[Spot], *, drawn: bool = False) -> None:
        """Lifts come first, so that changes within one scan are not paired by their order."""
        if drawn:
            # However quickly it is moved, a drawn piece is never a flicker.
            self._epoch -= FLICKER_MS + 1
        for spots, word in ((up, "up"), (down, "down")):
            for spot in spots:
                self._note(f"{word} {spot}")
                self.sensed.sense(spot, word == "down", self._ms)

    def sync(self, occupied: Iterable[Spot]) -> None:
        occupied = list(occupied)
        self._note(" ".join(["sync", *sorted(map(str, occupied))]))
        self.sensed.sync(occupied)

    def _note(self, line: str) -> None:
        self._ms = max(self._ms, self.now - self._epoch)
        self._trace.append(f"{self._ms} {line}")
        if self.write_at is None:
            self.write_at = self.now + TRACE_DELAY_MS

    @contextmanager
    def saving(self) -> Iterator[None]:
        """What is said inside is on disk afterwards, or else it never happened."""
        before, lines = self.sensed.moment(), len(self._trace)
        try:
            yield
            if self.sensed.entries:
                self._write()
        except BaseException:
            self.sensed.restore(before)
            del self._trace[lines:]
            raise

    def hold_draft(self, wait_ms: int) -> None:
        self._draft_held_until = self.now + wait_ms

    def keep_draft(self) -> None:
        """Has a changed draft written, as soon as it is not held."""
        if self._kept and self.drafting() != self.draft:
            self.write_at = earliest(self.write_at, max(self.now, self._draft_held_until))

    def write_trace(self) -> None:
        """Lines that cannot be written now go with the next step, which reports the fault."""
        try:
            if self._trace or self.drafting() != self.draft:
                self._write()
        except StorageError:
            pass
        self.write_at = None

    def _write(self) -> None:
        position, tags = self.sensed.position, self.sensed.referee.tags
        result = result_text(position.result, tags) if position.result else None
        draft = self.drafting()
        summary = stored_games.GameSummary(position.turn_number - 1, result, self._ms, draft)
        if self._kept:
            self._kept.journal.append(self.number, self.sensed.entries, self._trace, str(summary))
        self.sensed.entries, self._trace, self.write_at, self.draft = [], [], None, draft
