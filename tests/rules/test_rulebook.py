import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from carrier_strike.cli.commands import app
from carrier_strike.console.font import TEXT
from carrier_strike.rules.pieces import Hull
from carrier_strike.rules.refusal import Rule
from carrier_strike.rules.rulebook import bound, entry, rulebook
from carrier_strike.rules.ruleset import _HOUSE_RULES
from carrier_strike.rules.sea import SEA, Heading

HEXES = {str(at): at for at in SEA}
LINES_UNDER_A_TITLE = 5


def rules(*arguments, columns=80):
    return CliRunner().invoke(
        app, ["rules", *arguments], env={"COLUMNS": str(columns)}, catch_exceptions=False
    )


def test_the_numbers_have_no_gaps_and_cover_every_refusal():
    numbers = [each.number for chapter in rulebook().chapters for each in chapter.entries]
    assert numbers == list(range(1, len(numbers) + 1))
    assert set(Rule) <= set(numbers)


def test_every_house_rule_is_in_the_book_and_changes_a_rule_of_it():
    book = rulebook()
    assert {each.word for each in book.house_rules} == set(_HOUSE_RULES)
    assert {each.changes for each in book.house_rules} <= set(book.entries)


@pytest.mark.parametrize("number", rulebook().entries)
def test_a_rule_in_plain_words_fits_a_display_and_has_no_marks(number):
    plain = entry(number).plain
    assert len(TEXT.wrap(plain)) <= LINES_UNDER_A_TITLE
    assert plain.isascii()
    assert not re.search(r"\([SOD]\)|[*`|]", plain)


def test_the_examples_agree_with_the_sea():
    (_, *headings), *rows = entry(2).blocks[1]
    for at, *around in rows:
        assert around == [str(HEXES[at].step(Heading[name])) for name in headings]
    hull = Hull(HEXES["D3"], Heading.N)
    front, rear = (", ".join(sorted(map(str, fan))) for fan in (hull.front, hull.rear))
    assert f"at D3 heading N, they are {front} and {rear}." in entry(3).blocks[0]


def test_a_file_of_its_own_adds_rules_after_the_others():
    page = '[[chapter]]\ntitle="{}"\n[[chapter.rule]]\nnumber={}\ntitle="T"\nplain="P"\ntext="X"'
    book = bound([page.format("Weather", 25), page.format("The table", 1)])
    assert [chapter.title for chapter in book.chapters] == ["The table", "Weather"]
    assert book.look_up("R25").blocks == ("X",)


def test_the_manual_is_the_rulebook():
    manual = Path(__file__).parents[2] / "docs" / "rules.md"
    advice = "run: carrier-strike rules --markdown > docs/rules.md"
    assert manual.read_text(encoding="utf-8") == rules("--markdown").stdout, advice


@pytest.mark.parametrize("columns", [41, 60, 80])
def test_the_whole_book_fits_the_terminal_and_loses_no_word(columns):
    printed = rules(columns=columns).stdout
    assert max(map(len, printed.splitlines())) < columns
    assert re.findall(r"^Rule (\d+)\.", printed, re.M) == list(map(str, rulebook().entries))
    assert "torpedoes=own-turn" in printed
    for row in entry(23).blocks[1]:
        assert set(re.findall(r"\w+", " ".join(row))) <= set(re.findall(r"\w+", printed))


@pytest.mark.parametrize("asked", ["15", "R15", "r15", "rule 15"])
def test_one_rule_is_printed_alone(asked):
    printed = rules(asked).stdout
    assert printed.startswith("Rule 15. Drop (free)\n")
    assert "exactly 6 away (S)" in " ".join(printed.split())
    assert printed.count("Rule ") == 1


@pytest.mark.parametrize("asked", ["quiet", "quiet=N", "QUIET=12"])
def test_a_house_rule_is_found_by_its_word(asked):
    assert rules(asked).stdout.startswith("quiet=N (changes rule 23)\n")


def test_a_rule_comes_with_the_house_rule_that_changes_it():
    assert "fight=exact" in rules("18").stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["0"], "the rules run from 1 to"),
        (["R999"], "there is no rule 999"),
        (["9" * 5000], "give a number from 1 to"),
        (["plains=8"], 'did you mean "planes"?'),
        ([""], "planes=8"),
        (["15", "--markdown"], "whole book"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_rule_that_does_not_exist_is_explained(arguments, words):
    result = rules(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr
