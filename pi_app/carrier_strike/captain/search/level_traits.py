"""What sets the four levels apart. The lower ones overlook things, as people do."""

from dataclasses import dataclass

from carrier_strike.captain.search.planning import NARROW, WIDE, Breadth


@dataclass(frozen=True)
class LevelTraits:
    breadth: Breadth = NARROW
    work: int = 0
    """How much may be spent on the enemy's answers. See `TurnPlanner.work`."""
    shrewd: bool = False
    """Whether it heeds ranks, and deals them with care."""
    chases: int = 6
    """The most points that it spends to get to a dogfight, or -1 if it never starts one."""
    raids: int | None = None
    """If set, it sends up no patrols, and no torpedo while this many are on their way."""
    inertia: float = 0.04
    """In log odds: what steering must gain over flying, when it dodges nothing."""
    caution: float = 0.4
    """In log odds: what each hit that a dodge saves is worth, on top of the judge's price."""
    pace: int = 99
    """The most points that it spends in a turn."""
    whim: float = 0.0
    """How far its judgement of a move may be out, in log odds."""
    hasty: bool = False
    """Whether, in a throng, it tries each attack with the nearest plane only."""


TEMPERS = {
    1: LevelTraits(chases=-1, raids=1, inertia=0.5, caution=2.0, pace=3, whim=0.1),
    2: LevelTraits(chases=0, raids=1, inertia=0.5, caution=2.0, whim=0.1),
    3: LevelTraits(raids=2, inertia=0.5, caution=2.0, whim=0.1),
    4: LevelTraits(WIDE, work=20_000, shrewd=True),
}
