"""Players on phones: checking in, hosted games, and results from cardboard."""

import json
from contextlib import ExitStack
from dataclasses import replace

import pytest

from carrier_strike.console.inputs import Tick
from carrier_strike.console.loop import Console
from carrier_strike.simulated.people import People
from carrier_strike.store.database import journal_in_memory
from carrier_strike.store.event_file import open_event
from carrier_strike.table.setup.fixture import RoundClock
from carrier_strike.table.setup.host_commands import StartGame
from carrier_strike.tournament.director import Director
from carrier_strike.tournament.games.assignment import Receipt
from carrier_strike.tournament.joining.messages import Reporting
from carrier_strike.tournament.rounds import PHONES
from carrier_strike.web.tournament.hosted_game import HostedGame
from tests.tournament.hall.phones import Phone, eventually, resign
from tests.tournament.hall.processes import port_in, running
from tests.tournament.hall.records import red_wins
from tests.tournament.hall.test_commands import free_port
from tests.tournament.hall.test_server import asking, joined
from tests.web.visitor import request


def with_phones(venue):
    venue.order("adjust", settings={"approval": "first-phone"})
    return {n: Phone(venue.port).check_in(each) for n, each in venue.event.players.items()}


def rule(venue, ruling):
    phones = [each["id"] for each in venue.office("view").json["phones"]]
    venue.order("phones", token_hashes=phones, ruling=ruling)


def test_a_phone_checks_in_once_it_is_approved_and_that_can_be_undone(venue):
    venue.order("attend", numbers=[1], attendance="expected")
    phone = Phone(venue.port).check_in(venue.event.player(1))
    assert (phone.ask().json["approved"], venue.event.player(1).attendance) == (False, "expected")
    rule(venue, "approve")
    assert (phone.ask().json["approved"], venue.event.player(1).attendance) == (True, "present")
    venue.order("undo", entry=len(venue.log()))
    assert venue.event.player(1).attendance == "expected"
    rule(venue, "approve")
    rule(venue, "release")
    assert (phone.ask().json["number"], venue.event.player(1).attendance) == (None, "expected")
    assert phone.ask("check-in", number=1, name="Grace").status == 409
    assert request(venue.port, "GET", "/player").status == 400


def test_a_hosted_game_keeps_its_seed_and_secrets_until_it_ends(venue):
    phones = with_phones(venue)
    impostor = Phone(venue.port).check_in(venue.event.player(1))
    venue.pair()
    link, seed = phones[1].link, venue.ordered().seed
    with ExitStack() as exits:
        red, yellow = (phones[number].at_the_board(exits) for number in (1, 3))
        other = impostor.at_the_board(exits, link)
        for seated, side in ((red, "red"), (yellow, "yellow")):
            seated.press(side, "ok")
        assert [each.view["ownSides"] for each in (red, yellow, other)] == [["red"], ["yellow"], []]
        for each in (yellow, other):
            tap = {"type": "press", "panel": "red", "button": "ok", "revision": 1}
            assert "does not play for Red" in each.refused(tap)
        assert red.ask("POST", f"{link}games", {}).status == 403
        paths = [f"{link}games{end}" for end in ("", "/1/record", "/1/trace", "/1/replay")]
        said = [red.ask("GET", path).text for path in (*paths, "/event", "/event/boards")]
        assert seed not in json.dumps([said, red.views, yellow.views, other.views])
        assert len(json.loads(said[-1])["boards"]) == 2
        resign(yellow, "yellow")
    result = eventually(lambda: venue.game().result)
    assert (result.outcome, result.proof) == ("red", "hosted")
    assert seed in venue.get("/event/record?board=1").text
    venue.score(1, None)
    assert venue.ordered().seed != seed
    eventually(lambda: phones[1].link != link)
    assert venue.game().is_open


def test_tables_cardboard_and_phones_mix_and_a_moved_game_gets_other_dice(open_venue):
    venue = open_venue(list("ABCDEF"))
    ticket = joined(venue, "a")
    assert with_phones(venue)[6].ask("leave").status == 200
    venue.pair()
    assert [str(venue.game(board).place) for board in (1, 2, 3)] == ["Table 1", "Phones", "None"]
    at_the_table = venue.ordered()
    venue.order("seat", meeting=vars(venue.event.meeting_on(1)), place=vars(PHONES))
    assert venue.ordered().seed != at_the_table.seed
    for ordered in (at_the_table, venue.ordered()):
        assert not asking(venue)(Reporting(ticket, red_wins(ordered)), Receipt).counted


def test_on_cardboard_one_reports_and_the_other_confirms_or_disputes(open_venue):
    venue = open_venue(hosting="off")
    phones = with_phones(venue)
    venue.pair()

    def reported(board, agree):
        meeting = vars(venue.event.meeting_on(board))
        red, yellow = phones[meeting["red"]], phones[meeting["yellow"]]
        red.ask("report", meeting=meeting, outcome="red", hits={"red": 4, "yellow": 1})
        seen = eventually(
            lambda: venue.get("/event").json["rounds"][0]["games"][board - 1]["stamp"]
        )
        assert red.ask("answer", meeting=meeting, seen=seen, agree=True).status == 409
        assert yellow.ask("answer", meeting=meeting, seen="old", agree=True).status == 409
        assert yellow.ask("answer", meeting=meeting, seen=seen, agree=agree).status == 200
        return venue.game(board).result

    elsewhere = vars(venue.event.meeting_on(2))
    assert phones[1].ask("report", meeting=elsewhere, outcome="red").status == 403
    result = reported(1, agree=True)
    assert (result.outcome, result.proof, result.hits.red) == ("red", "confirmed", 4)
    assert reported(2, agree=False) is None
    assert "disputes it" in venue.office("view").json["cautions"][0]
    venue.score(2, "draw")
    assert venue.office("view").json["cautions"] == []


def test_the_director_is_told_of_a_report_that_no_phone_can_confirm(open_venue):
    venue = open_venue(hosting="off")
    phones = with_phones(venue)
    venue.pair()
    meeting = vars(venue.event.meeting_on(1))
    phones[meeting["red"]].ask("report", meeting=meeting, outcome="red")
    assert venue.office("view").json["cautions"] == []
    phones[meeting["yellow"]].ask("leave")
    assert "the opponent has no phone" in venue.office("view").json["cautions"][0]
    venue.score(1, "red")
    assert venue.office("view").json["cautions"] == []


def test_a_killed_director_loses_no_hosted_game(organiser):
    organiser.starts(2, "--approval first-phone")
    with ExitStack() as exits:
        serve = (free_port(), "tournament", "serve", organiser.path)
        director, said = exits.enter_context(running(*serve))
        with open_event(organiser.path) as file:
            phones = [
                Phone(port_in(said)).check_in(p) for p in Director(file).event.players.values()
            ]
        organiser.does("pair")
        red, yellow = (phone.at_the_board(exits) for phone in phones)
        yellow.press("yellow", "ok")
        while not red.scene["roll"]:
            red.flush()
            red.press("red", "ok")
        before = red.scene
        director.kill()
        director.wait()
        phones[0].port = port_in(exits.enter_context(running(*serve))[1])
        after = phones[0].at_the_board(exits).scene
    assert all(after[key] == before[key] for key in ("roll", "planes", "carriers", "game"))


def test_a_hosted_game_wakes_for_its_clocks_only_when_they_matter(venue):
    venue.pair()
    ordered = replace(venue.ordered(), side_minutes=3)
    with journal_in_memory() as journal:
        people, game = People(journal), HostedGame(journal)
        people.lobby, people.console = game.lobby, Console(game, lambda: people.now)
        people.send(StartGame(ordered.options(), seed=ordered.seed))
        people.play(until=lambda position: position.roll)
        people.send(RoundClock(ordered.key, 60_000), after=0)
        assert people.scene["clock"]["running"].keys() == {"round", "Red"}
        began, notices = people.now, {}
        while not people.position.result:
            people.send(Tick(), people.frame.wake_at - people.now)
            notices.setdefault(people.notice, round((people.now - began) / 1000))
            assert people.frame.wake_at is None or people.frame.wake_at > people.now
    told = ("Time is called.", "Red has one minute left.", "Red ran out of time.")
    assert [notices[each] for each in told] == pytest.approx([60, 120, 180], abs=1)
