"""The processor time of a finished game's review, for a usual length and for ten times that."""

import time
from collections.abc import Iterator

from benchmarks.figures import Figure, on_a_pi
from benchmarks.games import endless_game, play_on, scratch_journal
from carrier_strike.captain.advice.review import review
from carrier_strike.captain.matches import captain_at, play_game
from carrier_strike.rules.pieces import Side
from carrier_strike.rules.position import Position
from carrier_strike.rules.ruleset import STANDARD
from carrier_strike.rules.steps import Step


def _seconds(opening: Position, steps: list[Step]) -> float:
    started = time.process_time()
    review(opening, steps)
    return time.process_time() - started


def reviews() -> Iterator[Figure]:
    players = dict.fromkeys(Side, captain_at(1))
    games = [play_game(players, Position(STANDARD), str(seed)) for seed in range(30)]
    game = min(games, key=lambda each: abs(each.positions[-1].turn_number - 100))
    seconds, turns = _seconds(game.positions[0], list(game.steps)), game.positions[-1].turn_number
    measured = f"{seconds:.1f} s {on_a_pi(seconds)}"
    yield Figure(f"review of both sides of {turns} turns, processor time", measured, "≤ 3 s")
    times = []
    with scratch_journal() as journal:
        people = endless_game(journal)
        for turns in (100, 1000):
            play_on(people, turns)
            opening, *played = people.table.game.forward()
            times.append(_seconds(opening.position, [each.step for each in played if each.step]))
    measured = f"{times[0]:.1f} s and {times[1]:.1f} s: {times[1] / times[0]:.1f} times"
    what = "the same with a crowded sky, 100 and 1,000 turns"
    yield Figure(what, measured, "≤ 3 s, in proportion")
