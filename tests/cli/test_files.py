import codecs
import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from carrier_strike.cli.commands import app
from carrier_strike.referee.record import replay
from carrier_strike.rules.position import Phase
from carrier_strike.rules.position_json import position_json
from carrier_strike.text.decoding import MAX_FILE_BYTES

CASES = Path(__file__).parents[1] / "cases"


def run(*arguments, stdin=None):
    return CliRunner().invoke(app, list(map(str, arguments)), stdin, catch_exceptions=False)


def cases(pattern):
    return pytest.mark.parametrize("case", sorted(CASES.glob(pattern)), ids=lambda case: case.stem)


@cases("legal/*.record")
def test_a_legal_record_gives_its_position(case):
    result = run("replay", case, "--json")
    assert result.exit_code == 0
    assert json.loads(result.stdout) == json.loads(case.with_suffix(".json").read_text())


@cases("illegal/*.record")
def test_an_illegal_record_names_its_last_line_and_the_rule(case):
    result = run("replay", case, "--json")
    last, rule = len(case.read_text().splitlines()), case.stem.split("-")[0][1:]
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith(f"line {last}: rule {rule}: ")


def after_each_turn(record):
    positions = (game.position for game in replay(record.split("\n")).game.forward())
    between = (Phase.CHOOSING, Phase.OVER)
    return [position_json(position) for position in positions if position.phase in between]


@cases("traces/*.trace")
def test_a_trace_gives_the_same_position_as_its_record_after_every_turn(case):
    result = run("trace", case)
    assert result.exit_code == 0
    assert after_each_turn(result.stdout) == after_each_turn(
        case.with_suffix(".record").read_text()
    )
    marked = [n for n, line in enumerate(case.read_text().split("\n"), 1) if "# refused" in line]
    assert [int(line.split(":")[0][5:]) for line in result.stderr.splitlines()] == marked


AS_SAVED = {
    "upper case": lambda text: text.upper().encode(),
    "lower case": lambda text: text.lower().encode(),
    "CRLF with a mark": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian UTF-16": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "stray spaces": lambda text: text.replace(" ", " \t\xa0").replace("\n", "  \n\n\t").encode(),
}


@pytest.mark.parametrize("saved", AS_SAVED)
@pytest.mark.parametrize(
    ("command", "file"), [("replay", "legal/dogfight.record"), ("trace", "traces/tidy.trace")]
)
def test_a_file_reads_the_same_however_it_was_saved(command, file, saved):
    result = run(command, "-", stdin=AS_SAVED[saved]((CASES / file).read_text()))
    assert (result.exit_code, result.stdout) == (0, run(command, CASES / file).stdout)


@pytest.mark.parametrize("command", ["replay", "trace"])
@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"\n\nbanana", "line 3: "),
        (b"\n# caf\xe9", "line 2: this is not UTF-8"),
        (b"\n" * (MAX_FILE_BYTES + 1), "larger than the limit"),
    ],
    ids=["nonsense", "Latin-1", "huge"],
)
def test_what_cannot_be_read_exits_2_with_the_cause(command, data, words):
    result = run(command, "-", stdin=data)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_a_missing_file_is_named(tmp_path):
    result = run("replay", tmp_path / "gone.record")
    assert result.exit_code == 2
    assert "gone.record: No such file" in result.stderr


def test_without_json_the_position_is_told_in_words():
    told = run("replay", CASES / "legal" / "roll-of-six.record").stdout
    assert "Red to play, with 0 points left" in told
    assert "D6: red plane, rank 3, armed" in told


def test_an_empty_file_is_a_game_not_begun_and_is_pointed_out():
    result = run("replay", "-", "--json", stdin=b"")
    assert (result.exit_code, json.loads(result.stdout)["planes"]) == (0, {})
    assert "empty" in result.stderr
