"""The figures and seams that a `rules` line can change, and the house rules that change them."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from carrier_strike.frozen.copies import replace
from carrier_strike.rules.charts import CHARTS, Charts
from carrier_strike.rules.counters import Counter
from carrier_strike.rules.module import Module
from carrier_strike.rules.pieces import Side
from carrier_strike.rules.refusal import Unreadable
from carrier_strike.text.wording import nearest as nearest
from carrier_strike.text.wording import quoted

if TYPE_CHECKING:
    from carrier_strike.rules.position import Position, Result


def _after_every_turn(owner: Side, mover: Side) -> bool:
    return True


def _after_own_turn(owner: Side, mover: Side) -> bool:
    return owner is mover


@dataclass(frozen=True)
class Ruleset:
    words: tuple[str, ...] = ()
    ranks: tuple[int, ...] = (1, 1, 1, 2, 2, 2, 3, 3, 4, 4)
    fight_range: range = range(1, 5)
    drop_range: int = 6
    torpedo_runs: Callable[[Side, Side], bool] = _after_every_turn
    """Whether a torpedo of the first side moves when the second ends a turn."""
    quiet_limit: int = 30
    ending: "Callable[[Position], Result | None] | None" = None
    """What takes the place of rule 23, as in a lesson."""
    modules: tuple[Module, ...] = ()
    charts: Charts = CHARTS

    @property
    def counters(self) -> list[Counter[Any]]:
        return [counter for module in self.modules for counter in module.counters]

    @property
    def hides_pieces(self) -> bool:
        return any(module.hides_pieces for module in self.modules)

    def __str__(self) -> str:
        return " ".join(("standard", *self.words))


STANDARD = Ruleset()

_HOUSE_RULES: dict[str, Callable[[Ruleset, str], Ruleset]] = {
    "planes=8": lambda rules, _: replace(rules, ranks=(1, 1, 2, 2, 3, 3, 4, 4)),
    "fight=exact": lambda rules, _: replace(rules, fight_range=range(4, 5)),
    "torpedoes=own-turn": lambda rules, _: replace(rules, torpedo_runs=_after_own_turn),
    "quiet=N": lambda rules, turns: replace(rules, quiet_limit=int(turns)),
}


def ruleset(text: str, modules: Sequence[Module] = ()) -> Ruleset:
    """Builds the rules from the words of a `rules` line, such as "standard planes=8".

    `modules` are those on offer, in the order in which they run: see `modules.catalogue`.
    """
    words = re.sub(r"\s*=\s*", "=", text.lower()).split()
    if words[:1] != ["standard"]:
        raise Unreadable('the rules must start with the word "standard"')
    rules, offered = STANDARD, [module.word for module in modules]
    for word in words[1:]:
        name, _, value = word.partition("=")
        if any(other.partition("=")[0] == name for other in rules.words):
            raise Unreadable(f'the house rule "{name}" is given twice')
        changed = rules if word in offered else _house_rule(word, offered)(rules, value)
        rules = replace(changed, words=(*rules.words, word))
    chosen = tuple(module for module in modules if module.word in words)
    for module in chosen:
        for other in module.clashes.keys() & words:
            raise Unreadable(f'"{module.word}" clashes with "{other}": {module.clashes[other]}')
    return replace(rules, modules=chosen) if chosen else rules


def _house_rule(word: str, modules: Iterable[str]) -> Callable[[Ruleset, str], Ruleset]:
    if re.fullmatch(r"quiet=0*[1-9][0-9]{0,5}", word):
        return _HOUSE_RULES["quiet=N"]
    if word.startswith("quiet="):
        raise Unreadable(f"{quoted(word)} needs a number of turns from 1 to 999999")
    if word not in _HOUSE_RULES:
        hint = nearest(word, [*_HOUSE_RULES, *modules])
        raise Unreadable(f"{quoted(word)} is not a house rule{hint}")
    return _HOUSE_RULES[word]
