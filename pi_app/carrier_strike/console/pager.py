"""Turns the pages of the screens that hold more than fits."""

from collections.abc import Sequence

from carrier_strike.console.frames import Frame, PanelFrame, Screen
from carrier_strike.console.seats import Panel
from carrier_strike.frozen.copies import replace

PAGE_MS = 2800


class Pager:
    """New pages start from the first."""

    def __init__(self) -> None:
        self._shown: dict[Panel | None, tuple[Sequence[Screen], int]] = {}
        """Each display's pages, and since when. None is the shared display."""

    def turn(self, frame: Frame, now: int) -> Frame:
        displays: dict[Panel | None, Sequence[Screen]] = {None: frame.shared_pages}
        displays.update((panel, each.face.pages) for panel, each in frame.panels.items())
        turns, wake_at = {}, frame.wake_at
        for display, pages in displays.items():
            if display not in self._shown or self._shown[display][0] != pages:
                self._shown[display] = pages, now
            since = self._shown[display][1]
            turns[display] = (now - since) // PAGE_MS if len(pages) > 1 else 0
            if len(pages) > 1:
                wake_at = earliest(wake_at, since + (turns[display] + 1) * PAGE_MS)
        panels = {panel: _open_at(each, turns[panel]) for panel, each in frame.panels.items()}
        return replace(frame, page=turns[None], panels=panels, wake_at=wake_at)


def _open_at(panel: PanelFrame, page: int) -> PanelFrame:
    return replace(
        panel,
        face=replace(panel.face, page=page),
        curtained=lambda: replace(panel.curtained(), page=page),
    )


def earliest(*times: int | None) -> int | None:
    return min((time for time in times if time is not None), default=None)
