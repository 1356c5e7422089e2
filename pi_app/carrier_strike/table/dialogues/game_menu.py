"""The menu behind the Back button: undo, moves by hand, sensors, resigning."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from carrier_strike.console.dialogue import Choice, Dialogue
from carrier_strike.frozen.copies import replace
from carrier_strike.referee.statements import Undo
from carrier_strike.rules.pieces import Side, Spot
from carrier_strike.rules.play import due
from carrier_strike.rules.position import Phase
from carrier_strike.rules.steps import Resign
from carrier_strike.rules.words import SPOTS
from carrier_strike.table.dialogues.coaching import hint_opener
from carrier_strike.table.dialogues.invitation import invitation
from carrier_strike.table.dialogues.move_by_buttons import choose_plane
from carrier_strike.table.messages.narration import last_turn
from carrier_strike.table.messages.notice import TableRefusal
from carrier_strike.table.play.drawn_pieces import tidy
from carrier_strike.table.play.state import TableState
from carrier_strike.table.play.undo import Takeback, takeback
from carrier_strike.table.session.stored_games import MASKED
from carrier_strike.table.session.trace_commands import Mask, Rebuild
from carrier_strike.table.setup.host_commands import BROADSIDE, LEARN, TOURNAMENT
from carrier_strike.text.wording import listed


def with_menu(table: TableState, side: Side, usual: Dialogue, *, on_duty: bool) -> Dialogue:
    """A page has its own way to invite phones and to leave, so it is sent only the game's part."""

    def open_menu() -> None:
        host = table.actor.host

        def menu() -> Dialogue:
            choices = [*_choices(table, side, on_duty), *_console_choices(table, side, host)]
            return Dialogue("Menu", "", choices, back=table.closer(side))

        table.open(side, menu)

    return replace(usual, back=Choice("Menu", open_menu), menu=list(_choices(table, side, on_duty)))


def board_choices(table: TableState, side: Side) -> Iterator[Choice]:
    """What a side may need in order to get its move onto the board."""
    reading = table.sensed.reading
    on_turn = side is table.position.turn and not table.options.captain(table.position, side)
    if on_turn and reading.base.phase is Phase.FLYING:
        yield table.opener(side, "Move a plane", partial(choose_plane, table, side))
    if on_turn and (reading.moved or reading.disorder):
        yield _then_close(
            table, side, "Put the pieces back", partial(table.journaled.hear, Rebuild())
        )
    if table.has_sensors:
        yield table.opener(side, "Sensors", partial(_sensors, table, side))


def _choices(table: TableState, side: Side, on_duty: bool) -> Iterator[Choice]:
    """A teammate who is off duty is offered nothing that touches the mover's turn."""
    reading, options = table.sensed.reading, table.options
    if on_duty:
        if side in options.coach and table.is_asked(side) and side in due(reading.base).sides:
            yield Choice("Hint", hint_opener(table, side))
        yield from board_choices(table, side)
    may_undo = on_duty or side is not table.position.turn
    if side not in table.step.takebacks:
        table.step.takebacks[side] = takeback(table.game, side, options)
    if may_undo and (undo := table.step.takebacks[side]):
        yield _then_close(table, side, f"Undo {undo.what}", partial(_ask_undo, table, side, undo))
    yield table.opener(side, "About this game", partial(_about, table, side))
    if not table.position.result and options.people(side):
        yield table.opener(side, "Resign", partial(_resign, table, side))


def _console_choices(table: TableState, side: Side, host: bool) -> Iterator[Choice]:
    options = table.options
    if options.captains and table.visibility.shows_enemy_moves:
        yield table.opener(side, "Last moves", partial(_last_moves, table, side))
    if table.devices.invited.address:
        seats = options.people(side)
        page = partial(invitation, table.devices, seats, table.closer(side))
        yield table.opener(side, "Join by phone", page)
    if host:
        yield Choice("Put the game aside", table.exits.put_aside)
        elsewhere = (LEARN, BROADSIDE, *[TOURNAMENT] * (not options.fixture))
        yield from (choice for choice in table.exits.extras() if choice.label not in elsewhere)


def _then_close(table: TableState, side: Side, label: str, act: Callable[[], object]) -> Choice:
    def act_and_close() -> None:
        table.close(side)
        act()

    return Choice(label, act_and_close)


def _ask_undo(table: TableState, side: Side, undo: Takeback) -> None:
    def take_back() -> None:
        for lines in (undo.lines, undo.reopened):
            tidy(table)
            for _ in range(lines):
                table.journaled.hear(Undo())
        if undo.past_a_captain if table.has_sensors else not undo.reopened:
            table.journaled.hear(Rebuild())

    if not undo.needs_consent or not table.options.people(side.enemy):
        return take_back()

    def refuse() -> None:
        table.close_all()
        raise TableRefusal(f"{side.enemy.called} did not agree to the undo.")

    answers = [Choice("No", refuse, "No"), Choice("Allow it", take_back, "Allow")]
    question = f"{side.called} asks to undo {undo.what}."
    asked = Dialogue("Undo?", question, answers, back=Choice("Back", refuse))
    waiting, cancel = f"{side.enemy.called} must agree.", Choice("Cancel", table.close_all)
    table.close_all()
    table.step.undo_asked = True
    table.step.submenus[side.enemy] = lambda: asked
    return table.open(side, lambda: Dialogue("Undo", waiting, back=cancel, waiting=True))


def _resign(table: TableState, side: Side) -> Dialogue:
    answers = [
        Choice("Play on", partial(table.close, side), "Play"),
        Choice("Resign", partial(table.play, Resign(side)), "Resign"),
    ]
    text = f"{side.enemy.called} would win."
    return Dialogue("Resign?", text, answers, back=table.closer(side), warning=True)


def _last_moves(table: TableState, side: Side) -> Dialogue:
    """For copying the captain's moves onto a cardboard board."""
    return Dialogue("Last moves", " ".join(last_turn(table.game)), back=table.closer(side))


def _about(table: TableState, side: Side) -> Dialogue:
    journaled = table.journaled
    text = f"Rules: {table.options.rules}. Seed hash {journaled.dice.seed_hash[:16]}"
    if battle := table.options.scenario:
        names = ", ".join(f"{berth.ship} is {berth.name}" for berth in battle.berths)
        leads = listed(f"{lead} is {level}" for level, lead in battle.levels)
        text = f"{battle.title}. {battle.story} {names}. A lead of {leads} (rule 34). {text}"
    return Dialogue(f"Game {journaled.number}", text, back=table.closer(side))


def _sensors(table: TableState, side: Side) -> Dialogue:
    board = table.sensed.board

    def mask(label: str, spot: Spot | None, masked: bool) -> Choice:
        return _then_close(table, side, label, partial(_mask, table, spot, masked))

    def each(label: str, spots: Iterable[Spot], masked: bool) -> list[Choice]:
        return [mask(f"{label} {spot}", spot, masked) for spot in sorted(spots, key=str)]

    if len(board.masked) == len(SPOTS):
        choices = [mask("Use the sensors again", None, False)]
    else:
        suspects = (board.seen ^ board.expected).union(table.sensed.reading.in_hand) - board.masked
        choices = [
            *each("Mask", suspects, True),
            *each("Unmask", board.masked, False),
            mask("Ignore all sensors", None, True),
        ]
    return Dialogue("Sensors", "", choices, back=table.closer(side))


def _mask(table: TableState, spot: Spot | None, masked: bool) -> None:
    table.journaled.hear(Mask(spot, masked))
    names = sorted(map(str, table.sensed.board.masked))
    table.journaled.notes.remember(MASKED, " ".join(names))
