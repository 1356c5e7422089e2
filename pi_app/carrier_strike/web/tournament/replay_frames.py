"""A finished game's record as one picture for each turn."""

from itertools import groupby

from carrier_strike.referee.record import replay
from carrier_strike.rules.notation import fold, write_action
from carrier_strike.rules.pieces import Side
from carrier_strike.rules.position import Phase
from carrier_strike.table.messages.narration import result_text
from carrier_strike.text.reader import as_data
from carrier_strike.tournament.files.exports import Json
from carrier_strike.tournament.games.glimpse import glimpse


def replay_frames(record: str) -> list[Json]:
    referee = replay(record.split("\n"))
    (opening, *played), ends = referee.game.forward(), referee.game.line_ends()
    lines = fold(game.step for game in played if game.step)
    starts = [opening, *ends]

    def turn_of(at: int) -> tuple[int, Side]:
        before = starts[at].position
        return (
            (0, Side.RED) if before.phase is Phase.SETTING_UP else (before.turn_number, before.turn)
        )

    written, frames = list(map(write_action, lines)), list[Json]()
    for (number, side), places in groupby(range(len(ends)), turn_of):
        turn = list(places)
        after = ends[turn[-1]].position
        frames.append(
            {
                "title": f"Turn {number}: {side.called}" if number else "Setting up",
                "lines": [written[at] for at in turn],
                "result": after.result and result_text(after.result, referee.tags),
                "board": as_data(glimpse("", after, list(Side))),
            }
        )
    return frames
