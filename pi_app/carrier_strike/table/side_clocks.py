"""A clock for each side in an event's game. Whoever runs out of time has lost."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import cast

from carrier_strike.console.frames import Frame, Light
from carrier_strike.console.inputs import Input, Sensed, Tick
from carrier_strike.console.journal import Notes, StorageError
from carrier_strike.console.loop import Activity, LightsFirst
from carrier_strike.console.pager import earliest
from carrier_strike.console.scenes import GameScene
from carrier_strike.console.seats import Panel
from carrier_strike.rules.pieces import Side
from carrier_strike.rules.position import Phase
from carrier_strike.rules.steps import Resign
from carrier_strike.table.live_game import LiveGame
from carrier_strike.table.lobby import Lobby
from carrier_strike.table.messages.narration import out_of_time
from carrier_strike.table.messages.notice import Notice, Tone
from carrier_strike.table.session.automatic_steps import take_automatic_steps
from carrier_strike.table.setup.fixture import Fixture
from carrier_strike.table.setup.round_clock import SAVE_MS, clock_face
from carrier_strike.text.parsing import Unreadable, parse_json
from carrier_strike.text.reader import read_as

WARNING_MS = 60_000


class SideClocks(LightsFirst):
    """Wraps the lobby. A side's clock runs while the game waits for it, from the first turn."""

    def __init__(self, lobby: Lobby, notes: Notes) -> None:
        self._lobby, self._notes = lobby, notes
        self._key, self._since, self._saved_at = "", 0, 0
        self._left: dict[Side, int] = {}
        self._running: list[Side] = []

    def react(self, received: Input, now: int) -> Activity | None:
        self._charge(now)
        opened = self._lobby.react(received, now)
        live, fixture, self._running = self._lobby.live, self._fixture, []
        if not (live and fixture and fixture.side_ms):
            return opened
        if fixture.key != self._key:
            self._recall(fixture, now)
        if not live.table.position.result and (out := [s for s in Side if not self._left[s]]):
            self._forfeit(live, out[0], now)
        waiting = live.table.position.phase not in (Phase.SETTING_UP, Phase.OVER)
        if waiting and not live.announcements.duel and not self._is_paused(fixture):
            self._running = [side for side in Side if live.table.is_asked(side)]
        return opened

    def lights_after(self, scan: Sensed, now: int) -> Mapping[str, Light] | None:
        return self._lobby.lights_after(scan, now)

    def rehearsal(self) -> Iterator[None]:
        return self._lobby.rehearsal()

    def frame(self, now: int) -> Frame:
        frame, fixture = self._lobby.frame(now), self._fixture
        if not fixture:
            return frame
        words = ["paused"] if self._is_paused(fixture) else []
        if fixture.side_ms:
            faces = {
                side: clock_face(left) if left else "0:00" for side, left in self._left.items()
            }
            words += [f"{side.called}\N{NO-BREAK SPACE}{faces[side]}" for side in Side]
        if not words:
            return frame

        @cache
        def scene(seen: frozenset[Panel]) -> GameScene:
            usual = cast(GameScene, frame.scene(seen))
            text = usual["clock"]["text"] if usual["clock"] else ""
            title = " · ".join(words if fixture.side_ms else [fixture.title, *words])
            return {**usual, "clock": {"title": title, "text": text}}

        # While the round clock runs, the game is drawn each second as it is.
        drawn = frame.wake_at is not None and frame.wake_at <= now + 1000
        due = (
            now + (self._left[s] if drawn else (self._left[s] - 1) % 1000 + 1)
            for s in self._running
        )
        return replace(frame, scene=scene, wake_at=earliest(frame.wake_at, *due))

    @property
    def running(self) -> dict[Side, int]:
        """The milliseconds left to each side whose clock is running."""
        return {side: self._left[side] for side in self._running}

    @property
    def _fixture(self) -> Fixture | None:
        return self._lobby.live.table.options.fixture if self._lobby.live else None

    def _is_paused(self, fixture: Fixture) -> bool:
        countdown = self._lobby.devices.countdown
        return bool(countdown and countdown.is_paused(fixture.key))

    def _charge(self, now: int) -> None:
        spent, self._since = max(now - self._since, 0), max(now, self._since)
        for side in self._running:
            before = self._left[side]
            self._left[side] = max(before - spent, 0)
            if before > WARNING_MS >= self._left[side] and (live := self._lobby.live):
                warning = Notice(f"{side.called} has one minute left.", Tone.GUIDE)
                live.announcements.post(warning, now)
        if self._running and now - self._saved_at >= SAVE_MS:
            self._saved_at = now
            with suppress(StorageError):
                self._notes.remember(f"side clocks of {self._key}", json.dumps(self._left))

    def _recall(self, fixture: Fixture, now: int) -> None:
        self._key, self._saved_at = fixture.key, now
        self._left = dict.fromkeys(Side, fixture.side_ms)
        with suppress(Unreadable):
            note = self._notes.recall(f"side clocks of {fixture.key}") or ""
            self._left |= read_as(dict[Side, int], parse_json(note))

    def _forfeit(self, live: LiveGame, side: Side, now: int) -> None:
        table, before = live.table, live.table.game
        with suppress(StorageError), table.journaled.saving():
            table.play(Resign(side))
            table.journaled.hear(out_of_time(side))
            take_automatic_steps(table.journaled)
        if table.game is not before:
            table.next_step()
            live.announcements.report(before, table.game, now)
            live.announcements.post(Notice(f"{side.called} ran out of time.", Tone.WARNING), now)
            self._lobby.react(Tick(), now)
