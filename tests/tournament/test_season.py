import json

import pytest

from tests.tournament.organiser import Organiser, run


@pytest.fixture
def nights(tmp_path):
    """Ada scores 2, 1 and, as A. Lovelace, 2."""
    lists = ["Ada Lovelace\nBo\nCy", "BO\nlovelace, ada\nCy", "A. Lovelace\nBo & Cy\nDi\nNever"]
    for number, names in enumerate(lists):
        night = Organiser(tmp_path / f"night {number}")
        night.starts(f"Name\n{names}", "--system round-robin")
        night.does(*["withdraw Never"] * (number == 2), "set")
        night.plays(3)
    return [tmp_path / f"night {number}" for number in range(3)]


def table(*arguments):
    rows = json.loads(run("season", *arguments, "--json").out)["standings"]
    return [(row["name"], row["points"], row["events"]) for row in rows]


def test_a_season_sums_every_night_once(nights):
    rows = json.loads(run("season", *nights, nights[0], "--json").out)["standings"]
    assert rows[0] == {"rank": 1, "name": "Bo", "points": 4, "events": 3}
    assert [(row["points"], row["events"]) for row in rows[1:]] == [(3, 2), (2, 1), (1, 3), (0, 1)]


def test_a_member_keeps_the_spelling_of_their_first_night(nights):
    assert {"Ada Lovelace", "Bo"} <= {name for name, *_ in table(*nights[:2])}


def test_two_spellings_are_merged_in_the_season_and_the_ratings(nights, tmp_path):
    file = tmp_path / "members.csv"
    assert run("members", file, *nights, "--merge", "a lovelace", "ada lovelace").status == 0
    assert table(*nights, "--members", file)[0] == ("Ada Lovelace", 5, 3)
    assert [row[1] for row in table(*nights, "--members", file, "--best", 2)] == [4, 3, 1, 0]
    rated = json.loads(run("ratings", *nights, "--members", file, "--history", "--json").out)
    ada = next(each for each in rated["ratings"] if each["name"] == "Ada Lovelace")
    assert [night["event"] for night in ada["history"]] == ["night 0", "night 1", "night 2"]
    assert ada["history"][-1]["rating"] == ada["rating"]
    assert run("members", file, "--separate", "A. Lovelace").status == 0
    assert table(*nights, "--members", file)[0][0] == "Bo"
    assert "no member called" in run("members", file, "--merge", "Zed", "Bo").err


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Name\nAda", "needs the headings"), ("Name;Also written\nA;X\nB;x", "more than one member")],
)
def test_a_faulty_list_of_members_names_the_fault(organiser, tmp_path, text, cause):
    organiser.starts(2)
    assert cause in organiser.is_refused(f"season --members {organiser.file(text, 'csv')}", 2)


def test_namesakes_on_one_night_are_listed_apart(organiser):
    organiser.starts("Name\nAda\nada")
    organiser.plays()
    assert "more than one" in organiser.does("season").err
    assert [row[1:] for row in table(organiser.path)] == [(1, 1), (0, 1)]


def test_a_list_with_other_columns_is_read_and_never_overwritten(nights, tmp_path):
    file, text = (
        tmp_path / "club.csv",
        "Paid;Also written;Name\nyes;A. Lovelace;Ada Lovelace\nyes;;Bo",
    )
    file.write_text(text)
    assert table(*nights, "--members", file)[0] == ("Ada Lovelace", 5, 3)
    assert 'lose its column "Paid"' in run("members", file, *nights).err
    assert file.read_text() == text
