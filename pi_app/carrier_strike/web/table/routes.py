"""The HTTP requests of the page: seats, new games, past games and the rulebook."""

import asyncio
from functools import partial
from io import BytesIO

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from carrier_strike.console.cues import Cue
from carrier_strike.console.seats import Actor, Seat
from carrier_strike.console.sounds import sound
from carrier_strike.referee.record import BadLine
from carrier_strike.table.archive import Archive, NoSuchGame
from carrier_strike.table.setup.host_commands import (
    BROADSIDE,
    LEARN,
    TOURNAMENT,
    OpenExtra,
    PlayFrom,
    PutAside,
    ResumeGame,
    StartGame,
)
from carrier_strike.table.setup.options import GameOptions
from carrier_strike.text.decoding import MAX_FILE_BYTES, read_text
from carrier_strike.text.reader import as_data
from carrier_strike.text.wording import quoted
from carrier_strike.web.common.join_rate_limit import Claim, JoinRateLimit
from carrier_strike.web.common.requests import body, message, read_fields
from carrier_strike.web.table.new_game_choices import on_offer
from carrier_strike.web.table.room import Room
from carrier_strike.web.table.rulebook import illustrated
from carrier_strike.web.table.viewer import Tokens, Viewer

_MAX_GAME_DIGITS = 15


class GameRoutes:
    def __init__(self, room: Room, archive: Archive) -> None:
        self._room = room
        self._archive = archive
        self._wrong_codes = JoinRateLimit()
        self._reviewing = asyncio.Lock()

    def routes(self) -> list[Route]:
        return [
            Route("/seats", self._join, methods=["POST"]),
            Route("/seats/{seat}", self._free, methods=["DELETE"]),
            Route("/phones", self._let_phones_in, methods=["POST"]),
            Route("/phones", self._shut_phones_out, methods=["DELETE"]),
            Route("/games", self._list),
            Route("/games", self._start, methods=["POST"]),
            Route("/games/import", self._import, methods=["POST"]),
            Route("/games/put-aside", self._put_aside, methods=["POST"]),
            Route("/games/{number}", self._delete, methods=["DELETE"]),
            Route("/games/{number}/resume", self._resume, methods=["POST"]),
            Route("/games/{number}/record", self._record),
            Route("/games/{number}/trace", self._trace),
            Route("/games/{number}/replay", self._replay),
            Route("/games/{number}/review", self._review),
            Route("/games/{number}/review/progress", self._review_progress),
            Route("/games/{number}/advice/{line:int}", self._advice),
            Route("/games/{number}/play-from/{line:int}", self._play_from, methods=["POST"]),
            Route("/players", self._players),
            Route("/learn", partial(self._open, LEARN), methods=["POST"]),
            Route("/broadside", partial(self._open, BROADSIDE), methods=["POST"]),
            Route("/tournament", partial(self._open, TOURNAMENT), methods=["POST"]),
            Route("/extras/{label}", self._open_named, methods=["POST"]),
            Route(
                "/advanced",
                lambda _: JSONResponse(on_offer(self._archive.shelf(), self._archive.bots)),
            ),
            *(Route(f"/sounds/{cue}.wav", partial(_sound, cue)) for cue in Cue),
            Route("/rulebook", lambda _: JSONResponse(illustrated())),
        ]

    async def _join(self, request: Request) -> Response:
        code = (await message(request, Claim)).code
        if not (token := self._wrong_codes.judge(request, lambda: self._room.claim(code))):
            kept = "; you still have your seat" * bool(self._viewer(request).seat)
            raise HTTPException(403, f"that code is wrong, or has been used{kept}")
        if left := self._viewer(request).seat:
            self._room.free(left)
        return JSONResponse({"token": token})

    async def _free(self, request: Request) -> Response:
        seat, viewer = request.path_params["seat"], self._viewer(request)
        if seat not in tuple(Seat):
            raise HTTPException(404, "there is no such seat")
        if not viewer.host and viewer.seat != seat:
            raise HTTPException(403, "only the host can free someone else's seat")
        self._room.free(Seat(seat))
        return Response(status_code=204)

    async def _let_phones_in(self, request: Request) -> Response:
        self._host(request, "let phones join")
        await self._room.let_phones_in()
        return JSONResponse({"token": self._room.seating.host_token})

    async def _shut_phones_out(self, request: Request) -> Response:
        self._host(request, "stop phones joining")
        if self._room.door.public_url:
            raise HTTPException(409, "this table has a public address; start it without one")
        await self._room.shut_phones_out()
        return Response(status_code=204)

    async def _list(self, _: Request) -> Response:
        return JSONResponse(await run_in_threadpool(self._archive.games))

    async def _start(self, request: Request) -> Response:
        host = self._host(request, "start a game")
        self._order(StartGame(await self._options(request), host))
        return Response(status_code=202)

    async def _options(self, request: Request) -> GameOptions:
        try:
            options = GameOptions.from_json(read_fields(await body(request)), self._archive.shelf)
        except ValueError as error:
            raise HTTPException(400, str(error)) from None
        if unknown := set(options.bots.values()).difference(self._archive.bots):
            raise HTTPException(400, f"this table has no bot called {quoted(min(unknown))}")
        return options

    async def _import(self, request: Request) -> Response:
        self._host(request, "open a record")
        text = read_text(BytesIO(await body(request, MAX_FILE_BYTES)))
        try:
            number = await run_in_threadpool(self._archive.import_record, text)
        except BadLine as error:
            raise HTTPException(400, str(error)) from None
        return JSONResponse({"number": number}, 201)

    async def _advice(self, request: Request) -> Response:
        asked = _number(request), request.path_params["line"]
        async with self._reviewing:
            return JSONResponse(await run_in_threadpool(self._archive.advice, *asked))

    async def _play_from(self, request: Request) -> Response:
        host, options = self._host(request, "start a game"), await self._options(request)
        asked = _number(request), request.path_params["line"]
        self._order(PlayFrom(await run_in_threadpool(self._archive.moment, *asked), options, host))
        return Response(status_code=202)

    def _players(self, _: Request) -> Response:
        from carrier_strike.teaching.players import players

        return JSONResponse(as_data(players(self._archive.journal)))

    async def _put_aside(self, request: Request) -> Response:
        self._order(PutAside(self._host(request, "put a game aside")))
        return Response(status_code=202)

    async def _resume(self, request: Request) -> Response:
        host, number = self._host(request, "resume a game"), _number(request)
        if all(game["number"] != number for game in await run_in_threadpool(self._archive.games)):
            raise NoSuchGame(number)
        self._order(ResumeGame(number, host))
        return Response(status_code=202)

    async def _delete(self, request: Request) -> Response:
        self._host(request, "delete a game")
        await run_in_threadpool(self._archive.delete, _number(request))
        return Response(status_code=204)

    async def _record(self, request: Request) -> Response:
        return PlainTextResponse(await run_in_threadpool(self._archive.record, _number(request)))

    async def _trace(self, request: Request) -> Response:
        return PlainTextResponse(await run_in_threadpool(self._archive.trace, _number(request)))

    def _replay(self, request: Request) -> Response:
        """Not async, so that a worker thread also does the encoding, which is long."""
        return JSONResponse(self._archive.replay(_number(request)))

    async def _review(self, request: Request) -> Response:
        """Anyone may ask, so those who wait their turn do it here, and hold no worker thread."""
        number = _number(request)
        async with self._reviewing:
            return JSONResponse(await run_in_threadpool(self._archive.review, number))

    async def _review_progress(self, request: Request) -> Response:
        return JSONResponse({"done": self._archive.review_progress(_number(request))})

    async def _open(self, label: str, request: Request) -> Response:
        self._order(OpenExtra(label, self._host(request, f'open "{label}"')))
        return Response(status_code=202)

    async def _open_named(self, request: Request) -> Response:
        return await self._open(request.path_params["label"], request)

    def _order(self, order: StartGame | PlayFrom | ResumeGame | PutAside | OpenExtra) -> None:
        if (activity := self._room.frame.activity) not in ("home", "game"):
            raise HTTPException(409, f"leave the {activity} first")
        self._room.console.post(order)

    def _viewer(self, request: Request) -> Viewer:
        return self._room.seating.viewer(Tokens.in_headers(request.headers))

    def _host(self, request: Request, deed: str) -> Actor:
        viewer = self._viewer(request)
        if not viewer.host:
            raise HTTPException(403, f"only the host can {deed}")
        return viewer.actor(self._room.frame)


def _sound(cue: Cue, _: Request) -> Response:
    return Response(sound(cue), media_type="audio/wav")


def _number(request: Request) -> int:
    digits = request.path_params["number"]
    if not (digits.isascii() and digits.isdigit() and len(digits) <= _MAX_GAME_DIGITS):
        raise HTTPException(404, "there is no such game")
    return int(digits)
