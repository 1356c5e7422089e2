"""The commands for the hall: the server, the clock and the tables."""

import gc
import logging
import re
from functools import partial
from typing import Annotated

import typer

from carrier_strike.cli import wiring
from carrier_strike.cli.options import NoBrowser, Port
from carrier_strike.cli.shell import UNREADABLE, fail
from carrier_strike.cli.tournament.input_output import (
    Board,
    EventPath,
    changing,
    columns,
    directing,
    say,
)
from carrier_strike.store.club_folder import board_journal
from carrier_strike.tournament.changes.hall import Dismiss
from carrier_strike.tournament.joining.code import PORT
from carrier_strike.tournament.rounds import PlayingPlace
from carrier_strike.tournament.seating import moved, places
from carrier_strike.tournament.timekeeping import ClockOrder, clock_change, clock_text


def serve(
    event: EventPath,
    port: Port = PORT,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let tables and phones on this network join.")
    ] = False,
    no_browser: NoBrowser = False,
    new_keys: Annotated[
        bool, typer.Option("--new-keys", help="Change the director's link and the join code.")
    ] = False,
) -> None:
    """Open the director's page and the public page, and let tables join."""
    from carrier_strike.web.common.runner import CannotListen
    from carrier_strike.web.tournament.server import Links, serve_event

    def ready(links: Links) -> None:
        gc.freeze()  # A full collection over all the libraries would hold up every page.
        message = f"The director's page is at {links.director}"
        wiring.announce(message, links.director, browser=not no_browser)
        reach = "" if lan else " Only this computer can connect; add --lan for the others."
        say([f"The public page is at {links.public}", f"Tables join with the code {links.code}"])
        say([f"Press Ctrl+C to stop. Every change is saved as it is made.{reach}"])

    logging.basicConfig(format="%(levelname)s: %(message)s")
    with directing(event) as director:
        say([director.event.settings.name])
        try:
            serve_event(
                director,
                partial(board_journal, event),
                port=port,
                lan=lan,
                new_keys=new_keys,
                ready=ready,
            )
        except CannotListen as error:
            fail(error)


def clock(
    event: EventPath,
    order: Annotated[ClockOrder | None, typer.Argument(case_sensitive=False)] = None,
    minutes: Annotated[int, typer.Option(metavar="N", help="How many to add, or to take off.")] = 5,
) -> None:
    """Start, pause or lengthen the round clock, or show it."""
    with changing(event) as session:
        if order:
            session.make(clock_change(session.event, order, minutes, session.now))
        shown = clock_text(session.event.round().clock, session.now)
    say([shown])


def tables(
    event: EventPath,
    dismiss: Annotated[
        int | None, typer.Option(metavar="N", help="Take this table out of the event.")
    ] = None,
) -> None:
    """List the tables and sets, with the game at each."""
    with changing(event) as session:
        if dismiss is not None:
            session.make(Dismiss(dismiss))
    now = session.event
    pairings = enumerate(now.current.pairings if now.current else (), 1)
    boards = {pairing.place: board for board, pairing in pairings if pairing.is_open}
    rows = [(str(place), now.kind_of(place), boards.get(place)) for place in places(now)]
    say(columns([("Place", "Kind", "Board"), *rows]) if rows else ["No table has joined."])


def seat(
    event: EventPath,
    board: Board,
    where: Annotated[
        list[str], typer.Argument(metavar="PLACE", help="table N, set N, cardboard or phones.")
    ],
) -> None:
    """Move a game to another table."""
    found = re.fullmatch(r"(table|set) ?([0-9]{1,6})|cardboard|phones", " ".join(where).lower())
    if not found:
        fail('the place is "table N", "set N", "cardboard" or "phones"', UNREADABLE)
    with changing(event) as session:
        place = PlayingPlace(int(found[2] or 0), found[1] == "table", hosted=found[0] == "phones")
        session.make(moved(session.event, session.event.meeting_on(board), place, session.now))
