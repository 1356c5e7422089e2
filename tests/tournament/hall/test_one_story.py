"""After any change, the director, the tables and the public page say the same."""

import random

import pytest

from carrier_strike.console.inputs import Tick
from carrier_strike.console.loop import Console
from carrier_strike.table.setup.round_clock import Countdown
from carrier_strike.table.side_clocks import SideClocks
from carrier_strike.tournament.games.assignment import Receipt, key_of, meeting_of
from carrier_strike.tournament.joining.messages import Reporting
from carrier_strike.tournament.rounds import PlayingPlace
from carrier_strike.tournament.timekeeping import game_time_left
from carrier_strike.web.tournament.replay_frames import replay_frames
from tests.tournament.hall.records import red_wins
from tests.tournament.hall.test_server import asking, joined
from tests.tournament.hall.test_tables import MINUTE, at_play


def finished(venue):
    table = at_play(venue)
    table.resign("yellow")
    table.call()
    table.open_tournament()
    assert "replayed and audited" in table.notice
    return table


def with_side_clocks(venue):
    table = venue.table()
    table.console = Console(SideClocks(table.lobby, table.journal), lambda: table.now)
    table.courier._post = table.console.post
    venue.pair()
    table.start()
    return table


def test_no_time_can_be_added_once_a_table_has_called_it(venue):
    at_play(venue)
    venue.order("clock", order="start")
    started = len(venue.log())
    venue.now += 45 * MINUTE + 13_000
    for order in ({"do": "clock", "order": "add", "minutes": 5}, {"do": "undo", "entry": started}):
        assert "time has been called on board 1" in venue.office("order", order).text
    venue.score(1, "draw")
    venue.order("clock", order="add", minutes=5)
    assert venue.event.round().clock.left(venue.now) == 5 * MINUTE


def test_a_paused_clock_stays_on_the_table_and_through_its_restart(venue):
    table = with_side_clocks(venue)
    venue.order("clock", order="start")
    venue.now += 5 * MINUTE
    venue.order("clock", order="pause")
    table.call()
    table.wait(90 * MINUTE)
    assert table.scene["clock"] == {"title": "Round 1, board 1 · paused", "text": "40:00"}
    assert Countdown(table.journal, 0).left_ms(venue.ordered().key, MINUTE) == 40 * MINUTE


def test_a_date_that_has_jumped_does_not_end_the_round_at_a_restarted_table(venue):
    table = at_play(venue)
    venue.order("clock", order="start")
    table.call()
    assert Countdown(table.journal, 0, lambda: 2e10).left_ms(venue.ordered().key, 0) == 45 * MINUTE


def test_a_side_that_stalls_loses_on_its_own_clock(open_venue):
    venue = open_venue(side_minutes="10")
    table = with_side_clocks(venue)
    table.wait(9 * MINUTE + 30_000)
    assert table.scene["clock"]["title"].split() == ["Red", "0:30", "·", "Yellow", "10:00"]
    assert table.notice == "Red has one minute left."
    venue.order("clock", order="start")
    venue.order("clock", order="pause")
    table.call()
    table.wait(20 * MINUTE)
    assert not table.position.result
    venue.order("clock", order="start")
    table.call()
    table.send(Tick(), 30_000)
    assert table.notice == "Red ran out of time."
    assert table.scene["result"]["text"] == "Yellow wins: Red ran out of time"
    assert "resign" not in repr((table.scene["log"], table.prompt("red")))
    assert replay_frames(table.record)[-1]["result"] == "Yellow wins: Red ran out of time"
    table.call()
    assert (venue.game().result.outcome, venue.game().result.proof) == ("yellow", "audited")
    assert '[Termination "Red ran out of time"]' in table.record


@pytest.mark.parametrize("change", ["clear", "unpair", "undo"])
@pytest.mark.parametrize("way_on", ["Send the last result again", "Start the game"])
def test_a_result_that_is_taken_back_can_be_sent_or_played_again(venue, change, way_on):
    table = finished(venue)
    seed = venue.ordered().seed
    if change == "clear":
        venue.score(1, None)
    elif change == "undo":
        venue.order("undo", entry=len(venue.log()))
    else:
        venue.order("unpair", round=1)
        table.call()
        assert "unpaired" in table.notice and "audited" not in table.notice
        venue.pair()
    table.call()
    assert venue.game().is_open and venue.ordered().seed != seed
    if way_on == "Start the game":
        table.start()
        table.resign("red")
    else:
        table.answer("red", way_on)
    table.call()
    result = venue.game().result
    assert (result.outcome, result.proof) == ("yellow" if "Start" in way_on else "red", "audited")


def test_a_cleared_game_waits_if_another_has_begun_at_its_table(open_venue):
    venue = open_venue(sets="0")
    venue.table()
    venue.pair()
    venue.score(1, "red")
    venue.score(1, None)
    assert [str(venue.game(board).place) for board in (1, 2)] == ["None", "Table 1"]


def test_no_other_game_can_be_written_with_dice_that_are_public(venue):
    ticket = joined(venue, "a")
    venue.pair()
    first = venue.ordered()
    assert asking(venue)(Reporting(ticket, red_wins(first)), Receipt).counted
    venue.score(1, None)
    assert "afresh" in asking(venue)(Reporting(ticket, red_wins(first, tactics=2)), Receipt).text


def test_a_table_that_joins_in_mid_round_is_told_why_it_has_no_game(venue):
    venue.pair()
    venue.order("clock", order="start")
    table = venue.table()
    table.open_tournament()
    assert "all being played elsewhere" in table.notice


def test_a_query_settled_in_the_records_favour_keeps_its_figures(venue):
    table = at_play(venue)
    table.resign("yellow")
    venue.score(1, "draw")
    table.call()
    venue.score(1, "red")
    result = venue.game().result
    assert (result.proof, result.planes.red) == ("audited", 10)
    assert venue.get("/event/record?board=1").text == table.record
    table.call()
    assert "1-0, replayed and audited" in table.notice


def any_order(rng, venue):
    event = venue.event
    number, orders = (
        len(event.rounds),
        [{"do": "undo", "entry": len(venue.log()) - rng.randint(0, 3)}],
    )
    if event.current:
        played = rng.choice([event.current, event.current, *event.rounds])
        games = [played.meeting(each) for each in played.pairings if each.yellow]
        for meeting in map(vars, rng.sample(games, min(len(games), 1))):
            outcomes = ("red", "yellow", "draw", "both-absent", None, None)
            orders += [{"do": "score", "meeting": meeting, "outcome": each} for each in outcomes]
            place = {"number": rng.randint(1, 2), "joined": True}
            orders.append({"do": "seat", "meeting": meeting, "place": place})
        orders += [
            {"do": "unpair", "round": number},
            {"do": "swap", "round": number, "one": rng.randint(1, 4), "other": rng.randint(1, 4)},
            *({"do": "clock", "order": each, "minutes": 5} for each in ("start", "pause", "add")),
        ]
    return rng.choice(orders)


def play_on(rng, table):
    if table.scene["activity"] == "game":
        if not table.position.result and rng.random() < 0.5:
            table.resign(rng.choice(["red", "yellow"]))
    elif table.scene["activity"] == "tournament":
        ways = [each for each in table.prompt("red").choices if "game" in each or "Send" in each]
        if ways:
            table.answer("red", rng.choice(ways))


def check_public_page(venue):
    event, public = venue.event, venue.get("/event").json
    assert [
        [(each["red"], each["yellow"], each["result"], each["proof"]) for each in played["games"]]
        for played in public["rounds"]
    ] == [
        [
            (e.red, e.yellow, e.result and e.result.outcome, e.result and e.result.proof)
            for e in each.pairings
        ]
        for each in event.rounds
    ]
    assert [each["clock"] for each in public["rounds"]] == [vars(r.clock) for r in event.rounds]


def check_table(venue, table, number):
    """Gives what the table is showing."""
    event, played, place = venue.event, venue.event.current, PlayingPlace(number, joined=True)
    if table.scene["activity"] != "tournament":
        table.open_tournament()
    table.call()
    games = table.courier.shelf.games(event.id)
    due = [e for e in (played.pairings if played else ()) if e.is_open and e.place == place]
    assert len(due) <= 1
    if due:
        key = key_of(event, played.meeting(due[0]))
        assert table.courier.round_clock().key == key
        assert table.courier.round_clock().left_ms == game_time_left(
            played.clock, due[0], venue.now
        )
        if key in games and games[key].summary.result:
            assert "Send it again" in table.prompt("red").choices
        else:
            assert table.scene["headline"] == venue.ordered(played.board_of(due[0].red)).title
        return "game"
    assert table.prompt("red").title == f"Table {number}"
    done = [key for key, game in games.items() if game.summary.result]
    found = done and event.locate(meeting_of(event, done[-1]))
    result = found and not found[1].disputes and found[1].result
    assert ("replayed and audited" in table.notice) == bool(result and result.proof == "audited")
    if result:
        assert f"Result {result.outcome.score.replace('½', '1/2')}" in table.notice
    return "result" if result else "nothing"


@pytest.mark.parametrize(("seed", "system"), [(1, "swiss"), (2, "knockout"), (3, "round-robin")])
def test_after_random_changes_all_tell_one_story(open_venue, seed, system):
    rng, venue = random.Random(seed), open_venue(system=system)
    tables, shown = [venue.table(), venue.table()], set()
    for _ in range(40):
        event = venue.event
        if not (event.is_over or (event.current and event.current.open_boards)):
            venue.office("pair", {"round": len(event.rounds) + 1, "relax": True})
        else:
            assert venue.office("order", any_order(rng, venue)).status in (200, 409)
        venue.now += rng.choice([2000, 2000, 20 * MINUTE])
        for table in tables:
            table.call()
            for _ in range(rng.randint(0, 3)):
                play_on(rng, table)
        for table in tables:
            table.call()
        check_public_page(venue)
        shown |= {check_table(venue, table, number) for number, table in enumerate(tables, 1)}
    assert shown >= {"game", "result"}
