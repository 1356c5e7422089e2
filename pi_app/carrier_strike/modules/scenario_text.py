"""A scenario as text: a TOML file that a player writes, and one line of JSON in a record."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Annotated

from carrier_strike.frozen.copies import replace
from carrier_strike.modules.catalogue import MODULES, ruleset
from carrier_strike.modules.scenario import LEVELS, Berth, Navy, Scenario, Settings
from carrier_strike.rules.counters import On
from carrier_strike.rules.counters_json import counter_named, read_value, written_value
from carrier_strike.rules.pieces import Hull, Ship, Side
from carrier_strike.rules.refusal import Refusal, Unreadable
from carrier_strike.rules.ruleset import Ruleset
from carrier_strike.rules.words import Words, whole
from carrier_strike.text.parsing import Keys as Keys
from carrier_strike.text.parsing import parse_toml, toml_line
from carrier_strike.text.reader import BadValue, From, Longest, blaming, check_keys, read_as
from carrier_strike.text.wording import quoted

LONGEST_NAME, LONGEST_STORY, MOST_LEVELS = 24, 600, 8


def _filled(text: str) -> str:
    if not text:
        raise Unreadable("this needs some text between its quotes")
    return text


def _hull(words: Words) -> Hull | None:
    return Hull(words.hex(), words.heading()) if words else None


_Name = Annotated[str, From(Annotated[str, Longest(LONGEST_NAME)], _filled)]
_Table = dict[str, object]


@dataclass(frozen=True)
class _NavyTable:
    name: _Name | None = None
    handicap: Annotated[int, range(10_000)] = 0


@dataclass(frozen=True)
class _CarrierTable:
    """Besides these it holds the carrier's counters."""

    name: _Name | None = None
    place: Annotated[Hull | None, From(str, whole(_hull))] = None
    torpedoes: Annotated[int, range(13)] = Berth.torpedoes
    defence: Annotated[int, range(1, 1000)] = Berth.defence


@dataclass(frozen=True)
class _ScenarioFile:
    title: _Name
    story: Annotated[str, Longest(LONGEST_STORY)] = ""
    rules: Annotated[str, Longest(LONGEST_STORY)] = "standard"
    first: Side = Side.RED
    start: _Table = field(default_factory=dict)
    red: _NavyTable = _NavyTable()
    yellow: _NavyTable = _NavyTable()
    victory: dict[str, Annotated[int, range(1, 10_000)]] = field(default_factory=dict)
    r1: _Table = field(default_factory=dict)
    r2: _Table = field(default_factory=dict)
    y1: _Table = field(default_factory=dict)
    y2: _Table = field(default_factory=dict)


def _scenario(data: object) -> Scenario:
    file = read_as(_ScenarioFile, data, "a scenario", typed=True)
    with blaming("rules"):
        rules = ruleset(file.rules)
    with blaming("start"):
        settings = _settings(file.start, On.GAME, rules)
    with blaming("victory"):
        levels = _levels(file.victory)
    red, yellow = (
        Navy(table.name or side.called, table.handicap)
        for side, table in zip(Side, (file.red, file.yellow), strict=True)
    )
    scenario = Scenario(
        file.title, file.story, str(rules), file.first, red, yellow, (), settings, levels
    )
    for ship, table in zip(Ship, (file.r1, file.r2, file.y1, file.y2), strict=True):
        with blaming(ship.lower()):
            scenario = replace(scenario, berths=(*scenario.berths, _berth(table, ship, rules)))
            try:
                scenario.opening(rules)
            except Refusal as refusal:
                raise BadValue(("place",), refusal) from None
    return scenario


def _berth(table: _Table, ship: Ship, rules: Ruleset) -> Berth:
    own = [each.name for each in fields(_CarrierTable)]
    settings = _settings(table, On.CARRIER, rules, *own)
    given = read_as(_CarrierTable, {key: table[key] for key in own if key in table}, typed=True)
    name = given.name or ship.value
    return Berth(ship, name, given.place, given.torpedoes, given.defence, settings)


def _settings(table: _Table, on: On, rules: Ruleset, *besides: str) -> Settings:
    for module in (each for each in MODULES if each not in rules.modules):
        for name in (each.name for each in module.counters if each.on is on):
            if name in table:
                raise BadValue((name,), f'"{name}" needs the word "{module.word}" in the rules')
    check_keys(table, [*besides, *(each.name for each in rules.counters if each.on is on)])
    settings = []
    for key in (key for key in table if key not in besides):
        with blaming(key):
            value = read_value(counter_named(key, on, rules), table[key])
        settings.append((key, written_value(value)))
    return tuple(settings)


def _levels(leads: Mapping[str, int]) -> tuple[tuple[str, int], ...]:
    for name in leads:
        if not re.fullmatch(rf"[\w -]{{1,{LONGEST_NAME}}}", name):
            raise BadValue((name,), f"{quoted(name)} is not a short name for a level")
    if len(set(leads.values())) < len(leads) or len(leads) > MOST_LEVELS:
        raise Unreadable(f"give at most {MOST_LEVELS} levels, each with a different lead")
    return tuple(sorted(leads.items(), key=lambda level: level[1])) or LEVELS


def scenario_json(scenario: Scenario) -> dict[str, object]:
    def berth(each: Berth) -> dict[str, object]:
        place = {"place": f"{each.hull.at} {each.hull.heading}"} if each.hull else {}
        figures = {"torpedoes": each.torpedoes, "defence": each.defence}
        return {"name": each.name, **place, **figures, **dict(each.settings)}

    return {
        "title": scenario.title,
        "story": scenario.story,
        "rules": scenario.rules,
        "first": scenario.first.value,
        "start": dict(scenario.settings),
        **{side.value: vars(scenario.navy(side)).copy() for side in Side},
        **{each.ship.value: berth(each) for each in scenario.berths},
        "victory": dict(scenario.levels),
    }


def scenario_from_json(fields: object) -> Scenario:
    try:
        return _scenario(fields)
    except BadValue as fault:
        raise Unreadable(f"in the scenario's {quoted('.'.join(fault.keys))}: {fault}") from None


def write_scenario_line(scenario: Scenario) -> str:
    return json.dumps(scenario_json(scenario), ensure_ascii=False)


def read_scenario_line(text: str) -> Scenario:
    try:
        fields, end = json.JSONDecoder().raw_decode(text.strip())
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"the scenario is not JSON: {error}") from None
    Words(text.strip()[end:].partition("#")[0]).finish()
    return scenario_from_json(fields)


def read_scenario_file(text: str) -> Scenario:
    """Its `Unreadable` names the line."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    try:
        return _scenario(parse_toml(text))
    except BadValue as fault:
        raise Unreadable(f"line {toml_line(fault.keys, text)}: {fault}") from None
