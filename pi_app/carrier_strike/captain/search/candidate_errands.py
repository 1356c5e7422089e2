"""The errands that are worth a look, out of the thousands of ways to spend a roll."""

from collections.abc import Iterator

from carrier_strike.captain.evaluation.targets import targets
from carrier_strike.captain.model.compact_position import CompactPosition, hull_cells
from carrier_strike.captain.model.grid import (
    GONE,
    berth,
    distances,
    lane,
    ring,
    run_of,
    surroundings,
    way_to,
)
from carrier_strike.captain.search.errands import (
    Chase,
    DropRun,
    Errand,
    GoingHome,
    Push,
    Sortie,
    on_deck,
    start_of,
)
from carrier_strike.rules.pieces import FRONT

_SHOTS, _QUARRY = 3, 3


def ideas(board: CompactPosition, points: int, wide: bool) -> list[Errand]:
    """`wide` adds flights in every direction, and every drop that could matter."""
    found: list[Errand] = list(deck_work(board))
    planes = [(cell, armed) for cell, _, armed in board.us.air]
    planes += [(on_deck(carrier), bool(board.us.stocks[carrier])) for carrier in (0, 1)]
    for plane, armed in planes:
        start = start_of(board, plane)
        if not start or start[1] > points:
            continue
        far, left = start[0], points - start[1]
        if armed and board.turns_left > 0:
            found += _strikes(board, plane, far, left, wide)
        quarry = sorted((cell for cell, _, _ in board.them.air), key=far.__getitem__)
        reach = left + board.terms.fight_to
        found += [
            Chase(plane, cell) for cell in quarry[: _QUARRY * (1 + wide)] if far[cell] <= reach
        ]
        found += _sorties(board, plane, armed, quarry, left, wide)
        if plane >= 0:
            found += [GoingHome(plane, carrier) for carrier in (0, 1)]
    return list(dict.fromkeys(found))


def deck_work(board: CompactPosition) -> Iterator[Errand]:
    for carrier, deck in enumerate(board.us.decks):
        yield from (Push(carrier, space) for space in range(FRONT) if deck[space])


def nearest_attacker(board: CompactPosition, attack: Chase | DropRun) -> int:
    """Of the planes aloft that could make it."""
    if isinstance(attack, Chase):
        goal, able = attack.target, [cell for cell, _, _ in board.us.air]
    else:
        goal, able = attack.at, [cell for cell, _, armed in board.us.air if armed]
    return min(able, key=distances(goal).__getitem__)


def _strikes(
    board: CompactPosition, plane: int, far: bytes, points: int, wide: bool
) -> list[DropRun]:
    aim = targets(board.them, board.terms.drop_range)
    shots = [(cell, heading) for _, cell, heading, _ in aim.shots if far[cell] <= points]
    if not wide:
        shots = shots[:_SHOTS] + sorted(shots, key=lambda shot: far[shot[0]])[:1]
    elif escapes := _escapes(board):
        shots += [
            (cell, heading)
            for cell, away in enumerate(aim.range)
            if away == board.terms.drop_range and far[cell] <= points
            for heading in range(6)
            if lane(cell * 6 + heading) & escapes
        ]
    return [DropRun(plane, cell, heading) for cell, heading in shots]


def _escapes(board: CompactPosition) -> int:
    """Where the carriers that are already in a torpedo's way may try to go."""
    cells = 0
    for pose in board.them.poses:
        if any(lane(torpedo) & berth(pose).covered for torpedo, _ in board.torpedoes):
            cells |= surroundings(pose, 1) | berth(berth(pose).ahead).covered
    return cells


def _sorties(
    board: CompactPosition, plane: int, armed: bool, quarry: list[int], points: int, wide: bool
) -> Iterator[Sortie]:
    us, them, drop_range = board.us, board.them, board.terms.drop_range
    front = berth(us.poses[on_deck(plane)]).front if plane < 0 else ()
    cell = front[0] if front else plane
    raid = targets(them, drop_range).approach(cell).goal
    raiders = [at for at, _, loaded in them.air if loaded]
    raiders = raiders or [pose // 6 for pose in them.poses if pose != GONE]
    raider = min(raiders, key=distances(cell).__getitem__)
    post = targets(us, drop_range).approach(raider).goal
    ways = [(way_to(cell, raid), armed), (way_to(cell, post), False)]
    if quarry:
        ways.append((way_to(cell, quarry[0]), False))
        if plane >= 0 and distances(cell)[quarry[0]] <= board.terms.fight_to + 6:
            ways.append((_away(cell, quarry[0], points), False))
    if wide:
        loads = (False, True) if armed and front else (False,)
        ways += [(run_of(cell * 6 + aim)[1:], load) for aim in range(6) for load in loads]
        ways += [(way_to(cell, goal), armed) for goal in _other_goals(board, raid)]
    for way, load in ways:
        yield from (Sortie(plane, to, load and plane < 0) for to in way[:points])
    for to in front:
        yield from (Sortie(plane, to, load) for load in dict.fromkeys((armed, False)))
    if plane >= 0 and _beside(cell, hull_cells(us)):
        yield from (Sortie(plane, to) for to in ring(cell, 1))


def _other_goals(board: CompactPosition, raid: int) -> list[int]:
    shots = targets(board.them, board.terms.drop_range).shots
    return [shot.cell for shot in shots if distances(raid)[shot.cell] > 2][:3]


def _away(cell: int, hunter: int, points: int) -> tuple[int, ...]:
    runs = [run_of(cell * 6 + aim)[: points + 1] for aim in range(6)]
    return max(runs, key=lambda run: distances(hunter)[run[-1]])[1:]


def _beside(cell: int, hulls: int) -> bool:
    return any(hulls >> other & 1 for other in ring(cell, 1))
