"""What has happened, in words that tell no rank and no card."""

from collections.abc import Collection, Iterator
from itertools import dropwhile, takewhile

from carrier_strike.referee.game import Game, Tag
from carrier_strike.rules import news, steps
from carrier_strike.rules.pieces import Side
from carrier_strike.rules.position import Reason, Result
from carrier_strike.rules.view import view
from carrier_strike.table.messages.piece_moves import in_words
from carrier_strike.text.wording import count

FORFEIT = "Forfeit"
"""The tag that says why a bot was made to resign."""
_ENDED = {
    Reason.SUNK: "a fleet is sunk",
    Reason.PLANES: "a side has no planes left",
    Reason.POINTS: "the fighting has stopped",
}
"""Why a battle ended. Points decide it, so its loser may not be the side that ran out."""


def verdict(result: Result) -> str:
    return f"{result.winner.called} wins" if result.winner else "A draw"


def out_of_time(side: Side) -> Tag:
    """A record has no line for a loss on time, so it is a resignation with this tag."""
    return Tag("Termination", f"{side.called} ran out of time")


def why(result: Result, tags: Collection[Tag] = ()) -> str:
    if result.winner and result.reason is Reason.RESIGNED:
        if (late := out_of_time(result.winner.enemy)) in tags:
            return late.value
        if any(tag.name == FORFEIT for tag in tags):
            return f"{result.winner.enemy.called} forfeited"
    if result.level:
        return f"{result.level}; {_ENDED[result.reason]}"
    if not result.winner:
        return "both fleets are sunk" if result.reason is Reason.SUNK else "level on points"
    loser = result.winner.enemy.called
    return {
        Reason.SUNK: f"{loser}'s fleet is sunk",
        Reason.PLANES: f"{loser} has no planes left",
        Reason.POINTS: "ahead on points",
        Reason.RESIGNED: f"{loser} resigned",
    }[result.reason]


def result_text(result: Result, tags: Collection[Tag] = ()) -> str:
    return f"{verdict(result)}: {why(result, tags)}"


def outcome_text(volleys: news.Volleys) -> str:
    if not volleys.winner:
        return "Level on volleys: both planes fall."
    won, lost = (volleys.takers.count(side) for side in (volleys.winner, volleys.winner.enemy))
    return f"{volleys.winner.called} wins the dogfight {won}-{lost}."


def news_text(item: news.News | news.Report) -> str | None:
    match item:
        case news.Hit(ship, _, sunk, planes):
            lost = f" {count(planes, 'plane')} lost." if planes else ""
            return f"{ship} is {'sunk' if sunk else 'hit'}!{lost}"
        case news.Missed(torpedo):
            return f"{torpedo.side.called}'s torpedo missed."
        case news.Blocked(ship):
            return f"{ship} is blocked, and the turn is spent."
        case news.Ditched(plane, at):
            return f"{plane.side.called}'s plane on {at} had no room to come home, and is lost."
        case news.Volleys():
            return outcome_text(item)
        case news.Report(text):
            return text
    return None


def step_text(game: Game) -> str | None:
    """Says nothing of ranks that were dealt, or of cards that were drawn or laid."""
    before = game.before.position if game.before else game.position
    side = before.turn.called
    match game.step:
        case steps.Roll(points):
            return f"{side} rolls {points}."
        case steps.HelmRoll(face):
            return f"{side} rolls {face} for {before.helm}."
        case steps.Veer(way) if way:
            return f"{before.helm} turns {way}."
        case steps.Launch(ship, to, armed):
            return f"Take-off from {ship} to {to}{', armed' if armed else ''}."
        case steps.Move(at, to):
            return f"{side} flies {at} to {to}."
        case steps.Land(at, ship):
            return f"Landing on {ship} from {at}."
        case steps.Drop(at, aim) if game.position.torpedoes == before.torpedoes:
            return f"{side} comes in to drop on {at}, aiming {aim}."
        case steps.Drop(at, aim):
            return f"{side} drops a torpedo on {at}, aimed {aim}."
        case steps.Fight(at, target):
            return f"{side} on {at} attacks {target}."
        case steps.Return(ship):
            return f"The plane returns to {ship}."
        case steps.Time():
            return "Time is called."
    return None


def _is_luck(game: Game) -> bool:
    return isinstance(game.step, steps.Luck)


def last_deed(game: Game) -> Game:
    """The game as it stood before the modules' latest draws."""
    return next(dropwhile(_is_luck, game.backward()))


def this_turn(game: Game) -> list[Game]:
    """The steps of the turn that the last deed belongs to, and the draws that closed it."""
    if not (before := last_deed(game).before):
        return []
    turn = before.position.turn_number
    since = takewhile(lambda g: g.before and g.before.position.turn_number >= turn, game.backward())
    return list(dropwhile(_is_luck, list(since)[::-1]))


def last_turn(game: Game) -> Iterator[str]:
    """Every move of that turn, advances too."""
    for each in this_turn(game):
        advance = in_words([each.step]) if isinstance(each.step, steps.Advance) else None
        yield from filter(None, [advance, step_text(each), *map(news_text, each.position.news)])


def news_for(game: Game, sides: Collection[Side]) -> tuple[news.News | news.Report, ...]:
    position = game.position
    return (view(position, sides) if position.news and position.rules.modules else position).news
