"""The two panels' conversations, and their frames."""

import time
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial

from carrier_strike.console.dialogue import Conversation, Dialogue
from carrier_strike.console.frames import Face, LazyPages, PanelFrame, Screen
from carrier_strike.console.inputs import Tap
from carrier_strike.console.prompt import Prompt
from carrier_strike.console.prompt_screen import prompt_screen
from carrier_strike.console.seats import Panel, Seat
from carrier_strike.frozen.copies import replace

Draw = Callable[[Prompt, Panel, bool], Sequence[Screen]]
"""Draws a panel's prompt, with its secrets or without them."""


def _plainly(prompt: Prompt, _panel: Panel, _secrets: bool) -> Sequence[Screen]:
    return prompt_screen(prompt)


class Panels:
    """Teammates share a panel, so the one who is off duty has a conversation apart."""

    def __init__(self) -> None:
        revision = time.time_ns() // 1_000_000
        self.conversations = {panel: Conversation(revision) for panel in Panel}
        self._apart = {panel: Conversation(2 * revision) for panel in Panel}
        self._off_duty: dict[Panel, Seat] = {}

    def ask(
        self,
        dialogue_for: Callable[[Panel], Dialogue],
        off_duty: Mapping[Seat, Dialogue] | None = None,
    ) -> None:
        for panel, conversation in self.conversations.items():
            conversation.ask(dialogue_for(panel))
        self._off_duty = {}
        for seat, dialogue in (off_duty or {}).items():
            self._off_duty[seat.panel] = seat
            self._apart[seat.panel].ask(dialogue)

    def conversation_of(self, tap: Tap) -> Conversation:
        seat = self._off_duty.get(tap.panel)
        return (self._apart if seat and tap.by.holds_only(seat) else self.conversations)[tap.panel]

    def frames(self, draw: Draw = _plainly) -> dict[Panel, PanelFrame]:
        frames = {panel: _frame(each, panel, draw) for panel, each in self.conversations.items()}
        for panel, seat in self._off_duty.items():
            apart = _frame(self._apart[panel], panel, draw)
            frames[panel] = replace(frames[panel], teammate=(seat, apart))
        return frames


def _frame(conversation: Conversation, panel: Panel, draw: Draw) -> PanelFrame:
    prompt, hidden = conversation.prompt, conversation.public_prompt
    curtained = cache(lambda: Face(hidden, draw(_for_a_display(hidden), panel, False)))
    return PanelFrame(
        Face(prompt, LazyPages(partial(draw, _for_a_display(prompt), panel, True))),
        curtained,
        conversation.revision,
    )


def _for_a_display(prompt: Prompt) -> Prompt:
    return replace(prompt, text=prompt.on_a_console) if prompt.on_a_console else prompt
