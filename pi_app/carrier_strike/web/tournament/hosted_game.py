"""A game with no console to draw for, whose pages count the seconds themselves.

Drawing fifty games each second, for their clocks alone, would take half of a core.
"""

from dataclasses import dataclass
from functools import cache
from typing import Any, cast

from carrier_strike.console.frames import HEIGHT, WIDTH, Frame, PanelFrame, Screen
from carrier_strike.console.inputs import Input, Tick
from carrier_strike.console.journal import Journal
from carrier_strike.console.pager import earliest
from carrier_strike.console.seats import Panel
from carrier_strike.frozen.copies import replace
from carrier_strike.table.live_game import LiveGame
from carrier_strike.table.lobby import Lobby
from carrier_strike.table.setup.round_clock import SAVE_MS
from carrier_strike.table.side_clocks import WARNING_MS, SideClocks

_BLANK = (Screen(bytes(WIDTH * HEIGHT // 8)),)


@dataclass(frozen=True)
class Redraw(Input):
    """A page counts on from the clocks of the frame that it is sent, so a new page needs one."""


class HostedGame:
    """A console activity."""

    def __init__(self, journal: Journal) -> None:
        self.lobby = Lobby(journal)
        self._clocks = SideClocks(self.lobby, journal)

        self._drawn: Frame | None = None
        self._news_at: int | None = None

    def react(self, received: Input, now: int) -> None:
        """Most ticks only write the trace or the clocks, and leave the last frame good."""
        before = self._told()
        self._clocks.react(received, now)
        news_is_due = self._news_at is not None and self._news_at <= now
        if not isinstance(received, Tick) or news_is_due or self._told() != before:
            self._drawn = None
        if (live := self.lobby.live) and not self._drawn:
            self._drawn = _for_pages(self._clocks.frame(now), self._running(live))
            self._news_at = live.announcements.wake_at(now)

    def _told(self) -> object:
        live = self.lobby.live
        return live and (id(live.table.game), live.announcements.notice, live.table.time_left == 0)

    def frame(self, now: int) -> Frame:
        if not ((live := self.lobby.live) and self._drawn):
            return self._clocks.frame(now)
        running = self._running(live)
        moments = (left - early for left in running.values() for early in (0, WARNING_MS))
        due = [now + min(wait, SAVE_MS) for wait in moments if wait > 0]
        wake_at = earliest(self._news_at, live.table.journaled.write_at, *due)
        return replace(self._drawn, wake_at=wake_at)

    def _running(self, live: LiveGame) -> dict[str, int]:
        running = {side.called: left for side, left in self._clocks.running.items()}
        fixture, countdown = live.table.options.fixture, self.lobby.devices.countdown
        left = live.table.time_left
        if left and fixture and countdown and not countdown.is_paused(fixture.key):
            running["round"] = left
        return running


def _for_pages(frame: Frame, running: dict[str, int]) -> Frame:
    @cache
    def scene(seen: frozenset[Panel]) -> Any:
        usual = cast(dict[str, Any], frame.scene(seen))
        return {**usual, "clock": usual["clock"] and {**usual["clock"], "running": running}}

    panels = {panel: _undrawn(each) for panel, each in frame.panels.items()}
    refused = frame.refused and replace(
        frame.refused, otherwise=_for_pages(frame.refused.otherwise, running)
    )
    return replace(frame, shared_pages=_BLANK, panels=panels, scene=scene, refused=refused)


def _undrawn(panel: PanelFrame) -> PanelFrame:
    return replace(
        panel,
        face=replace(panel.face, pages=_BLANK),
        curtained=lambda: replace(panel.curtained(), pages=_BLANK),
    )
