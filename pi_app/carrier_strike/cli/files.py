"""`replay` and `trace`: the commands that read a file."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from carrier_strike.cli.options import Data
from carrier_strike.cli.shell import (
    REFUSED,
    UNREADABLE,
    complain,
    data_directory,
    fail,
    put_file,
)
from carrier_strike.console.journal import StorageError
from carrier_strike.modules.scenario import scenario_of
from carrier_strike.referee import record
from carrier_strike.referee.referee import Referee
from carrier_strike.rules.counters import Counted
from carrier_strike.rules.owed import awaited
from carrier_strike.rules.position_json import position_json
from carrier_strike.rules.refusal import Refusal
from carrier_strike.store.lock import InUse
from carrier_strike.table.messages.narration import result_text
from carrier_strike.text.decoding import NotText, read_text
from carrier_strike.text.parsing import Unreadable
from carrier_strike.text.wording import count

File = Annotated[str, typer.Argument(metavar="FILE", help='A path, or "-" for standard input.')]


def replay(
    file: File,
    as_json: Annotated[bool, typer.Option("--json", help="Print the position as JSON.")] = False,
) -> None:
    """Check a record, and print the position after its last line."""
    given = _lines(file)
    try:
        referee = record.replay(given)
    except record.BadLine as error:
        timed = any(re.match(r"\s*\d+\s+(say|sync|up|down)\b", line) for line in given[:20])
        advice = '; this looks like a trace, which "trace" reads' * timed
        fail(f"{error}{advice}", REFUSED if isinstance(error.cause, Refusal) else UNREADABLE)
    lines = [json.dumps(position_json(referee.position), indent=1)] if as_json else _told(referee)
    put_file("\n".join(lines) + "\n")


def trace(file: File) -> None:
    """Read a trace as the table would, and print the record that results."""
    from carrier_strike.table.session.trace import play_trace

    try:
        referee = play_trace(_lines(file), complain).referee
    except record.BadLine as error:
        fail(error, UNREADABLE)
    put_file(record.write_record(referee.game, referee.tags))


def import_game(file: File, data: Data = None) -> None:
    """Store a record among the past games, and print its number."""
    from carrier_strike.store.database import open_journal
    from carrier_strike.table.session.adopted_games import import_record

    text = "\n".join(_lines(file))
    try:
        with open_journal(data_directory(data)) as journal:
            print(import_record(journal, text))
    except record.BadLine as error:
        fail(error, REFUSED if isinstance(error.cause, Refusal) else UNREADABLE)
    except Unreadable as error:
        fail(f"{file}: {error}", UNREADABLE)
    except InUse as error:
        fail(f"{error}. While it runs, open the record from its Past games")
    except StorageError as error:
        fail(error)


def _lines(file: str) -> list[str]:
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as opened:
            text = read_text(opened)
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}", UNREADABLE)
    except NotText as error:
        fail(error, UNREADABLE)
    if not text.strip():
        complain("the file is empty, so this is a game that has not begun")
    return text.split("\n")


def _told(referee: Referee) -> Iterator[str]:
    position = referee.position
    if scenario := scenario_of(position.rules):
        yield f"{scenario.title}: {scenario.red.name} against {scenario.yellow.name}."
    if position.result:
        yield f"{result_text(position.result, referee.tags)}."
    else:
        points = f", with {count(position.points, 'point')} left" if position.roll else ""
        yield f"Turn {position.turn_number}: {position.turn.called} to play{points}."
    if position.ledger.owed:
        yield f"Next, {awaited(position).reason}."
    if position.counters:
        yield f"The game: {_counted(position).removeprefix(', ')}"
    for ship, carrier in position.carriers.items():
        name = scenario.berth(ship).name if scenario else ship
        name = ship if name == ship else f"{ship} {name}"
        if not carrier.hull:
            yield f"{name}: {'sunk' if carrier.sunk else 'not placed'}"
            continue
        deck = " ".join(str(plane.rank) if plane else "-" for plane in carrier.deck)
        state = f"{count(carrier.hits, 'hit')}, {count(carrier.torpedoes, 'torpedo', 'torpedoes')}"
        state += f", deck {deck}{_counted(carrier)}"
        yield f"{name}: {carrier.hull.at} {carrier.hull.heading}, {state}"
    for at, plane in sorted(position.planes.items()):
        load = ", armed" if plane.armed else ""
        yield f"{at}: {plane.side} plane, rank {plane.rank}{load}{_counted(plane)}"
    for torpedo in position.torpedoes:
        yield f"{torpedo.at}: {torpedo.side} torpedo, heading {torpedo.heading}{_counted(torpedo)}"


def _counted(piece: Counted) -> str:
    return "".join(
        f", {name}" if value is True else f", {name} {value}" for name, value in piece.counters
    )
