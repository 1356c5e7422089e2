"""`captain` and `simulate`: the computer opponent as a process, and matches between its levels."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from carrier_strike.cli.options import Data
from carrier_strike.cli.shell import REFUSED, UNREADABLE, data_directory, fail, put_file
from carrier_strike.modules.catalogue import ruleset
from carrier_strike.modules.scenario import Scenario
from carrier_strike.modules.shelf import scenario_called
from carrier_strike.rules.pieces import Side
from carrier_strike.rules.refusal import Refusal, Unreadable
from carrier_strike.text.commands import read_command
from carrier_strike.text.wording import count

if TYPE_CHECKING:
    from carrier_strike.captain.matches import MatchSummary, Share
    from carrier_strike.captain.protocol import Follower

Level = Annotated[int, typer.Option(min=1, max=4, metavar="1-4", help="From 1, gentle, to 4.")]
Seed = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same play.")]

Command = Annotated[
    str | None,
    typer.Option(metavar="COMMAND", help="It plays that side, by the captain's protocol."),
]


def captain(
    side: Annotated[Side, typer.Option(case_sensitive=False, help="The side that it plays.")],
    level: Level = 4,
    seed: Seed = 0,
) -> None:
    """Play one side for another program: read a record, and answer each "go" with a line."""
    from carrier_strike.captain.protocol import Follower

    follower = Follower(side, level, str(seed))
    for number, line in enumerate(sys.stdin.buffer, start=1):
        try:
            _follow(follower, line.decode("utf-8-sig", "replace"))
        except (Refusal, Unreadable) as error:
            fail(f"line {number}: {error}", REFUSED if isinstance(error, Refusal) else UNREADABLE)


def _follow(follower: "Follower", line: str) -> None:
    if line.partition("#")[0].strip().lower() == "go":
        print(follower.answer(), flush=True)
    else:
        follower.follow(line)


def simulate(
    red: Level = 4,
    yellow: Level = 4,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, metavar="N")] = 200,
    seed: Seed = 0,
    rules: Annotated[
        str | None, typer.Option(metavar="WORDS", help="As on a rules line.  [default: standard]")
    ] = None,
    scenario: Annotated[
        str | None, typer.Option(metavar="NAME", help="A battle's title, or a scenario's file.")
    ] = None,
    data: Data = None,
    cores: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="How many to use.  [default: all]")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
    red_program: Command = None,
    yellow_program: Command = None,
) -> None:
    """Play a match between captains or other programs. The sides take turns to start."""
    from carrier_strike.captain.matches import MatchSummary, play_match

    terms = _terms(rules, scenario, data_directory(data))
    battle, rules = (terms, terms.rules) if isinstance(terms, Scenario) else (None, terms)
    entrants = _entrant(red, red_program), _entrant(yellow, yellow_program)
    played = play_match(*entrants, terms, seed, games, cores)
    with typer.progressbar(played, games, "Playing", show_pos=True, file=sys.stderr) as bar:
        summary = MatchSummary(tuple(bar))
    if as_json:
        levels = {"red": None if red_program else red, "yellow": None if yellow_program else yellow}
        asked: dict[str, object] = {"games": games, "levels": levels, "rules": rules}
        if red_program or yellow_program:
            asked["programs"] = {"red": red_program, "yellow": yellow_program}
            asked["forfeits"] = [
                {"game": number, "side": side, "reason": why}
                for number, side, why in summary.forfeits
            ]
        fought = {"scenario": battle.title, "victories": summary.victories} if battle else {}
        print(json.dumps({**asked, "seed": seed, **_figures(summary), **fought}, indent=1))
    else:
        lines = [f"{count(games, 'game')} of {battle.title if battle else rules}, seed {seed}."]
        lines += _told(summary, red_program or f"level {red}", yellow_program or f"level {yellow}")
        if battle and (victories := summary.victories):
            lines.append("Levels: " + ", ".join(f"{n} {level}" for level, n in victories.items()))
        put_file("\n".join(lines) + "\n")


def _entrant(level: int, command: str | None) -> int | tuple[str, ...]:
    try:
        return level if command is None else read_command(command)
    except Unreadable as error:
        fail(error, UNREADABLE)


def _terms(rules: str | None, scenario: str | None, folder: Path) -> str | Scenario:
    if rules is not None and scenario is not None:
        fail("a scenario names its own rules, so give --rules or --scenario, not both", UNREADABLE)
    try:
        if scenario is not None:
            return scenario_called(scenario, folder)
        return str(ruleset("standard" if rules is None else rules))
    except Unreadable as error:
        fail(f"{'--rules' if scenario is None else '--scenario'}: {error}", UNREADABLE)


def _figures(summary: "MatchSummary") -> dict[str, object]:
    scores = {side.value: summary.score(side) for side in Side}
    return {
        "wins": summary.wins,
        "score": {side: score.share for side, score in scores.items()},
        "confidence_intervals": {
            "level": 0.95,
            "wins": {name: [share.low, share.high] for name, share in summary.shares.items()},
            "score": {side: [score.low, score.high] for side, score in scores.items()},
        },
        "length": summary.length,
        "endings": summary.reasons,
    }


def _told(summary: "MatchSummary", red: str, yellow: str) -> Iterator[str]:
    for side, entrant in zip(Side, (red, yellow), strict=True):
        wins = count(summary.wins[side], "win")
        yield f"{side.called}, {entrant}: {wins}, score {_percent(summary.score(side))}"
    yield f"Draws: {summary.wins['draw']}"
    length, reasons = summary.length, summary.reasons
    yield f"Length: median {length['median']:g} turns, from {length['min']} to {length['max']}"
    yield "Endings: " + ", ".join(f"{number} {reason}" for reason, number in reasons.items())
    for number, side, why in summary.forfeits:
        yield f"{side.called} forfeits game {number}: {why}"


def _percent(share: "Share") -> str:
    return f"{share.share:.1%} (95% interval {share.low:.1%} to {share.high:.1%})"
