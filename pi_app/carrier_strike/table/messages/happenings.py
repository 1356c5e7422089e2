"""The game's story as some sides know it, and how much of it each side has yet to answer."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from carrier_strike.console.cues import Cue
from carrier_strike.referee.game import Game, Tag
from carrier_strike.rules import news, steps
from carrier_strike.rules.pieces import Side
from carrier_strike.rules.sea import Hex
from carrier_strike.table.messages.narration import news_for, news_text, result_text, step_text
from carrier_strike.table.setup.options import GameOptions
from carrier_strike.table.setup.visibility import visibility

LOG_LINES = 12
_FEWEST_TURNS, _MOST_TURNS = 5, 24
"""A person with a captain for a teammate plays one turn in four."""
_CHOSEN = (steps.Fly, steps.Helm, steps.Flight, steps.Drop, steps.Fight)
"""Steps that show a player to have looked. The table may end a turn by itself, so End does not."""
_CUES = {steps.Roll: Cue.ROLL, steps.HelmRoll: Cue.ROLL}


@dataclass(frozen=True)
class Happening:
    text: str
    cue: Cue | None = None
    bad_for: tuple[Side, ...] = ()
    at: Hex | None = None
    new_to: frozenset[Side] = frozenset()
    """The sides that have not acted since."""
    key: str = ""
    """It counts only what was seen, so it tells nothing of hidden steps."""


def happenings(
    game: Game, options: GameOptions, sides: Collection[Side], tags: Collection[Tag] = ()
) -> list[Happening]:
    """The last few whole turns, oldest first."""
    hidden = visibility(game.position.rules).conceals(game.position)
    unaware = frozenset(sides if hidden else Side)
    story: list[Happening] = []
    played = (each for each in game.backward() if each.before)
    for back, (turn, games) in enumerate(groupby(played, _turn_of)):
        if back >= (_FEWEST_TURNS if len(story) >= LOG_LINES else _MOST_TURNS):
            break
        told: list[Happening] = []
        for each in games:
            told[:0] = [replace(item, new_to=unaware) for item in _outcomes(each, sides, tags)]
            doer = _person_behind(each, options)
            if doer and isinstance(each.step, _CHOSEN):
                unaware -= {doer}
            if deed := _deed(each, sides):
                told[:0] = [replace(deed, new_to=unaware - {doer})]
        once = [item for n, item in enumerate(told) if item.cue or told[n - 1 : n] != [item]]
        story[:0] = [replace(item, key=f"{turn}.{n}") for n, item in enumerate(once)]
    return story


def words_for(played: Collection[Game], sides: Collection[Side], tags: Collection[Tag] = ()) -> str:
    told = (item for each in played for item in (_deed(each, sides), *_outcomes(each, sides, tags)))
    return " ".join(item.text for item in told if item)


def volley_happenings(volleys: news.Volleys, turned: int, after: str) -> Iterator[Happening]:
    one, other = volleys.attacker, volleys.defender
    for n, taker in enumerate(volleys.takers[:turned]):
        cards = f"{one.side.called} {one.laid[n]}, {other.side.called} {other.laid[n]}"
        taken = f"{taker.called} takes it" if taker else "A tie"
        yield Happening(f"Volley {n + 1}: {cards}. {taken}.", Cue.VOLLEY, key=f"{after}.{n}")


def _turn_of(game: Game) -> int:
    assert game.before
    return game.before.position.turn_number


def _person_behind(game: Game, options: GameOptions) -> Side | None:
    assert game.before
    before = game.before.position
    return None if options.captain(before, before.mover) else before.mover


def _deed(game: Game, sides: Collection[Side]) -> Happening | None:
    step, before = game.step, game.before
    if not step or not before or not visibility(game.position.rules).witnessed(game, sides):
        return None
    side = before.position.turn
    match step:
        case steps.Advance(space):
            return Happening(f"{side.called} moves up on the deck of {space.ship}.")
        case steps.End() if isinstance(before.step, steps.Roll):
            return Happening(f"{side.called} moves nothing.")
        case steps.Drop(at):
            return Happening(step_text(game) or "", Cue.DROP, (side.enemy,), at)
    text = step_text(game)
    return Happening(text, _CUES.get(type(step))) if text else None


def _outcomes(game: Game, sides: Collection[Side], tags: Collection[Tag]) -> Iterator[Happening]:
    for item in news_for(game, sides):
        if text := news_text(item):
            yield _outcome(item, text)
    if result := game.position.result:
        losers = (result.winner.enemy,) if result.winner else ()
        yield Happening(f"{result_text(result, tags)}.", Cue.VICTORY, losers)


def _outcome(item: news.News | news.Report, text: str) -> Happening:
    match item:
        case news.Hit(ship, at, sunk):
            return Happening(text, Cue.SINKING if sunk else Cue.HIT, (ship.side,), at)
        case news.Ditched(plane, at):
            return Happening(text, Cue.LOSS, (plane.side,), at)
        case news.Volleys(winner=winner):
            return Happening(text, Cue.LOSS, (winner.enemy,) if winner else tuple(Side))
        case news.Report(at=at, plane_lost=plane) if plane:
            return Happening(text, Cue.LOSS, (plane.side,), at)
    return Happening(text)
