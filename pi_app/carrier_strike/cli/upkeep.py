"""Gathers what looks after a table: Wi-Fi, the host's code, backups, fault report, firmware."""

import logging
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from carrier_strike.console.journal import Notes, StorageError
from carrier_strike.console.loop import Console
from carrier_strike.devices.network_keeper import NetworkKeeper
from carrier_strike.devices.network_manager import NetworkManager
from carrier_strike.store.database import Database
from carrier_strike.table.setup.host_commands import OpenExtra
from carrier_strike.table.upkeep.fault_report import RecentFaults, fault_report
from carrier_strike.table.upkeep.host_code import HostCode, random_letters
from carrier_strike.table.upkeep.network import Key
from carrier_strike.table.upkeep.phone_link import CONNECT_A_PHONE
from carrier_strike.table.upkeep.services import Upkeep

KEEPS_WIFI = "CARRIER_STRIKE_KEEPS_WIFI"
"""The Pi's service sets it to "yes". No other computer's Wi-Fi is the table's to change."""
OWN_NETWORK = "own network"
LINK_LETS_GO_SECONDS = 5


@contextmanager
def looked_after(console: Console, journal: Database, directory: Path) -> Iterator[Upkeep]:
    def backup() -> str:
        from carrier_strike.cli.backups import backup_of

        return backup_of(journal, directory)

    def restore(text: str) -> str:
        from carrier_strike.cli.backups import restore

        return restore(journal, directory, text)

    def report() -> str:
        from carrier_strike.cli.backups import SETTINGS, text_of
        from carrier_strike.table.archive import Archive

        settings = text_of(directory / SETTINGS) or ""
        return fault_report(Archive(journal), console.health(), settings, faults)

    def show_the_way_in() -> None:
        if console.frame.activity == "home":
            console.post(OpenExtra(CONNECT_A_PHONE))

    faults, network = RecentFaults(), None
    with ExitStack() as stack:
        logging.getLogger().addHandler(faults)
        stack.callback(logging.getLogger().removeHandler, faults)
        if os.environ.get(KEEPS_WIFI) == "yes":
            network = NetworkKeeper(NetworkManager(), own_key(journal), show_the_way_in)
            stack.enter_context(network.running())
        yield Upkeep(HostCode(), network, backup, restore, report, partial(_flash, directory))


def _flash(directory: Path) -> str | None:
    from carrier_strike.devices.bootloader import FlashFault, find_avrdude, find_nano, load_firmware
    from carrier_strike.devices.settings import settings_to_start_on

    settings, _ = settings_to_start_on(directory / "settings.toml")
    try:
        nano = find_nano(settings.board.port, by="board.port in settings")
        load_firmware(find_avrdude(), nano, logging.info, wait=LINK_LETS_GO_SECONDS)
    except FlashFault as fault:
        logging.warning("%s", fault)
        return str(fault).partition("\n")[0]
    return None


def own_key(notes: Notes) -> Key:
    """Made once for each table, so that a phone which has joined it joins again by itself."""
    with suppress(StorageError):
        if kept := notes.recall(OWN_NETWORK):
            return Key(*kept.split())
    key = Key(f"Strike-{random_letters(3)}", random_letters(10))
    with suppress(StorageError):
        notes.remember(OWN_NETWORK, f"{key.name} {key.password}")
    return key
