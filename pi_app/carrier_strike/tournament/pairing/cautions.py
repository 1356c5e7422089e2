"""What the director should know about the latest round."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from carrier_strike.text.wording import count, listed
from carrier_strike.tournament.players import Attendance, Player
from carrier_strike.tournament.rounds import PHONES, Round, RoundMark
from carrier_strike.tournament.scoring.score_cards import cards
from carrier_strike.tournament.scoring.standings import standings
from carrier_strike.tournament.seating import places
from carrier_strike.tournament.settings import System
from carrier_strike.tournament.state import Tournament

_MOST_NAMED = 8


def cautions(event: Tournament) -> Iterator[str]:
    played = event.current
    for each in event.rounds:
        for board, pairing in enumerate(each.pairings, 1):
            where = f"{event.round_name(each.number)}, board {board}"
            for dispute in pairing.disputes:
                yield f"{where}: a table's record did not count, since {dispute.reason}."
            if report := pairing.reported:
                said = f"{event.players[report.by].name} reports {report.result.outcome.score}"
                if report.disputed:
                    yield f"{where}: {said}, and the opponent disputes it. Enter the result."
                elif not all(event.players[number].has_a_phone for number in pairing.players):
                    yield f"{where}: {said}, and the opponent has no phone. Enter the result."
    yield from changed_cut(event)
    if event.is_over:
        return
    if late := [each for each in event.players.values() if each.attendance is Attendance.EXPECTED]:
        yield f"Not checked in: {_named(late)}."
    if asking := [p for p in event.players.values() if any(not e.approved for e in p.phones)]:
        yield f"Waiting for you to approve a phone, under Players: {_named(asking)}."
    open_games = [each for each in played.pairings if each.is_open] if played else []
    hosted = [event.players[n] for each in open_games if each.place == PHONES for n in each.players]
    if without := [each for each in hosted if not each.has_a_phone]:
        yield f"Due to play on a phone, but with none: {_named(without)}."
    if (
        any(not each.place for each in open_games)
        and event.settings.sets == 0
        and not places(event)
    ):
        yield "There is nowhere to play: no table has joined, and there are no cardboard sets."
    if played and not played.knockout and event.settings.system is System.SWISS:
        yield from _swiss(event, played)
    if played and not played.knockout:
        yield from _third_in_a_row(event, played)
    yield from left_out(event)


def changed_cut(event: Tournament) -> Iterator[str]:
    """Where the standings, as corrected, no longer give the top cut that is being played."""
    if not (event.knockout and event.league):
        return
    seeds, gone = event.knockout[0].seeds, event.knockout[0].passed_over
    if gone is None:
        gone = tuple(event.players.keys() - set(event.active))
    order = (each.player.number for each in standings(replace(event, rounds=tuple(event.league))))
    due = tuple(number for number in order if number in seeds or number not in gone)[: len(seeds)]
    redo = "Unpair the knockout to make it again, or play on."
    if missed := [event.players[number] for number in due if number not in seeds]:
        instead = _named([event.players[number] for number in seeds if number not in due])
        yield f"By the standings now, {_named(missed)} made the cut, and not {instead}. {redo}"
    elif due != seeds:
        yield f"The standings now seed the cut in another order. {redo}"


def _third_in_a_row(event: Tournament, played: Round) -> Iterator[str]:
    for number, card in cards(event, event.rounds).items():
        games = [line for line in card if line.mark.played or line.mark is RoundMark.PENDING][-3:]
        if len(games) == 3 and games[-1].round == played.number:
            side = games[-1].side
            if side and all(line.side is side for line in games):
                yield f"{event.players[number]} has {side.called} for the third time running."


def left_out(event: Tournament) -> Iterator[str]:
    """Those who came after a schedule or a bracket was made."""
    played, system = event.current, event.settings.system
    if not played or system is System.SWISS or (played.knockout and system.all_play_all):
        return
    room = len(played.seeds) % 2 if system.all_play_all else 0
    if late := [event.players[n] for n in event.active if n not in played.seeds][room:]:
        yield f"Not in the draw, which was made without them: {_named(late)}. Unpair to redo it."


def _swiss(event: Tournament, played: Round) -> Iterator[str]:
    earlier = cards(event, event.rounds[:-1])
    for pairing in played.pairings:
        players = listed(event.players[number] for number in pairing.players)
        for line in earlier[pairing.red]:
            if line.mark.played and line.opponent == pairing.yellow:
                yield f"{players} also met in round {line.round}."
            elif line.mark is RoundMark.BYE and pairing.yellow is None:
                yield f"{players} also had the bye in round {line.round}."
    paired = set(played.players)
    left = [p for n, p in event.players.items() if n not in paired and p.plays_in(played.number)]
    if left and played.open_boards:
        yield f"Not paired in this round: {_named(left)}."


def _named(players: Sequence[Player]) -> str:
    return listed(players) if len(players) <= _MOST_NAMED else count(len(players), "player")
