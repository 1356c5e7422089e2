"""Stores a game that was not begun at this table: a friend's record, or one to play on from."""

import random
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from carrier_strike.console.dice import Dice, new_seed
from carrier_strike.console.journal import Journal
from carrier_strike.modules.catalogue import ruleset
from carrier_strike.modules.scenario import scenario_of
from carrier_strike.referee.game import Game, Tag
from carrier_strike.referee.record import record_lines, replay
from carrier_strike.referee.statements import FORMAT, write_statement
from carrier_strike.rules.pieces import Plane, Side
from carrier_strike.rules.position import Phase, Position
from carrier_strike.rules.view import view
from carrier_strike.table.messages.narration import result_text
from carrier_strike.table.session.stored_games import GameHeader, GameSummary
from carrier_strike.table.setup.options import LONGEST_NAME, GameOptions
from carrier_strike.text.parsing import Unreadable

_SEALED_SECRET = re.compile(r"\s*(ranks|hands|position)[^#]*\?", re.IGNORECASE)
_ABOUT_THE_DICE = ("seed", "seedhash", "dice")


def import_record(journal: Journal, text: str) -> int:
    """Raises `BadLine` or `Unreadable`, and then stores nothing."""
    lines = text.splitlines()
    if any(_SEALED_SECRET.match(line) for line in lines):
        raise Unreadable('its secrets are written as "?"; ask for it once the game is over')
    referee = replay(lines)
    if not referee.game.before and referee.position.phase is Phase.SETTING_UP:
        raise Unreadable("it holds no moves; a game with hidden pieces is sealed until it is over")
    named = {tag.name.lower(): tag.value for tag in referee.tags}
    red, yellow = (
        tuple(_name(named.get(key, "")) for key in (side, f"{side}2") if key in (side, *named))
        for side in Side
    )
    # From here on the dice are this table's, so the record's would be a false claim.
    over = referee.position.result
    tags = [tag for tag in referee.tags if over or tag.name.lower() not in _ABOUT_THE_DICE]
    return adopt(journal, referee.game, GameOptions(red, yellow), tags)


def _name(tagged: str) -> str:
    return "".join(filter(str.isprintable, tagged))[:LONGEST_NAME]


def adopt(journal: Journal, game: Game, options: GameOptions, tags: Iterable[Tag] = ()) -> int:
    """The game brings its rules. With no `tags`, the options name the players."""
    rules, *lines = record_lines(game)
    options = replace(options, rules=ruleset(rules.removeprefix("rules ")), fixture=None)
    options = replace(options, scenario=scenario_of(game.position.rules))
    tags = list(tags) or [
        Tag(side.called + suffix, name)
        for side in Side
        for suffix, name in zip(("", "2"), options.players(side).values(), strict=False)
    ]
    if all(tag.name.lower() != "format" for tag in tags):
        tags.insert(0, Tag("Format", str(FORMAT)))
    entries = [rules, *map(write_statement, tags), *lines]
    position = replay(entries, record=False).position
    summary = GameSummary(
        position.turn_number - 1, result_text(position.result, tags) if position.result else None
    )
    number = journal.begin(str(GameHeader(options, Dice(new_seed()))))
    trace = [f"0 say {line}" for line in ("sensors off", *entries)]
    journal.append(number, entries, trace, str(summary))
    return number


def last_decision(game: Game) -> Game:
    """The nearest moment, there or before, from which a player can carry on."""
    if game.position.phase is Phase.SETTING_UP:
        raise Unreadable("go on a step or two, until both sides have set up")
    return next(each for each in game.backward() if can_be_written(each.position))


def can_be_written(position: Position) -> bool:
    return position.phase is Phase.CHOOSING or (
        position.phase is Phase.FLYING and position.points > 0
    )


def dealt_afresh(position: Position) -> Game:
    """What anyone may see of the position, with ranks that tell nothing of the real ones."""
    public, rng = view(position, []), random.SystemRandom()
    pools = {}
    for side in Side:
        shown = Counter(plane.rank for plane in public.planes_of(side) if plane.rank)
        pools[side] = list((Counter(public.rules.ranks) - shown).elements())
        rng.shuffle(pools[side])

    def ranked(plane: Plane) -> Plane:
        pool = pools[plane.side]
        return plane if plane.rank else replace(plane, rank=pool.pop() if pool else 1)

    carriers = {
        ship: replace(carrier, deck=tuple(plane and ranked(plane) for plane in carrier.deck))
        for ship, carrier in public.carriers.items()
    }
    planes = {at: ranked(plane) for at, plane in public.planes.items()}
    return Game(replace(public, carriers=carriers, planes=planes))
