"""Draws a live game for the displays, the lights and the page."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from carrier_strike.console.frames import Frame, LazyPages, Light, Refused, Screen
from carrier_strike.console.pager import earliest
from carrier_strike.console.prompt import Prompt
from carrier_strike.console.scenes import GameScene
from carrier_strike.console.seats import Panel
from carrier_strike.console.thinking import POLL_MS
from carrier_strike.rules.pieces import Side
from carrier_strike.rules.position import Phase
from carrier_strike.rules.steps import Flight
from carrier_strike.rules.view import view
from carrier_strike.screens.banner import result_screen
from carrier_strike.screens.dogfight import challenge_screen, volleys_screen
from carrier_strike.screens.private import private_screen
from carrier_strike.screens.review import plot_screen
from carrier_strike.screens.shared import shared_screen
from carrier_strike.table.display.lights import lights, onlookers_lights
from carrier_strike.table.display.scene import scene
from carrier_strike.table.display.snapshot import Snapshot
from carrier_strike.table.live_game import LiveGame
from carrier_strike.table.messages.narration import this_turn, why
from carrier_strike.table.messages.notice import Notice, Tone, sentence
from carrier_strike.table.messages.piece_moves import Arrow, arrows
from carrier_strike.table.play.current_notice import current_notice
from carrier_strike.table.play.drawn_pieces import drawn_position
from carrier_strike.table.play.state import TableState


def game_frame(live: LiveGame, now: int, caption: str = "") -> Frame:
    """The `caption` goes on the shared display, unless something must be put right first."""
    told = live.announcements
    frame = _frame(live, now, caption, told.notice)
    if told.notice and told.notice.tone is Tone.REFUSAL and live.refused_seats and frame.contested:
        otherwise = _frame(live, now, caption, told.news)
        return replace(frame, refused=Refused(live.refused_seats, otherwise))
    return frame


def game_lights(live: LiveGame, now: int) -> Mapping[str, Light]:
    """The frame's lights alone. It does not need `LiveGame.ask` to have been called."""
    snapshot = _snapshot(live, now, live.announcements.notice)
    return {} if snapshot.conceals else lights(live.table, snapshot)


def _frame(live: LiveGame, now: int, caption: str, posted: Notice | None) -> Frame:
    table, panels = live.table, live.panels
    snapshot = _snapshot(live, now, posted)
    manned = [side for side in Side if table.options.people(side)]

    def draw(prompt: Prompt, panel: Panel, secrets: bool) -> Sequence[Screen]:
        side = Side(panel)
        known = (secrets and side in manned) or snapshot.drawn.result
        return private_screen(prompt, view(snapshot.drawn, [side] if known else []), side)

    moving = snapshot.drawn.mover
    lit = lights(table, snapshot.seen_by([moving]))

    def scene_for(seen: frozenset[Panel]) -> GameScene:
        sides = [side for side in manned if Panel(side) in seen]
        if not snapshot.conceals:
            return scene(snapshot, sides)
        own = lit if moving in sides else onlookers_lights(snapshot.seen_by(sides))
        return {**scene(snapshot, sides), "lights": {at: own[at].name.lower() for at in own}}

    plot = table.step.plot
    shared = LazyPages(
        lambda: plot_screen(plot) if plot else _shared(snapshot.seen_by([]), caption)
    )
    return Frame(
        shared_pages=shared,
        panels=panels.frames(draw),
        scene=cache(scene_for),
        lights={} if snapshot.conceals else lit,
        turn=(snapshot.number, None if snapshot.drawn.result else snapshot.drawn.turn),
        seats=table.options.seats,
        contested=bool(manned) and not snapshot.drawn.result,
        wake_at=earliest(
            live.announcements.wake_at(now),
            table.journaled.write_at,
            live.captains.wake_at,
            _next_look(table, now),
        ),
    )


def _next_look(table: TableState, now: int) -> int | None:
    if table.awaits_thought:
        return now + POLL_MS
    return now + (table.time_left - 1) % 1000 + 1 if table.time_left else None


def _captains_moves(table: TableState) -> tuple[Arrow, ...]:
    """They stay in sight until a person's next step."""
    turn = this_turn(table.game) if table.options.captains else []
    before = turn[0].before.position if turn and turn[0].before else None
    if not before or not table.options.captain(before, before.turn):
        return ()
    return tuple(arrows([game.step for game in turn if isinstance(game.step, Flight)]))


def _snapshot(live: LiveGame, now: int, posted: Notice | None) -> Snapshot:
    table, announcements = live.table, live.announcements
    about = table.journaled.number, table.options, table.journaled.dice.seed_hash
    board = table.board
    if announcements.duel:
        game, volleys = announcements.duel
        turned = announcements.turned(now)
        return Snapshot(*about, game, game.position, board, volleys=volleys, turned=turned)
    conversation = live.panels.conversations[Panel(table.position.turn)]
    still_open = table.position.turn in table.step.submenus
    aiming = still_open and conversation.dialogue is table.step.attack_menu
    return Snapshot(
        *about,
        table.game,
        drawn_position(table, table.position),
        board,
        current_notice(table, posted),
        lifted=tuple(table.step.held.values()) or table.sensed.reading.in_hand,
        attack=table.step.attacks[conversation.cursor] if aiming else None,
        attacks=tuple(table.step.attacks) if aiming else (),
        blasts=announcements.blasts,
        hits=announcements.hits,
        moves=_captains_moves(table),
        hinted=table.step.hinted,
        time_left=table.time_left,
        refused=live.refused,
        tags=tuple(table.sensed.referee.tags),
    )


def _shared(snapshot: Snapshot, caption: str) -> Sequence[Screen]:
    public, notice = view(snapshot.drawn), snapshot.notice
    if snapshot.volleys:
        return volleys_screen(snapshot.volleys, snapshot.turned)
    if not (notice and notice.alert):
        if public.result and not caption:
            reason = sentence(why(public.result, snapshot.tags))
            return result_screen(public, snapshot.headline, reason)
        if public.dogfight and not caption:
            return challenge_screen(public.dogfight)
    if caption and (not notice or notice.tone is Tone.NEWS):
        return shared_screen(public, snapshot.headline, caption)
    message = str(notice) if notice else _small_print(snapshot)
    alert, who = bool(notice and notice.alert), snapshot.options.player(public, public.mover)
    return shared_screen(public, snapshot.headline, message, alert, who, snapshot.hits)


def _small_print(snapshot: Snapshot) -> str:
    """The clock shows whole minutes, since a display that changes starts its pages again."""
    position = snapshot.drawn
    if position.phase is Phase.SETTING_UP:
        battle = snapshot.options.scenario
        return (f"{battle.title}. " if battle else "") + f"Seed hash {snapshot.seed_hash[:8]}"
    if position.last_turn is not None:
        return (
            "Time: no more drops."
            if position.out_of_time
            else f"Time: turn {position.last_turn} is the last."
        )
    if snapshot.time_left:
        return f"Turn {position.turn_number}, {-(-snapshot.time_left // 60_000)} min left"
    return ""
