"""What someone who must find a fault needs to know, with no secret of a game that is still on."""

import logging
import platform
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from carrier_strike.console.inputs import Health
from carrier_strike.console.journal import StorageError
from carrier_strike.table.session.stored_games import NoSuchGame
from carrier_strike.text.version import version_line

if TYPE_CHECKING:
    from carrier_strike.table.archive import Archive


class RecentFaults(logging.Handler):
    """Keeps where each was logged and raised. Their words may quote a rank, so are not kept."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.entries: deque[str] = deque(maxlen=50)

    def emit(self, record: logging.LogRecord) -> None:
        when = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(record.created))
        lines = [f"{when} {record.levelname} in {record.name}, line {record.lineno}"]
        if record.exc_info and (error := record.exc_info[1]):
            lines += [
                f"  {'/'.join(Path(call.filename).parts[-3:])}:{call.lineno} {call.name}"
                for call in traceback.extract_tb(error.__traceback__)
            ]
            lines.append(f"  {type(error).__name__}")
        self.entries.append("\n".join(lines))


def fault_report(
    archive: "Archive", parts: Iterable[Health], settings: str, faults: RecentFaults
) -> str:
    sections = {
        "Program": f"{version_line()}\nPython {platform.python_version()}, {platform.platform()}",
        "Parts": "\n".join(
            f"{'ok' if part.working else 'FAULT'} {part.part}: {part.detail}" for part in parts
        ),
        "Faults since the start": "\n".join(list(faults.entries)),
        "Settings": settings,
        "The newest game, as a spectator sees it": _of_newest(archive, archive.record, over=False),
        "The trace of the newest finished game": _of_newest(archive, archive.trace, over=True),
    }
    return "\n".join(f"## {name}\n{text.strip() or 'None.'}\n" for name, text in sections.items())


def _of_newest(archive: "Archive", read: Callable[[int], str], over: bool) -> str:
    try:
        numbers = (game["number"] for game in archive.games() if game["finished"] or not over)
        number = next(numbers, None)
        return read(number) if isinstance(number, int) else ""
    except (StorageError, NoSuchGame) as error:
        return f"It cannot be read ({type(error).__name__})."
