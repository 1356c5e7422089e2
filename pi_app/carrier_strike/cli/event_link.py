"""Wires a table to an event. Until one is joined, nothing runs and little is imported."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import TYPE_CHECKING

from carrier_strike.cli.shell import UNREADABLE, fail
from carrier_strike.console.inputs import Input
from carrier_strike.console.journal import Journal
from carrier_strike.console.loop import Activity
from carrier_strike.table.setup.host_commands import TOURNAMENT, OpenExtra
from carrier_strike.tournament.joining.code import MEMBERSHIP, read_invitation

if TYPE_CHECKING:
    from carrier_strike.tournament.joining.courier import Courier


@contextmanager
def event_link(
    journal: Journal,
    post: Callable[[Input], None],
    *,
    sensors: Callable[[], bool],
    join: str | None,
) -> Iterator[Callable[[], Activity]]:
    """Gives the maker of the menu's activity. With `join`, it asks for that activity to open."""
    try:
        invitation = None if join is None else read_invitation(join)
    except ValueError as error:
        fail(error, UNREADABLE)

    @cache
    def courier() -> "Courier":
        from carrier_strike.tournament.joining.courier import Courier
        from carrier_strike.web.tournament.client import Network, local_network

        line = Network(local_network)
        return stack.enter_context(Courier(journal, line, post, sensors).running())

    def activity() -> Activity:
        from carrier_strike.tournament.joining.activity import AtTheEvent

        return AtTheEvent(courier(), post)

    with ExitStack() as stack:
        if invitation:
            courier().join(invitation)
            post(OpenExtra(TOURNAMENT))
        elif journal.recall(MEMBERSHIP):
            courier()
        yield activity
