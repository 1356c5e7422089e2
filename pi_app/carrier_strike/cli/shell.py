"""What the commands share: the data directory, printing, and how they fail."""

import sys
from pathlib import Path
from typing import NoReturn

import platformdirs

REFUSED, UNREADABLE = 1, 2


def data_directory(chosen: Path | None) -> Path:
    return chosen.expanduser() if chosen else platformdirs.user_data_path("carrier-strike", False)


def put_file(text: str) -> None:
    """Records and traces are UTF-8, whatever the terminal speaks."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())


def complain(message: object) -> None:
    print(message, file=sys.stderr)


def fail(message: object, status: int = REFUSED) -> NoReturn:
    complain(message)
    raise SystemExit(status)
