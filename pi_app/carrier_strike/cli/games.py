"""`games` and `export`: the commands that read stored games. They work while a table is running."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from carrier_strike.cli.options import Data
from carrier_strike.cli.shell import data_directory, fail, put_file
from carrier_strike.console.journal import Journal, StorageError
from carrier_strike.rules.pieces import Side
from carrier_strike.store.database import open_journal
from carrier_strike.table.session.stored_games import NoSuchGame, readable_games
from carrier_strike.text.wording import count


@contextmanager
def _journal(data: Path | None) -> Iterator[Journal]:
    if data and not os.path.isdir(data_directory(data)):  # noqa: PTH112 (it never raises)
        fail(f"there is no folder {data}")
    try:
        with open_journal(data_directory(data), read_only=True) as journal:
            yield journal
    except (StorageError, NoSuchGame) as error:
        fail(error)


def games(data: Data = None) -> None:
    """List the stored games, newest first."""
    with _journal(data) as journal:
        stored = readable_games(journal)
    for game in stored:
        teams = (" and ".join(game.header.options.players(side).values()) for side in Side)
        state = f"{game.summary.result or 'Unfinished'}, {count(game.summary.turns, 'turn')}"
        put_file(f"{game.number:>4}  {game.started[:10]}  {' v '.join(teams)}  {state}\n")
    if not stored:
        print("No games are stored yet.")


def export(
    game: Annotated[int, typer.Argument(metavar="GAME", help="Its number, as `games` lists it.")],
    trace: Annotated[bool, typer.Option("--trace", help="Print its trace instead.")] = False,
    reveal: Annotated[
        bool, typer.Option("--reveal", help="Show secrets even though the game is not over.")
    ] = False,
    data: Data = None,
) -> None:
    """Print a stored game's record."""
    from carrier_strike.table.archive import Archive, Sealed

    with _journal(data) as journal:
        archive = Archive(journal, unsealed=reveal)
        try:
            put_file(archive.trace(game) if trace else archive.record(game))
        except Sealed as error:
            fail(f"{error} Add --reveal to export it anyway.")
