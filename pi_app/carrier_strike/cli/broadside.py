"""`broadside`: opens the table on the fleet card game, or measures its admiral."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from carrier_strike.cli import wiring
from carrier_strike.cli.options import Data, Hardware, Lan, NoBrowser, Port
from carrier_strike.cli.shell import UNREADABLE, fail
from carrier_strike.cli.table_process import run_table

if TYPE_CHECKING:
    from carrier_strike.broadside.simulation import BattleTally

Games = Annotated[
    int | None,
    typer.Option(metavar="N", help="Play N games of the admiral against random play, and stop."),
]
Seed = Annotated[
    str | None, typer.Option(metavar="S", help="The same seed plays the same games. Default: 1.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the simulation's figures as JSON.")]


def broadside(
    port: Port = wiring.PORT,
    no_browser: NoBrowser = False,
    data: Data = None,
    lan: Lan = False,
    hardware: Hardware = False,
    simulate: Games = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Play Task Force Broadside, the fleet card game."""
    if simulate is None:
        if seed is not None or as_json:
            fail("--seed and --json are for a simulation; add --simulate N", UNREADABLE)
        from carrier_strike.table.setup.host_commands import BROADSIDE, OpenExtra

        return run_table(port, no_browser, data, lan, hardware, OpenExtra(BROADSIDE))
    if simulate < 1:
        fail(f"--simulate needs 1 game or more, not {simulate}", UNREADABLE)
    if lan or hardware:
        fail("a simulation opens no table; leave out --lan and --hardware", UNREADABLE)
    from carrier_strike.broadside import simulation

    tally = simulation.simulate(simulate, "1" if seed is None else seed)
    return print(json.dumps(tally.to_json()) if as_json else _in_words(tally))


def _in_words(tally: "BattleTally") -> str:
    wins = (f"{who:<8}{won:>7}  {won / tally.games:6.1%}" for who, won in tally.wins.items())
    endings = ", ".join(f"{games} {ending}" for ending, games in tally.endings.items())
    length = f"{tally.turns / tally.games:.1f} turns on average"
    return "\n".join((f"{'games':<8}{tally.games:>7}", *wins, f"Endings: {endings}; {length}."))
