"""A command loads only what it needs. Each runs in a new Python, which then lists its modules."""

import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from carrier_strike.cli.commands import COMMANDS, app

CASES = Path(__file__).parents[1] / "cases"
LISTING = """
import atexit, sys
atexit.register(lambda: print("\\n", *sys.modules, file=sys.stderr))
from carrier_strike.__main__ import main
main()
"""
NEEDED_BY_FEW = {
    "server": ("carrier_strike.web", "starlette", "uvicorn"),
    "devices": ("carrier_strike.devices", "carrier_strike.doctor", "gpiozero", "luma", "serial"),
    "displays": ("PIL", "carrier_strike.screens"),
    "tournament": ("carrier_strike.tournament", "gacrux", "networkx", "openpyxl", "openskill"),
    "captain": ("carrier_strike.captain",),
    "broadside": ("carrier_strike.broadside",),
    "lessons": ("carrier_strike.teaching",),
    "sensing": ("carrier_strike.sensing",),
    "referee": ("carrier_strike.referee", "statemachine"),
    "database": ("sqlite3",),
    "fakes": ("carrier_strike.simulated",),
}


def loaded(*words):
    command = [sys.executable, "-c", LISTING, *map(str, words)]
    done = subprocess.run(command, input="", capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return set(done.stderr.splitlines()[-1].split())


def test_the_version_loads_no_command_and_no_library():
    modules = loaded("--version")
    assert "typer" not in modules
    assert {name for name in modules if name.startswith("carrier_strike.")} == {
        "carrier_strike.__main__",
        "carrier_strike.text",
        "carrier_strike.text.version",
    }


@pytest.mark.parametrize(
    ("words", "needs"),
    [
        (["rules", "15"], set()),
        (["replay", CASES / "legal/landing.record"], {"referee"}),
        (["trace", "-"], {"referee", "sensing"}),
        (["games", "--data", "."], {"database", "referee"}),
        (["captain", "--side", "red"], {"captain", "referee"}),
        (["broadside", "--simulate", "1"], {"broadside"}),
        (["flash", "--help"], set()),
        (["tournament", "suggest", "--help"], {"tournament", "database", "referee"}),
    ],
    ids=lambda each: each[0] if isinstance(each, list) else "",
)
def test_a_command_loads_nothing_that_only_another_needs(words, needs, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    modules = loaded(*words)
    unneeded = {name for part in NEEDED_BY_FEW.keys() - needs for name in NEEDED_BY_FEW[part]}
    assert not modules & unneeded


def test_help_lists_every_command_and_a_slip_is_corrected():
    listed = CliRunner().invoke(app, ["--help"]).output.partition("Commands:")[2]
    assert [line.split()[0] for line in listed.strip().splitlines()] == list(COMMANDS)
    assert "Did you mean 'replay'" in CliRunner().invoke(app, ["repaly"]).output
