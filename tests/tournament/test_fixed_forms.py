import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from carrier_strike.cli.commands import app
from tests.tournament.chess_files import trf
from tests.tournament.organiser import Organiser


def typed(line):
    result = CliRunner().invoke(app, ["tournament", *line.split()], catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result.stdout


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "players.csv").write_text("Name\nZoë\nBo\nCy\n", encoding="utf-8")


@pytest.mark.parametrize(
    ("event", "system", "pairs", "winner"),
    [
        ("friday", "swiss --rounds 2", [[1, 2], [3, None]], "Bo"),
        ("new/folder/friday.db", "round-robin", [[2, 3], [1, None]], "Cy"),
        ("50%?#é.sqlite", "knockout", [[2, 3], [1, None]], "Cy"),
    ],
)
def test_new_pair_result_and_standings_need_no_step_between(tmp_path, event, system, pairs, winner):
    typed(f"new {event} --players players.csv --system {system}")
    assert json.loads(typed(f"pair {event} --json")) == {"round": 1, "pairs": pairs}
    typed(f"result {event} 1 yellow")
    rows = json.loads(typed(f"standings {event} --json"))["standings"]
    assert [row["rank"] for row in rows] == [1, 2, 3]
    assert {row["name"]: row["points"] for row in rows}[winner] == 1
    files = {each for each in tmp_path.rglob("*") if each.is_file()}
    assert files == {tmp_path / event, tmp_path / "players.csv"}


def test_import_then_pair_carries_on(tmp_path):
    (tmp_path / "old.TRF").write_text(trf(["3w1", "4b1", "1b0", "2w0"], "XXR 3"))
    typed("import friday old.TRF")
    assert json.loads(typed("pair friday --json")) == {"round": 2, "pairs": [[2, 1], [3, 4]]}


def test_accents_get_through_a_terminal_that_knows_only_ascii():
    typed("new friday --players players.csv")
    command = [sys.executable, "-m", "carrier_strike", "tournament", "standings", "friday"]
    plain = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert "Zoë" in subprocess.run(command, env=plain, capture_output=True).stdout.decode()


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("pair", 1, "no result on boards 1 and 2"),
        ("result 0 red", 1, "there is no board 0"),
        ("result 4 red", 1, "round 1 has 3 boards"),
        ("result 3 red", 1, "the bye of Ed (5)"),
        ("result 1 blue", 2, "'blue' is not one of"),
        ("result 1 red --round 2", 1, "there is no round 2"),
        ("result 1 red --hits 9-0", 1, "from 0 to 4 hits"),
        ("result 1 red --planes many", 2, "such as 4-1"),
        ("withdraw Zed", 1, 'no player called "Zed"'),
        ("withdraw 1 99", 1, "there is no player 99"),
        ("remove Ada", 1, "can only be withdrawn"),
        ("add ' '", 1, "needs a name"),
        ("add Zed --rating 10000", 1, "from 0 to 9999"),
        ("add Sharks --member Zed", 1, "exactly two members"),
        ("add --players nowhere.csv", 2, "cannot read nowhere.csv"),
        ("bye Ada --round 1", 1, "already paired in round 1"),
        ("bye Ada --round 9", 1, "rounds are 1 to 3"),
        ("swap Ada Ada", 1, "two different players"),
        ("match Ada Ed", 1, "already has a game"),
        ("set --system knockout", 1, "cannot change once a round is paired"),
        ("set --rounds 0", 1, "rounds: give a whole number"),
        ("set --points '0 1 2'", 1, "a win must be worth the most"),
        ("set --points lots", 1, "as in"),
        ("set --tie-breaks height", 1, '"height" is not one of'),
        ("set --rules cheating", 1, "cheating"),
        ("undo 99", 1, "there is no change 99"),
        ("undo 1", 1, "not one that can be undone"),
        ("export", 2, "give --format"),
        ("export --format csv --output night", 1, "overwrite the event itself"),
        ("export --output nowhere/night.csv", 1, "cannot write"),
        ("new --players players.csv", 1, "already exists"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(organiser, line, status, cause):
    organiser.starts(5)
    organiser.pairs("--by-hand '1-3 4-2 5'")
    assert cause in organiser.is_refused(line, status)


@pytest.mark.parametrize("line", ["pair", "standings", "result 1 red", "log"])
def test_a_mistyped_event_is_not_created(tmp_path, line):
    assert "there is no event at" in Organiser(tmp_path / "fryday").is_refused(line)
