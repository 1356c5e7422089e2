"""`doctor`: the check-up, from the command line."""

import logging
import signal
import threading
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from carrier_strike.cli import wiring
from carrier_strike.cli.options import Data, NoBrowser, Port
from carrier_strike.cli.shell import REFUSED, UNREADABLE, data_directory, fail
from carrier_strike.console.loop import Console
from carrier_strike.doctor.findings import Verdict
from carrier_strike.store.database import Database

if TYPE_CHECKING:
    from carrier_strike.doctor.checkup import Doctor

BOARD_WAIT_S = 6
"""Opening its port restarts the Nano, and its bootloader takes a second or two."""

Mask = Annotated[list[str] | None, typer.Option(metavar="SENSOR", help="Ignore it, and exit.")]
Unmask = Annotated[list[str] | None, typer.Option(metavar="SENSOR", help="Use it, and exit.")]
Lan = Annotated[bool, typer.Option("--lan", help="Let the host open it from this network.")]


def doctor(
    mask: Mask = None,
    unmask: Unmask = None,
    port: Port = wiring.PORT,
    no_browser: NoBrowser = False,
    data: Data = None,
    lan: Lan = False,
) -> None:
    """Check the buttons, displays, link, firmware, sensors and lights."""
    directory = data_directory(data)
    with wiring.database(directory) as journal:
        checkup = wiring.doctor_for(journal)
        if mask or unmask:
            return _change_masks(checkup, mask or [], unmask or [])
        logging.getLogger("carrier_strike.devices").setLevel(logging.ERROR)
        console = Console(checkup)
        with wiring.devices(console, directory), suppress(KeyboardInterrupt):
            if _anything_answers(console, checkup):
                _examine(console, journal, port, lan=lan, browser=not no_browser)
    findings = checkup.findings()
    for finding in sorted(findings, key=lambda finding: list(Verdict).index(finding.state)):
        print(f"{finding.state:<10}{finding.part}: {finding.detail}")
    raise typer.Exit(REFUSED if any(each.state is Verdict.FAULT for each in findings) else 0)


def _change_masks(checkup: "Doctor", mask: list[str], unmask: list[str]) -> None:
    for names, change, done in ((mask, checkup.mask, "masked"), (unmask, checkup.unmask, "in use")):
        for name in names:
            try:
                change(name)
            except ValueError as error:
                fail(error, UNREADABLE)
            print(f"{name.strip().upper()} is {done}.")


def _anything_answers(console: Console, checkup: "Doctor") -> bool:
    """With no board and no buttons, there is nothing for a person to try."""
    deadline = time.monotonic() + BOARD_WAIT_S
    while True:
        console.drain()
        states = {finding.part: finding.state for finding in checkup.findings()}
        if states["board"] is not Verdict.UNCHECKED or time.monotonic() > deadline:
            return states["board"] is Verdict.OK or states.get("buttons") is not Verdict.FAULT
        time.sleep(0.05)


def _examine(console: Console, journal: Database, port: int, *, lan: bool, browser: bool) -> None:
    from carrier_strike.table.archive import Archive
    from carrier_strike.web.common.runner import CannotListen
    from carrier_strike.web.table.server import serve

    served = threading.Event()

    def run_until_left() -> None:
        console.run()
        if not served.is_set():
            signal.raise_signal(signal.SIGINT)

    def ready(url: str) -> None:
        checking.start()
        message = f"Follow the displays, or open {url}\nLeave by the menu, or with Ctrl+C."
        wiring.announce(message, url, browser=browser)

    checking = threading.Thread(target=run_until_left, name="console", daemon=True)
    try:
        serve(console, Archive(journal), journal, port=port, lan=lan, ready=ready)
    except CannotListen as error:
        fail(error)
    finally:
        served.set()
        console.stop()
        if checking.is_alive():
            checking.join()
