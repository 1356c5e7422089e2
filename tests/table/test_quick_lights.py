import pytest

from carrier_strike.console.inputs import Sensed
from carrier_strike.simulated.people import PeopleWithMagnets
from carrier_strike.store.database import open_journal


def lights_of_each_scan(journal, seed, rehearsing):
    """What the board is sent first, and what the finished frame has."""
    people, sent, pairs = PeopleWithMagnets(journal, seed=seed), [], []
    people.console.watch_lights(lambda frame: sent.append(frame.lights))
    send = people.send

    def noting(event, after=300):
        if rehearsing:
            people.console.rehearse()
        sent.clear()
        send(event, after)
        if isinstance(event, Sensed):
            pairs.append((sent[0], people.frame.lights))

    people.send = noting
    people.set_up()
    people.play()
    return pairs


@pytest.mark.parametrize("seed", ["a", "b"])
def test_the_first_lights_are_the_frames_own_whether_rehearsed_or_not(tmp_path, seed):
    games = []
    for rehearsing in (False, True):
        with open_journal(tmp_path / str(rehearsing)) as journal:
            games.append(lights_of_each_scan(journal, seed, rehearsing))
    assert len(games[0]) > 100 and games[0] == games[1]
    assert all(first == finished for first, finished in games[0])


def test_the_board_is_lit_before_a_prompt_is_made(journal, monkeypatch):
    people, order = PeopleWithMagnets(journal), []
    people.set_up()
    people.console.watch_lights(lambda _: order.append("lights"))
    order.clear()
    monkeypatch.setattr(people.live, "ask", lambda: order.append("prompts"))
    people.up("R1.4")
    assert order[:2] == ["lights", "prompts"]
