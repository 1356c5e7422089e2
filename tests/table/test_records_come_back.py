"""A friend's record, playing on from any step, and another program in a seat."""

import json
import sys
from pathlib import Path

import pytest

from carrier_strike.api import Game
from carrier_strike.captain.programs import Forfeit, Program
from carrier_strike.console.seats import Seat
from carrier_strike.referee.record import replay
from carrier_strike.rules.pieces import Side
from carrier_strike.simulated.people import People
from carrier_strike.table.archive import Archive, Sealed
from carrier_strike.table.setup.bots import bots_named
from carrier_strike.table.setup.host_commands import PlayFrom, StartGame
from carrier_strike.table.setup.options import GameOptions
from carrier_strike.teaching.players import Score, players
from carrier_strike.text.parsing import Unreadable
from tests.cli.test_files import run
from tests.stories import SET_UP
from tests.table.scenes import store

BOT = [sys.executable, str(Path(__file__).parents[2] / "examples/bot.py"), "{side}"]
OPENING = ['[Red "Zoë"]', '[Yellow "Bo"]', *SET_UP, "fly 2", "launch R1 D5 torpedo", "end"]
FINISHED = "\n".join([*OPENING, "resign yellow"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_import_prints_the_number_of_a_game_that_exports_as_it_came(tmp_path, encoding):
    (file := tmp_path / "game.txt").write_text(FINISHED.replace("\n", "\r\n"), encoding)
    assert run("import", file, "--data", tmp_path / "data").stdout == "1\n"
    assert "Zoë v Bo  Red wins" in run("games", "--data", tmp_path / "data").stdout
    exported = run("export", 1, "--data", tmp_path / "data").stdout.splitlines()
    assert replay(exported).position == replay(FINISHED.splitlines()).position


@pytest.mark.parametrize(
    ("text", "status", "why"),
    [(f"{FINISHED}\nfly 3", 1, "line 13: rule 24"), ("ranks red ? ?", 2, "once the game is over")],
)
def test_a_bad_record_is_refused_and_stores_nothing(tmp_path, text, status, why):
    (file := tmp_path / "game.txt").write_text(text, "utf-8")
    refused = run("import", file, "--data", tmp_path)
    assert refused.exit_code == status and why in refused.stderr
    assert "No games" in run("games", "--data", tmp_path).stdout


def test_every_step_of_a_replay_can_be_asked_about_and_played_from(journal):
    archive, people = Archive(journal), People(journal)
    number = archive.import_record(FINISHED)
    assert players(journal)[1].scores == (Score("Bo", 1, 0, 0),)
    steps = [n for n, step in enumerate(archive.replay(number)) if step["playable"]]
    assert len(steps) == 4
    for line in steps:
        assert archive.advice(number, line)["text"]
        people.send(PlayFrom(archive.moment(number, line), GameOptions()))
        assert people.scene["planes"] and not people.position.result
        assert people.position == archive.moment(number, line).position


def test_an_unfinished_game_is_played_from_with_its_ranks_dealt_afresh(journal):
    store(journal, *OPENING)
    archive = Archive(journal)
    last = len(archive.replay(1)) - 1
    dealt = {
        tuple(plane.rank for plane in archive.moment(1, last).position.planes_of(Side.YELLOW))
        for _ in range(12)
    }
    assert len(dealt) > 6 and len({tuple(sorted(ranks)) for ranks in dealt}) == 1


def test_a_live_game_with_hidden_pieces_gives_nothing_away(journal):
    store(journal, *SET_UP, rules=replay(["rules standard search"]).position.rules)
    with pytest.raises(Sealed):
        Archive(journal).advice(1, 5)


def test_the_sample_bot_plays_whole_games_against_the_captain():
    command = " ".join(BOT)
    played = run(
        "simulate", "--red-program", command, "--yellow", 1, "--games", 2, "--cores", 1, "--json"
    )
    summary = json.loads(played.stdout)
    assert sum(summary["wins"].values()) == 2 and summary["forfeits"] == []


def test_the_captain_as_a_program_takes_a_seat_at_the_table(journal):
    captain = [
        sys.executable,
        *["-m", "carrier_strike", "captain", "--level", "1", "--side", "{side}"],
    ]
    people = People(journal, bots={"Ada": captain})
    people.answer("red", "Play the captain")
    people.answer("red", "Ada")
    people.press("red")
    people.answer("red", "Fly planes") if "Fly planes" in people.prompt("red").choices else None
    people.press("red")
    people.answer("red", "End the turn")
    while people.position.turn is Side.YELLOW:
        people.wait(5000)
    assert not people.position.result and people.scene["players"]["yellow"] == "Ada"


@pytest.mark.parametrize(
    ("code", "why"),
    [
        ("pass", "ended without an answer"),
        ("print('fly 6')", 'it answered "fly 6"'),
        ("print('place R1 D3 N')", "not for Yellow to say"),
        ("print('x' * 10**7)", "it answered"),
    ],
)
def test_a_bot_that_dies_or_plays_an_illegal_line_forfeits_with_the_reason(journal, code, why):
    people = People(journal, bots={"Bad": [sys.executable, "-c", f"input(); {code}"]})
    seat = Seat.YELLOW_1
    people.send(StartGame(GameOptions(captains={seat: 4}, bots={seat: "Bad"})))
    people.wait(5000)
    assert people.position.result.winner is Side.RED
    assert people.notice.startswith("Bad forfeits") and why in people.notice
    assert people.scene["result"]["text"].endswith("forfeited")
    assert Archive(journal).games()[0]["result"].endswith("forfeited")
    assert '[Forfeit "Bad forfeits' in Archive(journal).record(1)


def test_a_bot_that_hangs_forfeits():
    program = Program([sys.executable, "-c", "import time; time.sleep(600)"], Side.RED, 0.2)
    with pytest.raises(Forfeit, match="no answer in"):
        program.step(replay([]).game)
    program.close()


def test_bots_are_named_in_a_file_or_on_the_command_line(tmp_path):
    (tmp_path / "bots.toml").write_text(f"Ada = '{sys.executable} -V'", "utf-8-sig")
    assert list(bots_named(tmp_path, [f"Bo={sys.executable}"])) == ["Ada", "Bo"]
    with pytest.raises(Unreadable, match='no program "nowhere"'):
        bots_named(tmp_path, ["Bo=nowhere"])


def test_the_api_plays_legal_actions_to_the_end_and_hides_the_enemys_ranks():
    game = Game("\n".join(SET_UP), seed=3)
    assert (
        game.view("red")["carriers"]["Y1"]["deck"] != game.view("yellow")["carriers"]["Y1"]["deck"]
    )
    turn = 0
    while not game.result:
        actions, turn = list(game.legal_actions()), turn + 7
        game.play(actions[turn % len(actions)])
    assert Game(game.record()).result == game.result
