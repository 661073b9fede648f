"""The addresses of the server's own pages. None of them changes anything."""

import time
from collections.abc import Callable, Sequence
from functools import cache, partial

from fastapi import FastAPI, Request, Response
from starlette.routing import BaseRoute

from lusoria.core import links
from lusoria.core.errors import BadInput
from lusoria.core.text import whole_number
from lusoria.native.server import host, openapi
from lusoria.native.server.maze import PROTO
from lusoria.native.server.pages import exports, host_page, maze, replays, resk, rota
from lusoria.native.server.pages.frame import POLICY, Sheet, countdown, document
from lusoria.native.server.pages.reference import reference
from lusoria.native.server.pages.rules import rules
from lusoria.native.server.resk.worlds import World
from lusoria.native.server.routes import JSON, Call, Refusal, bodiless, compact, plain_error
from lusoria.native.server.server_state import ServerState
from lusoria.native.server.site_files import HTML, Content, Site
from lusoria.ui.markup import el

_TEXT = "text/plain; charset=utf-8"
_OVERVIEW_ROWS = 5
_LEADERBOARD_ROWS = 200
_MOST_NUMBER = 10**14
_REST_PER_DRAWING = 10
"""However many screens poll a page, drawing it takes at most a tenth of the server's time."""

Answer = Callable[[Call], Content]


def attach(app: FastAPI, server: ServerState, site: Site, described: Sequence[BaseRoute]) -> None:
    headers = site.headers("/live") | {"cache-control": "no-cache"}

    def content(body: bytes, kind: str, filename: str = "") -> Content:
        saved = {"content-disposition": f'attachment; filename="{filename}"'} if filename else {}
        return Content(
            body, {**headers, "content-type": kind, "content-security-policy": POLICY, **saved}
        )

    def page(draw: Callable[[Call], Sheet]) -> Answer:
        def answer(call: Call) -> Content:
            drawn = document(draw(call), call.request.scope["path"], site.app_folder)
            return content(drawn.encode(), HTML)

        return answer

    def projected(draw: Callable[[ServerState], Sheet], *games: str) -> Answer:
        def counting_down(call: Call) -> Sheet:
            sheet, gates = draw(server), {game: server.games[game].gate for game in games}
            return sheet._replace(content=(countdown(gates), sheet.content))

        return _throttled(page(counting_down))

    def replay_file(call: Call) -> Content:
        text = links.fold(run_link(call)).encode()
        return content(text, _TEXT, f"replay{links.REPLAY_SUFFIX}")

    def run_link(call: Call) -> str:
        return replays.link(server, _number(call.request.path_params["run"]))

    def run_page(call: Call) -> Sheet:
        return replays.opening(run_link(call), f"{call.request.path_params['run']}/file")

    def standings(game: str, call: Call) -> Content:
        return content(
            exports.standings_csv(server, game), "text/csv; charset=utf-8", f"{game}.csv"
        )

    everything = cache(partial(openapi.of_everything, described))
    the_maze = cache(partial(openapi.of_the_maze, described))
    answers: dict[str, Answer] = {
        "/live": projected(_overview, *server.games),
        "/live/maze": projected(_maze, "maze"),
        "/live/rota": projected(_rota, "rota"),
        "/live/runs": page(lambda call: replays.listing(server, _number(call.last("page") or "1"))),
        "/live/runs/{run}": page(run_page),
        "/live/runs/{run}/file": replay_file,
        **{f"/live/{game}.csv": partial(standings, game) for game in server.games},
        "/test": page(partial(_test_world, server)),
        "/host": page(partial(_host, server)),
        **dict.fromkeys(
            ("/rules", "/dox/rules"),
            page(lambda call: rules(server, f"http://{call.header('host')}")),
        ),
        **dict.fromkeys(("/docs", "/swagger"), page(lambda call: reference(everything()))),
        "/maze.proto": lambda call: content(PROTO.read_bytes(), _TEXT, PROTO.name),
        "/openapi.json": lambda call: content(compact(everything()).encode(), JSON),
        "/swagger/api/swagger.json": lambda call: content(compact(the_maze()).encode(), JSON),
    }
    for path, answer in answers.items():
        app.add_route(path, partial(_send, answer), include_in_schema=False)


async def _send(answer: Answer, request: Request) -> Response:
    try:
        return await answer(bodiless(request)).send(request)
    except Refusal as refusal:
        return plain_error(refusal)


def _throttled(answer: Answer) -> Answer:
    """Polls share one drawing for a while. A first visit always gets a fresh one."""
    latest: Content | None = None
    fresh_until = 0.0

    def throttled(call: Call) -> Content:
        nonlocal latest, fresh_until
        began = time.monotonic()
        if latest is None or began > fresh_until or not call.header("lusoria-poll"):
            latest = answer(call)
            fresh_until = began + (time.monotonic() - began) * _REST_PER_DRAWING
        return latest

    return throttled


def _overview(server: ServerState) -> Sheet:
    boards = (
        maze.leaderboard(server.maze, _OVERVIEW_ROWS),
        rota.leaderboard(server.rota, _OVERVIEW_ROWS),
    )
    return _wall(
        "Live", server, server.resk.main, el("div", boards, class_="live-column live-boards")
    )


def _wall(title: str, server: ServerState, world: World, *more: str) -> Sheet:
    columns = resk.battle(server.resk, world), resk.report(server.resk, world), more
    return Sheet(title, el("div", columns, class_="live-wall"), is_live=True)


def _maze(server: ServerState) -> Sheet:
    parts = maze.leaderboard(server.maze, _LEADERBOARD_ROWS), maze.walkers(server.maze)
    return Sheet("The maze, live", el("div", parts, class_="live-pair"), is_live=True)


def _rota(server: ServerState) -> Sheet:
    parts = rota.leaderboard(server.rota, _LEADERBOARD_ROWS), rota.wheels(server.rota)
    return Sheet("ROTA, live", el("div", parts, class_="live-pair"), is_live=True)


def _test_world(server: ServerState, call: Call) -> Sheet:
    if not call.all("teamPassword"):
        raise Refusal(400, "Open your test world as /test/?teamPassword=PASSWORD.")
    seat = server.resk.seat_of(call.last("teamPassword"))
    if seat is None:
        raise Refusal(403, "No colour has this password.")
    return _wall("Test world", server, server.resk.tests[seat])


def _host(server: ServerState, call: Call) -> Sheet:
    if not call.header("authorization"):
        return host_page.locked()
    host.check_key(server, call)
    return host_page.unlocked(server)


def _number(text: str) -> int:
    try:
        return whole_number(text, "The number", least=1, most=_MOST_NUMBER)
    except BadInput:
        raise Refusal(404, "There is nothing with this number.") from None
