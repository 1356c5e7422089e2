"""`play`: the command that runs the table.

The server and the device libraries are imported late, so that the other commands start fast.
"""

import gc
import re
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from carrier_strike.cli import wiring
from carrier_strike.cli.shell import UNREADABLE, Data, data_directory, fail
from carrier_strike.console.inputs import Input
from carrier_strike.console.interruptions import Splash
from carrier_strike.console.loop import Console
from carrier_strike.console.thinking import Workers

Lan = Annotated[bool, typer.Option("--lan", help="Let phones on this network join.")]
Hardware = Annotated[
    bool, typer.Option("--hardware", help="Use the real buttons, displays and sensor board.")
]


def play(
    port: wiring.Port = wiring.PORT,
    no_browser: wiring.NoBrowser = False,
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


def _bots(directory: Path, given: list[str]) -> tuple[dict[str, tuple[str, ...]], str | None]:
    """A fault in the file is for the displays, since a Pi has no terminal."""
    from carrier_strike.table.setup.bots import bots_named

    try:
        return bots_named(directory, given), None
    except ValueError as error:
        if given:
            fail(error, UNREADABLE)
        return {}, str(error)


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
    port: wiring.Port = wiring.PORT,
    no_browser: wiring.NoBrowser = False,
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


def run_table(
    port: int,
    no_browser: bool,
    data: Path | None,
    lan: bool,
    hardware: bool,
    opening: Input | None = None,
    learner: str | None = None,
    join: str | None = None,
    public_url: str | None = None,
    bot: list[str] | None = None,
) -> None:
    """`opening` is the host's first order."""
    gc.disable()  # Loading makes no garbage, and looking for some takes a tenth of the time.
    directory, console = data_directory(data), Console(Splash())
    store = (
        wiring.devices_and_database(console, directory) if hardware else wiring.database(directory)
    )
    with store as journal, ExitStack() as stack:
        from carrier_strike.cli.extras import extras
        from carrier_strike.cli.tournament.table import event_link
        from carrier_strike.cli.upkeep import looked_after
        from carrier_strike.modules.shelf import shelf
        from carrier_strike.table.lobby import Lobby
        from carrier_strike.table.session.stored_games import AWAY_AT
        from carrier_strike.table.setup.host_commands import OpenExtra, PutAside
        from carrier_strike.table.side_clocks import SideClocks

        upkeep = stack.enter_context(looked_after(console, journal, directory))
        menu = extras(journal, lambda: tournament(), learner, hardware=hardware, upkeep=upkeep)
        workers = stack.enter_context(closing(Workers()))
        scenarios = partial(shelf, directory)
        bots, fault = _bots(directory, bot or [])
        lobby = Lobby(
            journal,
            extras=menu,
            warning=journal.warning or fault,
            thinker=workers,
            shelf=scenarios,
            bots=bots,
        )
        stack.callback(lobby.close)
        console.begin(SideClocks(lobby, journal), way_out=PutAside())
        tournament = stack.enter_context(
            event_link(
                journal,
                console.post,
                sensors=lambda: lobby.devices.board != "virtual",
                join=join,
            )
        )
        if not (opening or join) and (away_at := journal.recall(AWAY_AT)):
            opening = OpenExtra(away_at)
        if opening:
            console.post(opening)
        console.drain()
        gc.freeze()
        gc.enable()
        stack.enter_context(_running(console))

        # By now the displays show the game, and the slowest import can follow.
        from carrier_strike.cli.tournament.club import club_pages
        from carrier_strike.table.archive import Archive
        from carrier_strike.web.common.runner import CannotListen
        from carrier_strike.web.table.server import serve

        def ready(url: str) -> None:
            gc.freeze()  # A full collection over all the libraries would hold up a move.
            wiring.announce(f"The table is open at {url}", url, browser=not no_browser)
            saving = "The game is saved as you play" if journal.is_on_disk else "Nothing is saved"
            print(f"Press Ctrl+C to close it. {saving}.", flush=True)

        try:
            archive = Archive(journal, thinker=workers, shelf=scenarios, bots=list(bots))
            events = stack.enter_context(club_pages(directory, journal))
            serve(
                console,
                archive,
                journal,
                port=port,
                lan=lan,
                ready=ready,
                public_url=public_url,
                events=events,
                upkeep=upkeep,
            )
        except CannotListen as error:
            fail(error)


@contextmanager
def _running(console: Console) -> Iterator[None]:
    thread = threading.Thread(target=console.run, name="console", daemon=True)
    thread.start()
    try:
        yield
    finally:
        console.stop()
        thread.join()
