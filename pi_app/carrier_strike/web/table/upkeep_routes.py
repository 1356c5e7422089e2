"""The requests of the host's upkeep page: Wi-Fi, backups and the fault report."""

from collections.abc import Callable
from io import BytesIO

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from carrier_strike.table.upkeep.network import Key, Network, NetworkFault
from carrier_strike.table.upkeep.services import Upkeep
from carrier_strike.text.decoding import read_text
from carrier_strike.text.reader import as_data
from carrier_strike.web.common.join_rate_limit import Claim, JoinRateLimit
from carrier_strike.web.common.requests import body, message
from carrier_strike.web.table.room import Room
from carrier_strike.web.table.viewer import Tokens

MAX_BACKUP_BYTES = 64 * 1024 * 1024


def upkeep_routes(room: Room, upkeep: Upkeep) -> list[Route]:
    routes = _UpkeepRoutes(room, upkeep)
    return [
        Route("/upkeep/host", routes.make_host, methods=["POST"]),
        Route("/upkeep/network", routes.network),
        Route("/upkeep/network", routes.join, methods=["POST"]),
        Route("/upkeep/network/own", routes.use_own, methods=["POST"]),
        Route("/upkeep/backup", routes.backup),
        Route("/upkeep/backup", routes.restore, methods=["POST"]),
        Route("/upkeep/report", routes.report),
    ]


class _UpkeepRoutes:
    def __init__(self, room: Room, upkeep: Upkeep) -> None:
        self._room, self._upkeep = room, upkeep
        self._wrong_codes = JoinRateLimit()

    async def make_host(self, request: Request) -> Response:
        code = (await message(request, Claim)).code
        if not self._wrong_codes.judge(request, lambda: self._upkeep.host_code.spend(code)):
            raise HTTPException(403, "that is not the code on the display, or it has been used")
        return JSONResponse({"token": self._room.seating.host_token})

    async def network(self, request: Request) -> Response:
        self._host(request)
        network = self._upkeep.network
        return JSONResponse({"wifi": network and as_data(network.status)})

    async def join(self, request: Request) -> Response:
        self._host(request)
        key = await message(request, Key)
        return self._change(lambda network: network.join(key))

    async def use_own(self, request: Request) -> Response:
        self._host(request)
        return self._change(lambda network: network.use_own())

    async def backup(self, request: Request) -> Response:
        self._host(request)
        self._between_games("A backup holds both sides' secrets")
        return Response(await run_in_threadpool(self._upkeep.backup), media_type="application/json")

    async def restore(self, request: Request) -> Response:
        self._host(request)
        self._between_games("A restore would hold up play")
        text = read_text(BytesIO(await body(request, MAX_BACKUP_BYTES)), MAX_BACKUP_BYTES)
        return PlainTextResponse(await run_in_threadpool(self._upkeep.restore, text))

    async def report(self, request: Request) -> Response:
        self._host(request)
        return PlainTextResponse(await run_in_threadpool(self._upkeep.fault_report))

    def _host(self, request: Request) -> None:
        if not self._room.seating.viewer(Tokens.in_headers(request.headers)).host:
            raise HTTPException(403, "only the host can look after the table")

    def _between_games(self, reason: str) -> None:
        if self._room.console.frame.activity != "home":
            raise HTTPException(409, f"{reason}, so go to the table's main menu first.")

    def _change(self, ask: Callable[[Network], None]) -> Response:
        if self._upkeep.network is None:
            raise HTTPException(409, "this computer looks after its own Wi-Fi")
        try:
            ask(self._upkeep.network)
        except NetworkFault as fault:
            raise HTTPException(400, str(fault)) from None
        return Response(status_code=202)
