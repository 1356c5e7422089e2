"""A game at the table: each event is answered, saved, and only then shown."""

from collections.abc import Callable
from functools import partial

from carrier_strike.console.dialogue import Choice, Dialogue
from carrier_strike.console.inputs import (
    BoardLost,
    Button,
    Input,
    Lift,
    MenuPick,
    Pick,
    Press,
    Put,
    Sensed,
    Synced,
    Tap,
)
from carrier_strike.console.journal import StorageError
from carrier_strike.console.panels import Panels
from carrier_strike.console.seats import Panel, Seat
from carrier_strike.console.thinking import LostThought
from carrier_strike.referee.game import Game, Tag
from carrier_strike.rules.news import Volleys
from carrier_strike.rules.pieces import Ship, Side
from carrier_strike.rules.play import allows
from carrier_strike.rules.position import Phase
from carrier_strike.rules.refusal import Refusal
from carrier_strike.rules.steps import Flight, Time
from carrier_strike.rules.words import SPOTS
from carrier_strike.sensing.board import FLICKER_MS
from carrier_strike.table.dialogues.current_dialogue import dialogue_for, off_duty_dialogue
from carrier_strike.table.dialogues.rule_help import with_rule_key
from carrier_strike.table.messages.announcements import Announcements
from carrier_strike.table.messages.narration import FORFEIT
from carrier_strike.table.messages.notice import Notice, TableRefusal, Tone, refused, sentence
from carrier_strike.table.messages.piece_moves import arrows, in_words
from carrier_strike.table.play import drawn_pieces
from carrier_strike.table.play.captain_seats import (
    PACE_MS,
    RESUME_MS,
    Brain,
    CaptainSeats,
    Run,
    captain,
)
from carrier_strike.table.play.current_notice import current_notice
from carrier_strike.table.play.draft import draft_of, restore
from carrier_strike.table.play.state import TableState
from carrier_strike.table.session.automatic_steps import take_automatic_steps
from carrier_strike.table.session.stored_games import MASKED, Draft
from carrier_strike.table.session.trace_commands import Mask, Rebuild
from carrier_strike.text.wording import listed

SENSED_DRAFT_MS = 250
"""A sensed move is written this much later, so that a sliding piece's lights wait for no disk."""


class LiveGame:
    """A lesson brings its own `brain` for the captain's seat, and its own `dialogues`."""

    def __init__(
        self,
        table: TableState,
        panels: Panels,
        brain: Brain = captain,
        dialogues: Callable[[TableState, Side], Dialogue] = dialogue_for,
    ) -> None:
        self.table, self.panels, self._dialogues = table, panels, dialogues
        self.announcements = Announcements()
        self.captains = CaptainSeats(table, brain)
        self.refused: Side | None = None
        """The side whose input was last answered, and so the one that a refusal is for."""
        self.refused_seats: frozenset[Seat] = frozenset()
        self._named_before: tuple[int, Ship | None] = (0, None)
        self._reported = table.game
        self._resume(table.journaled.draft)
        table.journaled.drafting = self._draft
        self._carry_out(self._meet_the_board)
        if table.game.step and table.position.phase is not Phase.SETTING_UP:
            self.captains.rest(table.journaled.now + RESUME_MS)
        self._let_captains_act()

    def _resume(self, kept: Draft) -> None:
        game = self.table.game
        restore(self.table, kept)
        if kept.volleys_unseen and (before := _before_the_volleys(game)):
            self.announcements.report(before, game, self.table.journaled.now)

    def _draft(self) -> Draft:
        """A step is written before it is announced, so its volleys are looked for here."""
        played = self.table.game.since(self._reported)
        fought = any(isinstance(item, Volleys) for game in played for item in game.position.news)
        return draft_of(self.table, fought or bool(self.announcements.duel))

    def close(self) -> None:
        self.captains.stop()
        self.table.close_all()
        self.table.journaled.write_trace()

    def dialogue(self, panel: Panel) -> Dialogue:
        table, side = self.table, Side(panel)
        if interlude := self._interlude(side):
            return interlude
        dialogue = self._dialogues(table, side)
        notice = current_notice(table, self.announcements.notice)
        if table.options.scripted:
            notice = None  # A lesson's Help must stay where its hints say that it is.
        posted = notice is self.announcements.notice
        mine = not posted or table.options.on_duty(table.position, side) in self.refused_seats
        if (
            notice
            and notice.rule
            and side is (self.refused if posted else table.position.turn)
            and mine
        ):
            dialogue = with_rule_key(table, side, notice.rule, dialogue)
        return table.visibility.curtained(dialogue, table.position, side)

    def _interlude(self, side: Side) -> Dialogue | None:
        told = self.announcements
        if told.duel:
            skip = Choice("Skip", told.skip_volleys)
            return Dialogue("Volleys", "The cards are turning over.", back=skip, waiting=True)
        if told.held_until is not None and self.table.options.people(side):
            text = told.news.text if told.news else ""
            return Dialogue("A hit!", text, ok=Choice("Carry on", told.carry_on), holds_play=True)
        return None

    def _off_duty_dialogue(self, seat: Seat) -> Dialogue:
        table, side = self.table, Side(seat.panel)
        usual = table.visibility.curtained(off_duty_dialogue(table, seat), table.position, side)
        return self._interlude(side) or usual

    def ask(self) -> None:
        """Puts each side's question. Whoever runs the game calls it last, before a frame."""
        off_duty = filter(None, map(self.table.off_duty, Side))
        self.panels.ask(self.dialogue, {seat: self._off_duty_dialogue(seat) for seat in off_duty})

    def react(self, received: Input, now: int) -> None:
        table, journaled = self.table, self.table.journaled
        journaled.now = now
        self.announcements.expire(now)
        match received:
            case Sensed() if table.has_sensors:
                self.sense(received, now)
            case Synced():
                table.step.board_was_lost = False
                self._carry_out(self._meet_the_board)
            case BoardLost():
                table.step.board_was_lost = table.board == "lost"
            case Press() | Pick() | MenuPick():
                if not self.panels.conversation_of(received).is_stale(received):
                    self._answer(received, partial(self._tap, received))
            case Lift(sensor) if sensor in SPOTS:
                self._answer(received, partial(self._lift, sensor))
            case Put(sensor) if received.by in table.step.held:
                self._answer(received, partial(self._put, sensor))
        self._call_time()
        self._let_captains_act()
        journaled.keep_draft()
        if journaled.write_at is not None and now >= journaled.write_at:
            journaled.write_trace()

    def _call_time(self) -> None:
        table = self.table
        if table.time_left == 0 and not self.announcements.duel and allows(table.position, Time()):
            self._carry_out(partial(table.play, Time()))

    def _let_captains_act(self) -> None:
        table, now = self.table, self.table.journaled.now
        if not table.options.captains:
            return
        if self.captains.waits_on_a_return:
            self._carry_out(table.settle_return)
        if self.captains.meddled_with:
            self._carry_out(partial(table.journaled.hear, Rebuild()))
        try:
            held_up = bool(self.announcements.duel) or self.announcements.held_until is not None
            if not (leg := self.captains.next_leg(now, held_up=held_up)):
                return
            self._carry_out(partial(self._speak, leg))
            if forfeit := self.captains.forfeit:
                self.announcements.post(Notice(sentence(forfeit), Tone.WARNING), now, lasting=True)
            if not (self.announcements.notice or table.moves_are_final) and isinstance(
                leg[0], Flight
            ):
                self.announcements.post(Notice(in_words(leg), Tone.NEWS), now)
        except LostThought as lost:
            text = f"The captain has no answer: {lost}. It will try again."
            self.announcements.post(Notice(text, Tone.WARNING), now)
        self.captains.played(now)

    def _speak(self, leg: Run) -> None:
        if forfeit := self.captains.forfeit:
            self.table.journaled.hear(Tag(FORFEIT, forfeit))
        for step in leg:
            self.table.play(step)

    def _answer(self, received: Tap | Lift | Put, act: Callable[[], None]) -> None:
        if received.by.seats:
            self.table.actor = received.by
            self.refused = side = _side_of(self.table, received)
            own = frozenset(seat for seat in received.by.seats if seat.panel is Panel(side))
            self.refused_seats = own or received.by.seats
            self.announcements.dismiss_refusal()
            if self.table.board == "lost":
                # Only now do drawn pieces take over, so a board that is soon back loses nothing.
                self._carry_out(self._meet_the_board)
            self._carry_out(act)

    def _tap(self, tap: Tap) -> None:
        table, side = self.table, Side(tap.panel)
        out_of_turn = (
            table.asker(side) in table.step.submenus
            or isinstance(tap, MenuPick)
            or getattr(tap, "button", None) is Button.BACK
            or self.announcements.held_until is not None
        )
        (table.check_side if out_of_turn else table.check_seat)(side)
        table.step.held.pop(tap.by, None)
        self.panels.conversation_of(tap).answer(tap)

    def _lift(self, sensor: str) -> None:
        if not self.announcements.duel:
            drawn_pieces.lift(self.table, SPOTS[sensor], self.refused)

    def _put(self, sensor: str | None) -> None:
        before = self.table.sensed.board
        drawn_pieces.put(self.table, SPOTS.get(sensor or ""))
        if self.table.sensed.board is not before:
            self.table.pieces_moved()

    def sense(self, scan: Sensed, now: int) -> None:
        table = self.table
        table.journaled.now = now
        self.announcements.expire(now)
        before = table.sensed.reading.plan.flights
        table.journaled.sense(
            (SPOTS[name] for name in scan.up), (SPOTS[name] for name in scan.down)
        )
        self.announcements.dismiss_refusal()
        if table.position.phase is Phase.SETTING_UP:
            table.proposed_setup.follow_magnets(table.sensed.board)
        elif table.position.phase is Phase.CHOOSING and table.sensed.board.tracking:
            self._name_lifted_hull(scan)
        if table.sensed.reading.plan.flights != before:
            table.pieces_moved()
        self._carry_out(lambda: None)
        table.journaled.hold_draft(SENSED_DRAFT_MS)

    def _name_lifted_hull(self, scan: Sensed) -> None:
        table, now = self.table, self.table.journaled.now
        position, (lifted_at, named_before) = table.position, self._named_before
        hulls = {str(at): ship for at, ship in position.hulls.items() if ship.side is position.turn}
        if scan.up:
            self._named_before = now, table.step.lifted_carrier
            table.step.lifted_carrier = hulls.get(
                scan.up[0], None if table.sensed.reading.in_hand else table.step.lifted_carrier
            )
        elif now - lifted_at <= FLICKER_MS:
            table.step.lifted_carrier = named_before

    def _meet_the_board(self) -> None:
        """Masks belong to a real board, so they come and go with it."""
        table, journaled = self.table, self.table.journaled
        magnets = table.devices.magnets if table.has_sensors else None
        noted = (journaled.notes.recall(MASKED) or "").split() if magnets is not None else []
        names = noted if table.visibility.heeds_sensors else SPOTS
        wanted = {SPOTS[name] for name in names if name in SPOTS}
        if len(wanted) in (0, len(SPOTS)) and wanted != table.sensed.board.masked:
            journaled.hear(Mask(None, bool(wanted)))
        for spot in sorted(wanted ^ table.sensed.board.masked, key=str):
            journaled.hear(Mask(spot, spot in wanted))
        if magnets is not None:
            table.step.held.clear()
            flights = table.sensed.reading.plan.flights
            journaled.sync(SPOTS[name] for name in magnets)
            if flights and not table.sensed.reading.plan.flights:
                moves = listed(f"{at} to {to}" for at, to in arrows(flights))
                lost = f"The board has changed, so this is not counted: {moves}."
                self.announcements.post(Notice(lost, Tone.GUIDE), journaled.now)
            if table.position.phase is Phase.SETTING_UP:
                table.proposed_setup.follow_magnets(table.sensed.board)

    @property
    def _would_outrun_people(self) -> bool:
        options = self.table.options
        return bool(self.captains.side and options.seats and not options.scripted)

    def _carry_out(self, act: Callable[[], None]) -> None:
        table, now = self.table, self.table.journaled.now
        before, notice = table.game, None
        try:
            with table.journaled.saving():
                try:
                    act()
                except Refusal as refusal:
                    notice = refused(refusal)
                except TableRefusal as reason:
                    notice = Notice(str(reason), Tone.REFUSAL)
                take_automatic_steps(table.journaled)
                drawn_pieces.tidy(table)
        except StorageError as error:
            notice = Notice(f"Not saved, so not played. {sentence(str(error))}", Tone.WARNING)
        if table.game is not before:
            table.next_step()
            self._reported = table.game
            self.announcements.report(before, table.game, now)
            if table.position.phase is not Phase.SETTING_UP:
                self.captains.rest(now + PACE_MS * (3 if self.announcements.notice else 1))
            if self.announcements.hits and self._would_outrun_people:
                self.announcements.hold_play(now)
        if notice:
            self.announcements.post(notice, now)


def _before_the_volleys(game: Game) -> Game | None:
    fought = (g for g in game.backward() if any(isinstance(n, Volleys) for n in g.position.news))
    return next((each.before for each in fought), None)


def _side_of(table: TableState, received: Tap | Lift | Put) -> Side:
    if isinstance(received, Tap):
        return Side(received.panel)
    turn = table.position.mover
    playing = Panel(turn) in received.by.panels and table.options.people(turn)
    return turn if playing else turn.enemy
