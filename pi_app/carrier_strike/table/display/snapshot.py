"""One moment of a game, complete and unchanging, from which every screen is drawn."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import takewhile

from carrier_strike.referee.game import Game, Tag
from carrier_strike.rules.news import Hit, Volleys
from carrier_strike.rules.pieces import Side, Spot
from carrier_strike.rules.position import Phase, Position
from carrier_strike.rules.sea import Hex
from carrier_strike.rules.steps import Drop, Fight, Step
from carrier_strike.rules.view import view
from carrier_strike.table.messages.announcements import blasts_in
from carrier_strike.table.messages.narration import news_for, news_text, verdict
from carrier_strike.table.messages.notice import Notice, Tone
from carrier_strike.table.messages.piece_moves import Arrow
from carrier_strike.table.setup.options import GameOptions
from carrier_strike.table.setup.visibility import visibility

MOST_NEWS = 3


@dataclass(frozen=True, eq=False)
class Snapshot:
    number: int
    options: GameOptions
    seed_hash: str
    game: Game
    drawn: Position
    """The game's position with what is provisional upon it. It has secrets: show only views."""
    board: str = "virtual"
    notice: Notice | None = None
    lifted: tuple[Spot, ...] = ()
    attack: Drop | Fight | None = None
    """The one under the cursor."""
    attacks: tuple[Drop | Fight, ...] = ()
    blasts: tuple[Hex, ...] = ()
    hits: tuple[Hit, ...] = ()
    volleys: Volleys | None = None
    turned: int = 0
    moves: tuple[Arrow, ...] = ()
    """The captain's latest."""
    hinted: tuple[Side, tuple[Step, ...]] | None = None
    time_left: int | None = None
    refused: Side | None = None
    """The side that a refusal is for."""
    tags: tuple[Tag, ...] = ()

    @property
    def headline(self) -> str:
        position = self.drawn
        if position.result:
            return verdict(position.result)
        player = self.options.player(position, position.mover)
        unseen = any(carrier.hidden for carrier in position.afloat(position.mover))
        if unseen and position.phase in (Phase.CHOOSING, Phase.RESOLVING):
            return f"{player} is playing"
        return {
            Phase.SETTING_UP: "Setting up",
            Phase.CHOOSING: f"{player} to roll",
            Phase.ROLLING_POINTS: f"{player} rolls",
            Phase.ROLLING_HELM: f"{player} steers {position.helm}",
            Phase.VEERING: f"{player} turns {position.helm}",
            Phase.FLYING: f"{player} flies",
            Phase.RESOLVING: f"{player} flies home",
        }.get(position.phase, "Dogfight")

    @property
    def conceals(self) -> bool:
        return visibility(self.drawn.rules).conceals(self.drawn)

    def seen_by(self, sides: Collection[Side]) -> "Snapshot":
        """News stands for the whole turn, since its going would show that the enemy had acted."""
        if not self.conceals:
            return self
        drawn, game = view(self.drawn, sides), self.game
        turn = takewhile(lambda g: g.position.turn_number == drawn.turn_number, game.backward())
        news = [item for each in list(turn)[::-1] for item in news_for(each, sides)]
        told = " ".join(list(filter(None, map(news_text, news)))[-MOST_NEWS:])
        notice = self.notice
        for_them = (Tone.WARNING, Tone.REFUSAL) if self.refused in sides else (Tone.WARNING,)
        if not notice or notice.tone not in for_them:
            notice = Notice(told, Tone.NEWS) if told else None
        own = {spot for spot, plane in drawn.standing.items() if plane.side in sides}
        own.update(at for at, ship in drawn.hulls.items() if ship.side in sides)
        if drawn.returning:
            own.add(drawn.returning.at)
        return replace(
            self,
            drawn=drawn,
            notice=notice,
            lifted=tuple(spot for spot in self.lifted if spot in own),
            attack=self.attack if drawn.turn in sides else None,
            attacks=self.attacks if drawn.turn in sides else (),
            blasts=blasts_in(news),
            hits=tuple(item for item in news if isinstance(item, Hit)),
            moves=(),
        )
