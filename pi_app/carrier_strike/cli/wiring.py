"""What `play` and `doctor` both set up: the database, the devices and the browser."""

import logging
import os
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from carrier_strike.cli.shell import UNREADABLE, fail
from carrier_strike.console.journal import Notes, StorageError
from carrier_strike.console.loop import Console

if TYPE_CHECKING:
    from carrier_strike.doctor.checkup import Doctor
    from carrier_strike.store.database import Database

_LOG_FORMAT = "%(levelname)s: %(message)s"
PORT = 1977


@contextmanager
def database(directory: Path) -> Iterator["Database"]:
    from carrier_strike.store.database import open_journal

    logging.basicConfig(format=_LOG_FORMAT)
    try:
        with open_journal(directory) as journal:
            if journal.warning:
                logging.warning(journal.warning)
            yield journal
    except StorageError as error:
        fail(error)


def devices(console: Console, directory: Path) -> AbstractContextManager[None]:
    from carrier_strike.devices.kit import attached
    from carrier_strike.devices.settings import SettingsError, load_settings

    try:
        return attached(console, load_settings(directory / "settings.toml"))
    except SettingsError as error:
        fail(error, UNREADABLE)


@contextmanager
def devices_and_database(console: Console, directory: Path) -> Iterator["Database"]:
    """For a table with no terminal: each fault goes to the displays, and it starts all the same."""
    from carrier_strike.devices.kit import attached
    from carrier_strike.devices.settings import settings_to_start_on
    from carrier_strike.store.lock import InUse, lock

    def alert(title: str, text: str, way_on: str) -> None:
        logging.warning(text)
        console.alert(title, text, way_on)

    logging.basicConfig(format=_LOG_FORMAT)
    try:
        with suppress(OSError):
            lock(directory).close()
    except InUse as error:
        fail(error)
    settings, fault = settings_to_start_on(directory / "settings.toml")
    with ExitStack() as stack:
        stack.enter_context(attached(console, settings))
        if fault:
            alert("Settings", fault, "Go on")
        from carrier_strike.store.database import journal_in_memory, open_journal

        try:
            journal = stack.enter_context(open_journal(directory))
        except StorageError as error:
            cause = str(error).replace(f"{directory}{os.sep}", "")
            alert("Games cannot be saved", f"{cause[0].upper()}{cause[1:]}.", "Play unsaved")
            journal = stack.enter_context(journal_in_memory())
        if journal.warning:
            alert("Stored games", journal.warning, "Go on")
        yield journal


def doctor_for(notes: Notes) -> "Doctor":
    from carrier_strike.devices.sensor_map import SENSOR_MAP, SENSORS
    from carrier_strike.doctor.checkup import Doctor

    return Doctor(notes, SENSORS, SENSOR_MAP.lights)


def announce(message: str, url: str, *, browser: bool) -> None:
    print(message, flush=True)
    if browser:
        import webbrowser

        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
