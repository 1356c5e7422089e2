"""`play` and `learn`: the commands that open the table."""

import re
from pathlib import Path
from typing import Annotated

import typer

from carrier_strike.cli import wiring
from carrier_strike.cli.options import Data, Hardware, Lan, NoBrowser, Port
from carrier_strike.cli.shell import UNREADABLE, data_directory, fail
from carrier_strike.cli.table_process import run_table
from carrier_strike.console.inputs import Input


def play(
    port: Port = wiring.PORT,
    no_browser: NoBrowser = False,
    data: Data = None,
    lan: Lan = False,
    hardware: Hardware = False,
    join: Annotated[str | None, typer.Option(metavar="CODE", help="Join a tournament.")] = None,
    scenario: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Start a battle: its title, or a scenario's file."),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The https address of a proxy or tunnel to this table."),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=COMMAND", help="Offer another program as an opponent."),
    ] = None,
) -> None:
    """Open the table, and resume the game that was on it."""
    if scenario is not None and join is not None:
        fail("an event chooses its own games, so give --join or --scenario, not both", UNREADABLE)
    opening = None if scenario is None else _start_of(scenario, data_directory(data))
    run_table(
        port,
        no_browser,
        data,
        lan,
        hardware,
        opening,
        join=join,
        public_url=_origin_of(public_url),
        bot=bot,
    )


def _origin_of(url: str | None) -> str | None:
    """As a browser writes it."""
    if url is None:
        return None
    found = re.fullmatch(r"(https://[a-z0-9.-]+)(?::443|(:\d{1,5}))?/?", url.strip().lower())
    if not found:
        fail("--public-url must be like https://example.org, with no path after it", UNREADABLE)
    return found[1] + (found[2] or "")


def _start_of(scenario: str, directory: Path) -> Input:
    from carrier_strike.modules.shelf import scenario_called
    from carrier_strike.table.setup.host_commands import StartGame
    from carrier_strike.table.setup.options import GameOptions

    try:
        return StartGame(GameOptions().fighting(scenario_called(scenario, directory)))
    except ValueError as error:
        fail(f"--scenario: {error}", UNREADABLE)


def learn(
    name: Annotated[str | None, typer.Option(help="Whose progress to keep.")] = None,
    port: Port = wiring.PORT,
    no_browser: NoBrowser = False,
    data: Data = None,
    lan: Lan = False,
    hardware: Hardware = False,
) -> None:
    """Open the table on the lessons."""
    from carrier_strike.table.setup.host_commands import LEARN, OpenExtra
    from carrier_strike.table.setup.options import read_name

    try:
        learner = read_name(name or "")
    except ValueError as error:
        fail(error, UNREADABLE)
    run_table(port, no_browser, data, lan, hardware, OpenExtra(LEARN), learner=learner)
