"""Chooses the dialogue that a side sees now."""

from dataclasses import replace

from carrier_strike.console.dialogue import Choice, Dialogue
from carrier_strike.console.seats import Seat
from carrier_strike.rules.pieces import Side
from carrier_strike.rules.play import due
from carrier_strike.rules.position import Phase
from carrier_strike.table.dialogues import dogfight, flying, setting_up, turn
from carrier_strike.table.dialogues.coaching import coached
from carrier_strike.table.dialogues.game_menu import with_menu
from carrier_strike.table.dialogues.review import open_review
from carrier_strike.table.messages.narration import verdict, why
from carrier_strike.table.messages.notice import sentence
from carrier_strike.table.play.state import TableState
from carrier_strike.table.setup.host_commands import TOURNAMENT

_DOING = {
    Phase.SETTING_UP: "is setting up",
    Phase.CHOOSING: "is to roll",
    Phase.ROLLING_HELM: "is steering",
    Phase.VEERING: "is steering",
    Phase.ROLLING_POINTS: "is rolling",
    Phase.FLYING: "is flying",
    Phase.LAYING: "is laying cards",
    Phase.RESOLVING: "is flying home",
}


def dialogue_for(table: TableState, side: Side) -> Dialogue:
    if page := table.step.submenus.get(side):
        return page()
    return with_menu(table, side, _usual(table, side), on_duty=True)


def off_duty_dialogue(table: TableState, seat: Seat) -> Dialogue:
    """Either teammate may set up."""
    side = Side(seat.panel)
    if page := table.step.submenus.get(seat):
        return page()
    playing = table.position.phase not in (Phase.SETTING_UP, Phase.OVER)
    return with_menu(table, side, (_waiting if playing else _usual)(table, side), on_duty=False)


def _usual(table: TableState, side: Side) -> Dialogue:
    position = table.sensed.reading.base
    if position.phase is Phase.SETTING_UP and table.options.people(side):
        return setting_up.set_up(table, side)
    if position.phase is Phase.OVER:
        return _game_over(table, side)
    if not table.is_asked(side):
        return _waiting(table, side)
    usual = {
        Phase.CHOOSING: turn.fly_or_steer,
        Phase.ROLLING_HELM: turn.helm_die,
        Phase.VEERING: turn.left_or_right,
        Phase.ROLLING_POINTS: turn.points_die,
        Phase.FLYING: flying.flying,
        Phase.LAYING: dogfight.lay_cards,
        Phase.RESOLVING: flying.return_home,
    }[position.phase](table, side)
    return coached(table, side, usual) if side in table.options.coach else usual


def _waiting(table: TableState, side: Side) -> Dialogue:
    position = table.sensed.reading.base
    busy = side if side in due(position).sides or table.is_asked(side) else side.enemy
    unseen = busy is not side and not table.visibility.tells_phase(position.phase)
    doing = "is playing" if unseen else _DOING.get(position.phase, "is to play")
    text = f"{table.player(busy)} {doing}."
    if table.options.captain(position, busy) and table.sensed.reading.disorder:
        text += " Move its pieces as the lights show."
    return Dialogue("Wait", text, waiting=True)


def _game_over(table: TableState, side: Side) -> Dialogue:
    result = table.position.result
    assert result
    options = table.options
    rematch = options if options.scenario else replace(options, first=options.first.enemy)
    onward = [Choice("Rematch", lambda: table.exits.start(rematch))]
    if table.options.fixture:
        onward = [choice for choice in table.exits.extras() if choice.label == TOURNAMENT]
    choices = [
        *onward,
        Choice("Review", lambda: open_review(table, side)),
        Choice("Main menu", table.exits.put_aside),
    ]
    return Dialogue(verdict(result), sentence(why(result, table.sensed.referee.tags)), choices)
