"""The review of a finished game."""

from carrier_strike.captain.advice.hints import hint
from carrier_strike.captain.advice.mistakes import most_it_could_cost, slip
from carrier_strike.captain.advice.review import MOMENTS, review
from carrier_strike.captain.levels import is_legal
from carrier_strike.rules.pieces import Side
from carrier_strike.rules.position import Phase, Position
from carrier_strike.rules.steps import Drop, End, Fight, Fly
from tests.captain.asking import after, fleet, known_of, lines_of
from tests.captain.games import game_of, known_at
from tests.stories import SET_UP, played


def reviewed(*lines):
    opening, *later = played(*lines).referee.game.forward()
    if not opening.position.standing and later[0].step is None:
        opening, *later = later
    return review(opening.position, [each.step for each in later if each.step])


def test_the_review_finds_a_drop_that_was_passed_up():
    start = fleet("D11 red 2 armed", Y1="hits=1 deck=----1", Y2=None)
    found = reviewed(start, "fly 6", "move D11 D5", "end", "resign red")
    (moment,) = found.moments
    assert (moment.turn, moment.side, moment.played[-1]) == (1, Side.RED, End())
    assert isinstance(moment.better[-1], Drop)
    assert found.chances[0] > found.chances[1] > found.chances[2] == 0


def test_the_review_does_not_blame_a_side_for_bad_luck():
    fight = "fly 1", "fight H9 H12", "hands 1 1 1 1 1 1 2 2 / 5 5 5 5 5"
    start = fleet("H9 red 4, H12 yellow 1 armed")
    better = hint(known_of(after(start, "fly 1")), "").steps
    assert isinstance(better[-1], Fight)
    lines = start, "fly 1", *lines_of(better), fight[2], "lay 1 1 1 2 2 / 5 5 5 5 5", "return Y1"
    assert not reviewed(*lines, "resign red").moments


def test_a_whole_games_review_has_a_chance_for_each_turn_and_three_better_moves():
    game = game_of(2, 3)
    found, last = review(Position(), game.steps), game.positions[-1]
    assert len(found.chances) == last.turn_number
    assert found.chances[-1] == {Side.RED: 1, None: 0.5, Side.YELLOW: 0}[last.result.winner]
    assert all(0 <= chance <= 1 for chance in found.chances)
    assert len({moment.turn for moment in found.moments}) == MOMENTS
    for moment in found.moments:
        assert moment.better != moment.played and moment.cost > 0
        assert is_legal(known_at(game, moment.at), moment.better)
        assert game.steps[moment.at : moment.at + len(moment.played)] == moment.played


def test_a_game_given_up_at_once_has_nothing_to_review():
    assert not reviewed(*SET_UP, "resign red").moments
    assert reviewed("resign yellow").chances == (1,)


def test_no_choice_to_fly_costs_more_than_the_quick_bound_that_spares_it_a_glance():
    game, costs = game_of(2, 3), []
    for at, position in enumerate(game.positions):
        if position.phase is Phase.CHOOSING:
            known = known_at(game, at)
            costs.append(slip(known, (Fly(),), thorough=False).cost)
            assert costs[-1] <= max(most_it_could_cost(known, (Fly(),)), 0)
    assert max(costs) > 0


def test_the_review_finds_a_drop_that_was_passed_up_in_a_throng():
    ours = [f"{at} red 1 armed" for at in ("D11", "A1", "A2", "A3", "B1", "B2", "B3", "C1")]
    theirs = [f"{column}{row} yellow 1" for column in "MN" for row in range(1, 5)]
    empty = dict.fromkeys(("R1", "R2"), "deck=-----")
    start = fleet(", ".join(ours + theirs), **empty, Y1="hits=1 deck=-----", Y2=None)
    (moment,) = reviewed(start, "fly 6", "move D11 D5", "end", "resign red").moments
    assert isinstance(moment.better[-1], Drop)
