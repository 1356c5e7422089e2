"""The requests that tables make."""

import asyncio

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from carrier_strike.console.journal import StorageError
from carrier_strike.text.reader import as_data
from carrier_strike.tournament.changes.hall import Dismiss, Join
from carrier_strike.tournament.games import reports
from carrier_strike.tournament.games.assignment import Briefing, Receipt, briefing
from carrier_strike.tournament.joining.messages import Calling, Joining, Leaving, Pass, Reporting
from carrier_strike.tournament.log import AUTOMATIC
from carrier_strike.tournament.refusal import EventRefusal
from carrier_strike.tournament.rounds import GameResult
from carrier_strike.tournament.state import JoinedTable, Tournament
from carrier_strike.web.common.join_rate_limit import JoinRateLimit
from carrier_strike.web.common.requests import message
from carrier_strike.web.tournament.client import PATHS, TURNED_AWAY
from carrier_strike.web.tournament.served_event import (
    SHORTEST_TOKEN,
    Heard,
    ServedEvent,
    hashed,
    is_key,
)

_VERDICTS_KEPT = 256


class TableRoutes:
    def __init__(self, hall: ServedEvent) -> None:
        self._hall, self._director = hall, hall.director
        self._guesses = JoinRateLimit()
        self._verdicts: dict[reports.GameReport, asyncio.Task[GameResult | str]] = {}

    def routes(self) -> list[Route]:
        answers = {
            Joining: self._join,
            Calling: self._call,
            Reporting: self._record,
            Leaving: self._leave,
        }
        return [Route(PATHS[kind], answer, methods=["POST"]) for kind, answer in answers.items()]

    async def _join(self, request: Request) -> Response:
        joining = await message(request, Joining)
        if not self._guesses.judge(request, lambda: is_key(joining.code, self._hall.keys.code)):
            raise HTTPException(TURNED_AWAY, "that code is wrong")
        if len(joining.token) < SHORTEST_TOKEN:
            raise HTTPException(400, "the token is too short")
        return JSONResponse(as_data(await run_in_threadpool(self._admit, joining)))

    def _admit(self, joining: Joining) -> Briefing:
        with self._director.session() as session:
            if not (table := _table_with(session.event, joining.token)):
                changes = (entry.change for entry in session.history.entries)
                last = max(
                    (each.table.number for each in changes if isinstance(each, Join)), default=0
                )
                table = JoinedTable(last + 1, joining.sensors, hashed(joining.token))
                session.make(Join(table), _name(table))
        self._hall.heard[table.number] = Heard(session.now, None)
        return briefing(session.event, table, session.now)

    async def _call(self, request: Request) -> Response:
        calling = await message(request, Calling)
        return JSONResponse(as_data(await run_in_threadpool(self._brief, calling)))

    def _brief(self, calling: Calling) -> Briefing:
        event, table = self._known(calling.by)
        if calling.sensors and not table.sensors:
            self._director.make(Join(JoinedTable(table.number, True, table.token_hash)), AUTOMATIC)
        now = self._director.clock()
        self._hall.heard[table.number] = Heard(now, calling.glimpse)
        return briefing(event, table, now, calling.finished)

    async def _record(self, request: Request) -> Response:
        reporting = await message(request, Reporting, reports.MOST_RECORD_BYTES)
        event, table = await run_in_threadpool(self._known, reporting.by)
        try:
            sent = reports.report(event, reporting.record, None, _name(table), reporting.again)
            found = await self._verdict(sent)
            receipt = await run_in_threadpool(reports.settle, self._director, sent, found)
        except EventRefusal as reason:
            receipt = Receipt(False, f"The record does not count: {reason}.")
        return JSONResponse(as_data(receipt))

    async def _verdict(self, sent: reports.GameReport) -> GameResult | str:
        """A table that tires of waiting sends again, which must not make the queue any longer."""
        verdicts = self._verdicts
        if sent not in verdicts:
            if len(verdicts) >= _VERDICTS_KEPT:
                del verdicts[next(iter(verdicts))]
            verdicts[sent] = asyncio.create_task(self._hall.workshop.do(reports.verdict, sent))
        try:
            return await asyncio.shield(verdicts[sent])
        except StorageError:
            verdicts.pop(sent, None)
            raise

    async def _leave(self, request: Request) -> Response:
        event, table = await run_in_threadpool(self._known, (await message(request, Leaving)).by)
        await run_in_threadpool(self._director.make, Dismiss(table.number), _name(table))
        return JSONResponse(as_data(Briefing(event.id, event.settings.name, table.number)))

    def _known(self, ticket: Pass) -> tuple[Tournament, JoinedTable]:
        event = self._director.event
        if ticket.event_id != event.id:
            raise HTTPException(404, "this is another event")
        if not (table := _table_with(event, ticket.token)):
            raise HTTPException(TURNED_AWAY, "the director has taken this table out of the event")
        return event, table


def _table_with(event: Tournament, token: str) -> JoinedTable | None:
    wanted = hashed(token)
    return next((table for table in event.tables.values() if table.token_hash == wanted), None)


def _name(table: JoinedTable) -> str:
    return f"table {table.number}"
