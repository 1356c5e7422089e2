"""The table's one activity: the main menu, and the game that is being played."""

import json
import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from carrier_strike.console.dialogue import Choice
from carrier_strike.console.dice import Dice, new_seed
from carrier_strike.console.frames import Frame, Light
from carrier_strike.console.inputs import Input, Pick, Press, Sensed
from carrier_strike.console.journal import Journal, StorageError
from carrier_strike.console.loop import Activity, LightsFirst
from carrier_strike.console.panels import Panels
from carrier_strike.console.scenes import MenuScene
from carrier_strike.console.seats import AT_THE_TABLE
from carrier_strike.console.thinking import AtOnce, Thinker
from carrier_strike.modules.shelf import Shelf, battles
from carrier_strike.referee.game import Game
from carrier_strike.rules.pieces import Side
from carrier_strike.rules.ruleset import STANDARD
from carrier_strike.screens.banner import title_screen
from carrier_strike.table.display.lights import rehearse_lifts
from carrier_strike.table.game_frame import game_frame, game_lights
from carrier_strike.table.live_game import LiveGame
from carrier_strike.table.main_menu import MainMenu
from carrier_strike.table.messages.notice import Notice, TableRefusal, Tone, sentence
from carrier_strike.table.play.captain_seats import with_bots
from carrier_strike.table.play.state import Exits, TableState
from carrier_strike.table.session import stored_games
from carrier_strike.table.session.adopted_games import adopt
from carrier_strike.table.session.journaled_game import JournaledGame, Keeping
from carrier_strike.table.setup.device_status import DeviceStatus
from carrier_strike.table.setup.fixture import RoundClock
from carrier_strike.table.setup.host_commands import (
    BROADSIDE,
    LEARN,
    OpenExtra,
    PlayFrom,
    PutAside,
    ResumeGame,
    StartGame,
)
from carrier_strike.table.setup.options import GameOptions
from carrier_strike.table.setup.round_clock import Countdown

log = logging.getLogger(__name__)

RESUMED = "Resumed. To put it aside, see the menu."


class Lobby(LightsFirst):
    """It opens on the game that was being played, if there was one.

    `extras` are other activities for the menus, by label. `warning` is shown at the start.
    """

    def __init__(
        self,
        journal: Journal,
        *,
        seeds: Callable[[], str] = new_seed,
        extras: Mapping[str, Callable[[], Activity]] | None = None,
        warning: str | None = None,
        thinker: Thinker | None = None,
        shelf: Callable[[], Shelf] = battles,
        bots: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        self._shelf, self._bots = shelf, bots or {}
        self._thinker = thinker or AtOnce()
        self._journal, self._seeds, self._extras = journal, seeds, extras or {}
        self.devices = DeviceStatus()
        self._panels = Panels()
        self._exits = Exits(self._start, self._put_aside, self._extra_choices, self._play_from)
        self._home = self._new_home()
        self._notice = Notice(warning, Tone.WARNING) if warning else None
        self._actor = AT_THE_TABLE
        self._now: int | None = None
        self._errand: Callable[[], Activity | None] | None = None
        self._away_at: str | None = None
        """The other activity that has had the console since the lobby's last event."""
        self.live: LiveGame | None = None

    def react(self, received: Input, now: int) -> Activity | None:
        opened = self._respond(received, now)
        if self.live:
            self.live.ask()
        else:
            self._panels.ask(partial(self._home.dialogue, missing=sorted(self.devices.missing)))
        return opened

    def lights_after(self, scan: Sensed, now: int) -> Mapping[str, Light] | None:
        if self._away_at or not (self.live and self.live.table.has_sensors):
            return None
        self.devices.note(scan)
        self.live.sense(scan, now)
        return game_lights(self.live, now)

    def rehearsal(self) -> Iterator[None]:
        if self.live and self.live.table.has_sensors:
            yield from rehearse_lifts(self.live.table.sensed.reading)

    def _respond(self, received: Input, now: int) -> Activity | None:
        self._wake(now)
        if self._away_at:
            self._come_back(now)
        self.devices.note(received)
        self._keep_time(received, now)
        self._actor = getattr(received, "by", AT_THE_TABLE)
        try:
            self._answer(received, now)
            errand, self._errand = self._errand, None
            return errand() if errand else None
        except (TableRefusal, stored_games.NoSuchGame) as reason:
            self._announce(Notice(sentence(str(reason)), Tone.REFUSAL), now)
        except StorageError as error:
            self._announce(Notice(sentence(str(error)), Tone.WARNING), now)
        return None

    def frame(self, now: int) -> Frame:
        return game_frame(self.live, now) if self.live else self._home_frame()

    def close(self) -> None:
        if self.live:
            self.live.close()

    def _wake(self, now: int) -> None:
        first, self._now = self._now is None, now
        if first:
            self.devices.countdown = Countdown(self._journal, now)
            self._resume_current(now)

    def _come_back(self, now: int) -> None:
        """The other activity may have begun a game."""
        away_at, self._away_at = self._away_at, None
        with suppress(StorageError):
            if away_at == BROADSIDE:
                self._journal.remember(stored_games.AWAY_AT, "")
            on_the_table = self.live.table.journaled.number if self.live else None
            if away_at == LEARN and stored_games.current_game(self._journal) != on_the_table:
                self._resume_current(now)

    def _resume_current(self, now: int) -> None:
        try:
            if number := stored_games.current_game(self._journal):
                self._open(number)
        except (StorageError, stored_games.NoSuchGame) as error:
            self._notice = Notice(sentence(str(error)), Tone.WARNING)
        except Exception as fault:
            log.exception("the last game could not be resumed")
            text = f"The last game could not be resumed ({type(fault).__name__}). It is kept."
            self._notice = Notice(text, Tone.WARNING)
        if self.live and not self.live.announcements.notice:
            self._announce(Notice(RESUMED, Tone.GUIDE), now)

    def _keep_time(self, received: Input, now: int) -> None:
        if countdown := self.devices.countdown:
            if isinstance(received, RoundClock):
                countdown.hear(received, now)
            countdown.keep(now)

    def _answer(self, received: Input, now: int) -> None:
        match received:
            case StartGame(options, seed=seed):
                self._start(options, seed)
            case OpenExtra(label) if label in self._extras:
                self._later(partial(self._open_extra, label))
            case PlayFrom(game, options):
                self._play_from(game, options)
            case ResumeGame(number):
                self._resume(number)
            case PutAside():
                self._put_aside()
            case _ if self.live:
                self.live.react(received, now)
            case Press() | Pick() if received.by.host:
                self._notice = None
                self._panels.conversations[received.panel].answer(received)

    def _announce(self, notice: Notice, now: int) -> None:
        if self.live:
            self.live.announcements.post(notice, now)
        else:
            self._notice = notice

    def _later(self, errand: Callable[[], Activity | None]) -> None:
        """Leaving a game waits until the game has finished with the press that asked for it."""
        if not self._actor.host:
            raise TableRefusal("Only the host can do that.")
        self._errand = errand

    def _start(self, options: GameOptions, seed: str | None = None) -> None:
        def begin() -> None:
            if not options.fixture:
                self._journal.remember(stored_games.LAST_OPTIONS, json.dumps(options.to_json()))
            header = stored_games.GameHeader(options, Dice(seed or self._seeds()))
            self._open(self._journal.begin(str(header)))

        self._later(begin)

    def _play_from(self, game: Game, options: GameOptions) -> None:
        self._later(lambda: self._open(adopt(self._journal, game, options)))

    def _resume(self, number: int) -> None:
        self._later(partial(self._open, number))

    def _put_aside(self) -> None:
        def go_home() -> None:
            self.close()
            self._journal.remember(stored_games.CURRENT, "")
            self._home = self._new_home()
            self.live = self._notice = None

        self._later(go_home)

    def _extra_choices(self) -> list[Choice]:
        return [
            Choice(label, partial(self._later, partial(self._open_extra, label)))
            for label in self._extras
        ]

    def _open_extra(self, label: str) -> Activity:
        self._away_at = label
        if label == BROADSIDE:
            self._journal.remember(stored_games.AWAY_AT, label)
        return self._extras[label]()

    def _open(self, number: int) -> None:
        self.close()
        game, referee = (
            stored_games.find(self._journal, number),
            stored_games.replayed(self._journal, number),
        )
        journaled = JournaledGame(
            self._journal, game.header, referee, self._now or 0, Keeping(self._journal, game)
        )
        if stored_games.current_game(self._journal) != number:
            self._journal.remember(stored_games.CURRENT, str(number))
        self.live = LiveGame(
            TableState(journaled, self.devices, self._exits, self._thinker),
            self._panels,
            with_bots(self._bots),
        )

    def _new_home(self) -> MainMenu:
        return MainMenu(
            self._journal,
            self._last_options(),
            self._exits,
            self._resume,
            self._shelf,
            list(self._bots),
        )

    def _last_options(self) -> GameOptions:
        """Without captains or a battle, so that "New game" means a plain game between people."""
        try:
            last = json.loads(self._journal.recall(stored_games.LAST_OPTIONS) or "{}")
            options = GameOptions.from_json(last)
        except ValueError:
            return GameOptions()
        if options.scenario:
            options = replace(options, scenario=None, rules=STANDARD, first=Side.RED)
        return (
            replace(options, captains={}, bots={}, coach=frozenset())
            if options.captains
            else options
        )

    def _home_frame(self) -> Frame:
        panels, notice, devices = self._panels, self._notice, self.devices
        address = devices.invited.address
        message = str(notice) if notice else address or "Press OK to play"
        scene: MenuScene = {
            "activity": "home",
            "headline": "Carrier Strike",
            "notice": notice.to_json() if notice else None,
            "board": devices.board,
            "extras": list(self._extras),
            "unfinished": self._home.newest_unfinished,
        }
        return Frame(
            shared_pages=title_screen(message),
            panels=panels.frames(),
            scene=lambda _: scene,
            activity="home",
            seats=self._home.options.seats,
        )
