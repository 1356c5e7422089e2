"""A picture as the page's JSON, for one viewer."""

from collections.abc import Collection, Iterable, Sequence

from carrier_strike.console import scenes
from carrier_strike.modules.scenario import Scenario, scenario_of
from carrier_strike.rules.dogfights import VOLLEYS
from carrier_strike.rules.module import badges, gauges
from carrier_strike.rules.news import Fighter
from carrier_strike.rules.pieces import Carrier, Plane, Side, Spot, Torpedo
from carrier_strike.rules.position import Phase, Position, Result
from carrier_strike.rules.steps import Drop, Fight, HelmRoll, Veer
from carrier_strike.rules.torpedoes import track
from carrier_strike.rules.turn_end import quiet_countdown
from carrier_strike.rules.view import view
from carrier_strike.sensing.deck_order import homes_in
from carrier_strike.table.display.figures import figures
from carrier_strike.table.display.snapshot import Snapshot
from carrier_strike.table.messages import narration
from carrier_strike.table.messages.happenings import (
    LOG_LINES,
    Happening,
    happenings,
    volley_happenings,
)
from carrier_strike.table.messages.piece_moves import Arrow, arrows, arrows_json
from carrier_strike.table.play.aiming import drop_track
from carrier_strike.table.setup.round_clock import clock_face
from carrier_strike.table.setup.visibility import visibility

_PHASES = {
    Phase.SETTING_UP: "setup",
    Phase.CHOOSING: "turn",
    Phase.ROLLING_HELM: "steer",
    Phase.VEERING: "steer",
    Phase.ROLLING_POINTS: "turn",
    Phase.FLYING: "fly",
    Phase.DEALING: "dogfight",
    Phase.LAYING: "dogfight",
    Phase.RESOLVING: "return",
    Phase.OVER: "over",
}


def scene(snapshot: Snapshot, sides: Collection[Side]) -> scenes.GameScene:
    sides = set(Side) if snapshot.drawn.result else sides
    snapshot = snapshot.seen_by(sides)
    position, committed = view(snapshot.drawn, sides), view(snapshot.game.position, sides)
    result = position.result
    playing = position.phase not in (Phase.SETTING_UP, Phase.OVER)
    story = happenings(snapshot.game, snapshot.options, sides, snapshot.tags)
    drawn: scenes.GameScene = {
        "activity": "game",
        "headline": snapshot.headline,
        "notice": snapshot.notice.to_json() if snapshot.notice else None,
        "board": snapshot.board,
        "game": _game(snapshot),
        "phase": _PHASES[position.phase],
        "turnNumber": position.turn_number,
        "turn": None if result else position.turn.value,
        "player": snapshot.options.player(position, position.turn) if playing else None,
        "roll": _roll(snapshot, sides),
        "points": position.points,
        "quietLeft": quiet_countdown(position),
        "carriers": [
            _carrier(each, committed) for each in position.carriers.values() if not each.absent
        ],
        "planes": _planes(position, committed),
        "torpedoes": [_torpedo(position, each) for each in position.torpedoes],
        "lifted": _names(snapshot.lifted),
        "aim": _aim(position, snapshot.attack),
        "duel": _duel(position, snapshot.attack),
        "blasts": _names(snapshot.blasts),
        "dogfight": _dogfight(position, snapshot),
        "result": _result(result, snapshot) if result else None,
        "log": [item.text for item in story[-LOG_LINES:]],
        "happenings": _happenings(story, snapshot),
        "attacks": [
            {"aim": _aim(position, a), "duel": _duel(position, a)} for a in snapshot.attacks
        ],
        "players": {side.value: snapshot.options.player(position, side) for side in Side},
        "ghosts": arrows_json(_ghosts(snapshot, sides)),
        "clock": _clock(snapshot),
    }
    if result:
        drawn["figures"] = figures(snapshot.game)
    if position.rules.modules:
        _add_advanced(drawn, position)
    return drawn


def _happenings(story: list[Happening], snapshot: Snapshot) -> list[scenes.HappeningJson]:
    volleys, last = snapshot.volleys, story[-1].key if story else ""
    return [
        {
            "key": item.key,
            "text": item.text,
            "cue": item.cue,
            "badFor": item.bad_for,
            "at": str(item.at) if item.at else None,
            "newTo": sorted(item.new_to),
        }
        for item in (
            *story,
            *(volley_happenings(volleys, snapshot.turned, last) if volleys else ()),
        )
    ]


def _result(result: Result, snapshot: Snapshot) -> scenes.ResultJson:
    text = narration.result_text(result, snapshot.tags)
    return {"winner": result.winner, "reason": result.reason, "text": text}


def _scenario(scenario: Scenario) -> scenes.ScenarioJson:
    names = {berth.ship.value: berth.name for berth in scenario.berths}
    return {"title": scenario.title, "story": scenario.story, "carriers": names}


def _add_advanced(drawn: scenes.GameScene, position: Position) -> None:
    scenario = scenario_of(position.rules)
    drawn["gauges"] = [
        {"text": each.text, "alert": each.alert, "topic": each.topic, "value": each.value}
        for each in gauges(position)
    ]
    drawn["badges"] = [
        {"at": str(each.at), "letters": each.letters, "meaning": each.meaning, "alert": each.alert}
        for each in badges(position)
    ]
    drawn["blind"] = visibility(position.rules).conceals(position)
    drawn["scenario"] = _scenario(scenario) if scenario else None


def _ghosts(snapshot: Snapshot, sides: Collection[Side]) -> Sequence[Arrow]:
    if snapshot.hinted and snapshot.hinted[0] in sides:
        return list(arrows(snapshot.hinted[1]))
    return snapshot.moves


def _clock(snapshot: Snapshot) -> scenes.ClockJson | None:
    fixture, called = snapshot.options.fixture, snapshot.drawn.last_turn is not None
    face = clock_face(0 if called else snapshot.time_left)
    return {"title": fixture.title, "text": face} if fixture else None


def _names(spots: Iterable[Spot]) -> list[str]:
    return list(map(str, spots))


def _game(snapshot: Snapshot) -> scenes.GameJson:
    options = snapshot.options
    return {
        "number": snapshot.number,
        "rules": str(options.rules),
        "dice": "real" if options.real_dice else "companion",
        "seedHash": snapshot.seed_hash,
        "names": options.names,
    }


def _roll(snapshot: Snapshot, sides: Collection[Side]) -> int | str | None:
    """A steering turn is over as soon as it is rolled, so its face stays until the next roll."""
    deed = narration.last_deed(snapshot.game)
    step = deed.step if visibility(deed.position.rules).witnessed(deed, sides) else None
    if isinstance(step, HelmRoll):
        return step.face.value
    return "T" if isinstance(step, Veer) else snapshot.drawn.roll or None


def _carrier(carrier: Carrier, committed: Position) -> scenes.CarrierJson:
    hull = carrier.hull
    return {
        "id": carrier.ship.value,
        "side": carrier.ship.side.value,
        "at": str(hull.at) if hull else None,
        "heading": hull.heading.name if hull else None,
        "hexes": _names(hull.hexes if hull else ()),
        "hits": carrier.hits,
        "torpedoes": carrier.torpedoes,
        "provisional": hull != committed.carriers[carrier.ship].hull,
        "hidden": carrier.hidden,
    }


def _planes(position: Position, committed: Position) -> list[scenes.PlaneJson]:
    homes = homes_in(committed)
    if committed.returning:
        homes[committed.returning.plane.id] = committed.returning.at

    def entry(spot: Spot, plane: Plane, returning: bool = False) -> scenes.PlaneJson:
        home = homes.get(plane.id, spot)
        # A plane's number would tell which unseen deck it came from.
        sighted = any(carrier.hidden for carrier in position.afloat(plane.side))
        return {
            "id": f"{plane.side}-{spot if sighted else plane.id.number}",
            "side": plane.side.value,
            "at": str(spot),
            "rank": plane.rank,
            "armed": plane.armed,
            "from": None if home == spot else str(home),
            "returning": returning,
        }

    planes = [entry(spot, plane) for spot, plane in position.standing.items()]
    if returning := position.returning:
        planes.append(entry(returning.at, returning.plane, returning=True))
    return planes


def _torpedo(position: Position, torpedo: Torpedo) -> scenes.TorpedoJson:
    run = track(position, torpedo)
    plane = torpedo.plane.number if torpedo.plane else ""
    return {
        "id": f"{torpedo.side}-{plane}-{torpedo.dropped_at}-{torpedo.heading}",
        "side": torpedo.side.value,
        "at": str(torpedo.at),
        "heading": torpedo.heading.name,
        "wake": _names(run.wake),
        "track": _names(run.ahead),
        "impact": {"carrier": run.target.value, "turns": run.turns} if run.target else None,
    }


def _aim(position: Position, attack: Drop | Fight | None) -> scenes.AimJson | None:
    if not isinstance(attack, Drop):
        return None
    ahead = drop_track(position, attack).ahead
    return {"at": str(attack.at), "heading": attack.aim.name, "track": _names(ahead)}


def _duel(position: Position, attack: Drop | Fight | None) -> scenes.ArrowJson | None:
    if dogfight := position.dogfight:
        attack = Fight(dogfight.attacker.at, dogfight.defender.at)
    return {"from": str(attack.at), "to": str(attack.target)} if isinstance(attack, Fight) else None


def _dogfight(position: Position, snapshot: Snapshot) -> scenes.DogfightJson | None:
    dogfight, volleys = position.dogfight, snapshot.volleys
    if not dogfight:
        return None

    def fighter(each: Fighter) -> scenes.FighterJson:
        return {
            "side": each.side.value,
            "at": str(each.at),
            "rank": each.rank,
            "cards": len(each.hand),
            "laid": bool(each.laid or volleys),
        }

    turned: list[scenes.VolleyJson] = []
    if volleys:
        cards = zip(volleys.attacker.laid, volleys.defender.laid, volleys.takers, strict=True)
        turned = [{"attacker": a, "defender": d, "winner": taker} for a, d, taker in cards]
    return {
        "attacker": fighter(dogfight.attacker),
        "defender": fighter(dogfight.defender),
        "volleys": turned[: snapshot.turned],
        "outcome": narration.outcome_text(volleys)
        if volleys and snapshot.turned == VOLLEYS
        else None,
    }
