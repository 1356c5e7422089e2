"""Starts `play` as a Pi's service does, without typer, which would add a third to the wait."""

from argparse import ArgumentError, ArgumentParser
from collections.abc import Sequence
from pathlib import Path

INTERRUPTED = 130


def play_if_plain(words: Sequence[str]) -> bool:
    """Any other option, and any mistake, is left for typer to read or to explain."""
    if words[:1] != ["play"]:
        return False
    from carrier_strike.cli.table_process import run_table
    from carrier_strike.cli.wiring import PORT

    parser = ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    for flag in ("--hardware", "--lan", "--no-browser"):
        parser.add_argument(flag, action="store_true")
    parser.add_argument("--data", type=Path)
    parser.add_argument("--port", type=int, default=PORT)
    try:
        given, others = parser.parse_known_args(words[1:])
    except ArgumentError:
        return False
    if others or not 0 <= given.port < 2**16:
        return False
    try:
        run_table(**vars(given))
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None
    return True
