"""Runs a table. Each part is imported only once the displays have shown all that they can."""

import gc
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

from carrier_strike.cli import wiring
from carrier_strike.cli.shell import UNREADABLE, data_directory, fail
from carrier_strike.console.inputs import Input
from carrier_strike.console.interruptions import Splash
from carrier_strike.console.loop import Console
from carrier_strike.console.thinking import Workers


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
    if hardware:
        # The board's thread would otherwise wait 5 ms for each turn, while the screens are drawn.
        sys.setswitchinterval(0.0002)
    directory, console = data_directory(data), Console(Splash())
    store = (
        wiring.devices_and_database(console, directory) if hardware else wiring.database(directory)
    )
    with store as journal, ExitStack() as stack:
        from carrier_strike.cli.event_link import event_link
        from carrier_strike.cli.extras import extras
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


def _bots(directory: Path, given: list[str]) -> tuple[dict[str, tuple[str, ...]], str | None]:
    """A fault in the file is for the displays, since a Pi has no terminal."""
    from carrier_strike.table.setup.bots import bots_named

    try:
        return bots_named(directory, given), None
    except ValueError as error:
        if given:
            fail(error, UNREADABLE)
        return {}, str(error)
