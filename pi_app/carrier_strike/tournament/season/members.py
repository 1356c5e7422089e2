"""A club's members, each with the other ways in which the name has been written."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from carrier_strike.rules.refusal import Unreadable
from carrier_strike.text.wording import quoted
from carrier_strike.tournament.players import likeness
from carrier_strike.tournament.refusal import EventRefusal
from carrier_strike.tournament.state import Tournament


@dataclass(frozen=True)
class Members:
    """Names that differ only in case, accents or word order are one person's without being told."""

    spellings: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By the member's own name."""

    def __post_init__(self) -> None:
        for name, others in self.spellings.items():
            for written in (name, *others):
                if self._names[likeness(written)] != name:
                    raise Unreadable(f"{quoted(written)} stands for more than one member")

    @cached_property
    def _names(self) -> dict[str, str]:
        return {
            likeness(written): name
            for name, others in self.spellings.items()
            for written in (name, *others)
        }

    def name_of(self, written: str) -> str:
        return self._names.get(likeness(written), written)

    def key(self, written: str) -> str:
        return likeness(self.name_of(written))

    def with_players_of(self, events: Iterable[Tournament]) -> "Members":
        """A newcomer keeps the spelling that was entered first."""
        events = sorted(events, key=lambda event: event.founded)
        people = (n for event in events for p in event.players.values() for n in p.entrant.people)
        new: dict[str, str] = {}
        for name in people:
            if likeness(name) not in self._names:
                new.setdefault(likeness(name), name)
        return Members({**self.spellings, **dict.fromkeys(new.values(), ())})

    def merged(self, spelling: str, name: str) -> "Members":
        gone, kept = self._member(spelling), self._member(name)
        if gone == kept:
            raise EventRefusal(f"{quoted(spelling)} and {quoted(name)} are already one member")
        rest = {each: others for each, others in self.spellings.items() if each != gone}
        return Members(rest | {kept: (*rest[kept], gone, *self.spellings[gone])})

    def separated(self, spelling: str) -> "Members":
        name = self._member(spelling)
        others = self.spellings[name]
        if not (apart := [each for each in others if likeness(each) == likeness(spelling)]):
            raise EventRefusal(f"{quoted(spelling)} has not been merged into another name")
        kept = tuple(each for each in others if each not in apart)
        return Members({**self.spellings, name: kept, apart[0]: ()})

    def _member(self, written: str) -> str:
        if likeness(written) not in self._names:
            raise EventRefusal(f"there is no member called {quoted(written)}")
        return self.name_of(written)
