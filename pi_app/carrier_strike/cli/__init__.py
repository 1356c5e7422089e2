"""The command line, and the wiring of each command."""

import gc
import sys


def main() -> None:
    gc.disable()  # Loading makes no garbage, and looking for some takes a tenth of the time.
    from carrier_strike.cli.plain_start import play_if_plain

    if not play_if_plain(sys.argv[1:]):
        from carrier_strike.cli.commands import app

        gc.enable()
        app(prog_name="carrier-strike")
