"""A prompt together with what its buttons do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from carrier_strike.console.inputs import Button, MenuPick, Pick, Tap
from carrier_strike.console.prompt import Cards, Keys, Prompt
from carrier_strike.frozen.copies import replace


@dataclass(frozen=True)
class Choice:
    label: str
    act: Callable[[], object]
    key: str = "OK"
    """What the OK button is called while the cursor is here."""


@dataclass(frozen=True)
class Dialogue:
    """Left and right move the cursor, unless they are given choices of their own.

    With no `choices`, OK does `ok`. Picking the card at an index calls `pick_card` with it.
    """

    title: str
    text: str = ""
    choices: Sequence[Choice] = ()
    left: Choice | None = None
    right: Choice | None = None
    ok: Choice | None = None
    back: Choice | None = None
    cards: Cards | None = None
    pick_card: Callable[[int], object] | None = None
    start: int = 0
    """Where the cursor starts."""
    warning: bool = False
    waiting: bool = False
    menu: Sequence[Choice] = ()
    holds_play: bool = False
    most_letters: int = 0
    take_words: Callable[[str], object] | None = None
    on_a_console: str = ""
    public: "Dialogue | None" = None
    """What others see in its place, if its words tell a secret."""

    @property
    def stops(self) -> int:
        return len(self.choices) + (len(self.cards.values) if self.cards and self.pick_card else 0)

    def prompt(self, cursor: int) -> Prompt:
        moves = self.stops > 1
        if cursor < len(self.choices):
            ok = self.choices[cursor].key
        else:
            ok = "Swap" if self.stops else _label(self.ok)
        keys = Keys(
            left=_label(self.left, "<" if moves else ""),
            right=_label(self.right, ">" if moves else ""),
            ok=ok,
            back=_label(self.back),
        )
        labels = tuple(choice.label for choice in self.choices)
        asked = self.title, self.text, labels, cursor, keys, self.cards
        menu = tuple(choice.label for choice in self.menu)
        for_kits = self.holds_play, self.most_letters, self.on_a_console
        return Prompt(*asked, self.warning, self.waiting, menu, *for_kits)

    def pick(self, index: int) -> None:
        if index < len(self.choices):
            self.choices[index].act()
        elif self.pick_card:
            self.pick_card(index - len(self.choices))


def _label(choice: Choice | None, otherwise: str = "") -> str:
    return choice.label if choice else otherwise


class Conversation:
    """One panel's place in its current dialogue: the cursor, and the revision that taps must carry.

    The revision moves on after every answer, and whenever the buttons come to mean something else,
    so a doubled or late tap cannot act. Start it from the time, and a restart cannot repeat one.
    """

    def __init__(self, revision: int = 0) -> None:
        self.revision = revision
        self.cursor = 0
        self.dialogue = Dialogue("")

    def ask(self, dialogue: Dialogue) -> None:
        """Makes it the current dialogue. The cursor stays put if the question is the same."""
        if _question(dialogue) != _question(self.dialogue):
            self.cursor = dialogue.start
            self.revision += 1
        self.dialogue = dialogue

    @property
    def prompt(self) -> Prompt:
        return self.dialogue.prompt(self.cursor)

    @property
    def public_prompt(self) -> Prompt:
        shown = self.dialogue.public or self.dialogue
        prompt = shown.prompt(self.cursor if shown.stops else 0)
        cards = prompt.cards and replace(prompt.cards, values=(None,) * len(prompt.cards.values))
        return replace(prompt, cards=cards)

    def is_stale(self, tap: Tap) -> bool:
        if isinstance(tap, MenuPick):
            return all(choice.label != tap.label for choice in self.dialogue.menu)
        return tap.revision not in (None, self.revision)

    def type_in(self, text: str) -> None:
        if self.dialogue.take_words:
            self.revision += 1
            self.dialogue.take_words(" ".join(text.split())[: self.dialogue.most_letters].strip())

    def answer(self, tap: Tap) -> None:
        if self.is_stale(tap):
            return
        self.revision += 1
        dialogue = self.dialogue
        if isinstance(tap, MenuPick):
            next(choice for choice in dialogue.menu if choice.label == tap.label).act()
        elif isinstance(tap, Pick):
            if 0 <= tap.index < dialogue.stops:
                self.cursor = tap.index
                dialogue.pick(tap.index)
        elif tap.button is Button.OK and dialogue.stops:
            dialogue.pick(self.cursor)
        elif choice := getattr(dialogue, tap.button.value):
            choice.act()
        elif tap.button in (Button.LEFT, Button.RIGHT) and dialogue.stops:
            onward = 1 if tap.button is Button.RIGHT else -1
            self.cursor = (self.cursor + onward) % dialogue.stops


def _question(dialogue: Dialogue) -> tuple[object, ...]:
    prompt = dialogue.prompt(dialogue.start)
    return replace(prompt, title="", text="", cards=None, menu=(), on_a_console=""), dialogue.stops
