"""Stored games, to list, step through and export. Secrets stay sealed until a game is over."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from carrier_strike.captain.model.knowledge import knowledge
from carrier_strike.console.journal import Journal
from carrier_strike.console.thinking import AtOnce, LostThought, Thinker, Thought
from carrier_strike.modules.shelf import Shelf, battles
from carrier_strike.referee.game import Game, Tag
from carrier_strike.referee.record import BOTH, step_as_seen, write_record
from carrier_strike.rules.dogfights import VOLLEYS
from carrier_strike.rules.news import Volleys
from carrier_strike.rules.notation import fold, write_action
from carrier_strike.rules.pieces import Side
from carrier_strike.rules.steps import First, Luck, Ranks, Step
from carrier_strike.table.display.scene import scene
from carrier_strike.table.display.snapshot import Snapshot
from carrier_strike.table.messages.announcements import blasts_in
from carrier_strike.table.messages.happenings import words_for
from carrier_strike.table.messages.piece_moves import arrows, arrows_json, in_words, with_its_reason
from carrier_strike.table.play.review import ToldReview, keep_review, moment_json, start_review
from carrier_strike.table.session import stored_games
from carrier_strike.table.session.adopted_games import (
    can_be_written,
    dealt_afresh,
    import_record,
    last_decision,
)
from carrier_strike.table.session.stored_games import NoSuchGame
from carrier_strike.table.setup.visibility import visibility
from carrier_strike.text.parsing import Unreadable

__all__ = ["Archive", "NoSuchGame", "Sealed"]


class Sealed(Exception):
    """Not while the game is on."""


class Archive:
    """Any thread may use it. `unsealed` is for whoever can read the database file anyway."""

    def __init__(
        self,
        journal: Journal,
        *,
        unsealed: bool = False,
        thinker: Thinker | None = None,
        shelf: Callable[[], Shelf] = battles,
        bots: Sequence[str] = (),
    ) -> None:
        self.shelf, self.bots = shelf, bots
        self.journal, self._unsealed = journal, unsealed
        self._thinker = thinker or AtOnce()
        self._under_way: dict[int, Thought[ToldReview]] = {}
        self._one_review_at_a_time = threading.Lock()

    def games(self) -> list[dict[str, object]]:
        current = stored_games.current_game(self.journal)
        return [
            {
                "number": game.number,
                "started": game.started,
                "names": game.header.options.names,
                "rules": str(game.header.options.rules),
                "scenario": (battle := game.header.options.scenario) and battle.title,
                "turns": game.summary.turns,
                "result": game.summary.result,
                "finished": game.summary.result is not None,
                "current": game.number == current,
            }
            for game in stored_games.readable_games(self.journal)
        ]

    def record(self, number: int) -> str:
        stored_games.find(self.journal, number)
        referee = stored_games.replayed(self.journal, number)
        return write_record(referee.game, referee.tags, self._sides(referee.game))

    def trace(self, number: int) -> str:
        if stored_games.find(self.journal, number).summary.result is None and not self._unsealed:
            raise Sealed(
                "A trace holds both sides' secrets, so it is sealed until the game is over."
            )
        return "".join(f"{line}\n" for line in self.journal.trace(number))

    def replay(self, number: int) -> list[dict[str, object]]:
        """A scene after each line of the record."""
        header = stored_games.find(self.journal, number).header
        referee = stored_games.replayed(self.journal, number)
        last, tags = referee.game, tuple(referee.tags)
        sides, (_, *played) = self._sides(last), last.forward()
        if not visibility(last.position.rules).shows_enemy_moves and sides != BOTH:
            raise Sealed("Pieces are hidden in this game, so it can be replayed once it is over.")
        lines = fold(step_as_seen(game, sides) for game in played)
        return [
            {
                "line": write_action(line),
                "playable": can_be_written(game.position),
                "words": _words(game, line, sides, tags),
                "scene": {**scene(_snapshot(number, header, game, tags), sides), "happenings": []},
            }
            for line, game in zip(lines, last.line_ends(), strict=True)
        ]

    def review(self, number: int) -> dict[str, object]:
        """It takes some seconds the first time, and is then kept."""
        listed = stored_games.find(self.journal, number)
        if listed.summary.result is None:
            raise Sealed("A game can be reviewed once it is over.")
        about = stored_games.replayed(self.journal, number).game, listed.header, self.journal
        with self._one_review_at_a_time:
            thought = start_review(*about, self._thinker)
            self._under_way = {number: thought}
            try:
                review = thought.answer()
            except LostThought as lost:
                raise Sealed(f"The review failed: {lost}.") from None
            keep_review(*about, review)
        moments = [moment_json(moment) for moment in review.moments]
        return {"names": listed.header.options.names, "chances": review.chances, "moments": moments}

    def import_record(self, text: str) -> int:
        return import_record(self.journal, text)

    def moment(self, number: int, line: int) -> Game:
        """To play on from, at a line of the replay. An unfinished game keeps its secrets."""
        options = stored_games.find(self.journal, number).header.options
        last = stored_games.replayed(self.journal, number).game
        finished = last.position.result is not None
        if not finished and (options.fixture or not visibility(options.rules).shows_enemy_moves):
            raise Sealed("That is for when the game is over.")
        ends = last.line_ends()
        if not 0 <= line < len(ends):
            raise Unreadable(f"the replay has no step {line}")
        game = last_decision(ends[line])
        return game if finished else dealt_afresh(game.position)

    def advice(self, number: int, line: int) -> dict[str, object]:
        from carrier_strike.captain.advice.hints import hint

        game = self.moment(number, line)
        side = game.position.turn
        known = knowledge((each.position for each in game.backward()), side)
        try:
            given = self._thinker.think(partial(hint, known, "advice")).answer()
        except LostThought as lost:
            raise Sealed(f"The captain has no answer: {lost}.") from None
        text = with_its_reason(given.steps, given.reason)
        return {"side": side, "text": text, "ghosts": arrows_json(list(arrows(given.steps)))}

    def review_progress(self, number: int) -> float:
        thought = self._under_way.get(number)
        return thought.progress if thought else 0.0

    def delete(self, number: int) -> None:
        stored_games.find(self.journal, number)
        if number == stored_games.current_game(self.journal):
            raise Sealed("This game is on the table. Put it aside first.")
        self.journal.delete(number)

    def _sides(self, game: Game) -> frozenset[Side]:
        return BOTH if game.position.result or self._unsealed else frozenset()


def _words(game: Game, line: Sequence[Step], sides: frozenset[Side], tags: tuple[Tag, ...]) -> str:
    played = list(islice(game.backward(), len(line)))[::-1]
    match line[0]:
        case Ranks(side):
            return f"{side.called} is ready."
        case First(side):
            return f"{side.called} starts."
        case Luck():
            return words_for(played, sides) or "Nothing changes."
    return words_for(played, sides, tags) or in_words(line) or "The cards are dealt."


def _snapshot(
    number: int, header: stored_games.GameHeader, game: Game, tags: tuple[Tag, ...]
) -> Snapshot:
    about, news = (number, header.options, header.dice.seed_hash), game.position.news
    for item in news:
        if isinstance(item, Volleys) and game.before:
            return Snapshot(*about, game, game.before.position, volleys=item, turned=VOLLEYS)
    return Snapshot(*about, game, game.position, blasts=blasts_in(news), tags=tags)
