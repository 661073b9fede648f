"""The addresses of the server's own pages. None of them changes anything."""

import time
from collections.abc import Callable, Sequence
from functools import cache, partial

from fastapi import Request, Response
from starlette.routing import BaseRoute, Route

from lusoria.core import links
from lusoria.core.errors import BadInput
from lusoria.core.text import whole_number
from lusoria.native.server import host, openapi
from lusoria.native.server.maze import PROTO
from lusoria.native.server.pages import exports, host_page, maze, replays, resk, rota
from lusoria.native.server.pages.frame import POLICY, WebPage, countdown, document
from lusoria.native.server.pages.reference import reference
from lusoria.native.server.pages.rules import rules
from lusoria.native.server.resk.worlds import World
from lusoria.native.server.routes import JSON, Call, Refusal, bodiless, compact
from lusoria.native.server.server_state import ServerState
from lusoria.native.server.site_files import Site
from lusoria.ui.markup import el, join

_TEXT = "text/plain; charset=utf-8"
_OVERVIEW_ROWS = 5
_LEADERBOARD_ROWS = 200
_MOST_NUMBER = 10**14
_REST_PER_DRAWING = 10
"""However many screens poll a page, drawing it takes at most a tenth of the server's time."""

Answer = Callable[[Call], Response]


def routes(server: ServerState, site: Site, described: Sequence[BaseRoute]) -> list[Route]:
    headers = site.headers("/live") | {
        "cache-control": "no-cache",
        "content-security-policy": POLICY,
    }

    def content(body: str | bytes, kind: str, filename: str = "") -> Response:
        saved = {"content-disposition": f'attachment; filename="{filename}"'} if filename else {}
        return Response(body, headers=headers | saved, media_type=kind)

    def page(draw: Callable[[Call], WebPage]) -> Answer:
        def answer(call: Call) -> Response:
            drawn = document(draw(call), call.request.scope["path"], site.app_folder)
            return content(drawn, "text/html")

        return answer

    def projected(draw: Callable[[ServerState], WebPage], *games: str) -> Answer:
        def counting_down(call: Call) -> WebPage:
            drawn, gates = draw(server), {game: server.games[game].gate for game in games}
            return drawn._replace(content=join(countdown(gates), drawn.content))

        return page(_throttled(counting_down))

    def replay_file(call: Call) -> Response:
        return content(links.fold(run_link(call)), _TEXT, f"replay{links.REPLAY_SUFFIX}")

    def run_link(call: Call) -> str:
        return replays.link(server, _number(call.request.path_params["run"]))

    def run_page(call: Call) -> WebPage:
        return replays.opening(run_link(call), f"{call.request.path_params['run']}/file")

    def standings(game: str, call: Call) -> Response:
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
        "/openapi.json": lambda call: content(compact(everything()), JSON),
        "/swagger/api/swagger.json": lambda call: content(compact(the_maze()), JSON),
    }
    return [Route(path, partial(_send, answer)) for path, answer in answers.items()]


async def _send(answer: Answer, request: Request) -> Response:
    return answer(bodiless(request))


def _throttled(draw: Callable[[Call], WebPage]) -> Callable[[Call], WebPage]:
    """Polls share one drawing for a while. A first visit always gets a fresh one."""
    latest: WebPage | None = None
    fresh_until = 0.0

    def throttled(call: Call) -> WebPage:
        nonlocal latest, fresh_until
        began = time.monotonic()
        if latest is None or began > fresh_until or not call.header("lusoria-poll"):
            latest = draw(call)
            fresh_until = began + (time.monotonic() - began) * _REST_PER_DRAWING
        return latest

    return throttled


def _overview(server: ServerState) -> WebPage:
    boards = (
        maze.leaderboard(server.maze, _OVERVIEW_ROWS),
        rota.leaderboard(server.rota, _OVERVIEW_ROWS),
    )
    return _wall(
        "Live", server, server.resk.main, el("div", boards, class_="live-column live-boards")
    )


def _wall(title: str, server: ServerState, world: World, *more: str) -> WebPage:
    columns = resk.battle(server.resk, world), resk.report(server.resk, world), more
    return WebPage(title, el("div", columns, class_="live-wall"), is_live=True)


def _maze(server: ServerState) -> WebPage:
    parts = maze.leaderboard(server.maze, _LEADERBOARD_ROWS), maze.walkers(server.maze)
    return WebPage("The maze, live", el("div", parts, class_="live-pair"), is_live=True)


def _rota(server: ServerState) -> WebPage:
    parts = rota.leaderboard(server.rota, _LEADERBOARD_ROWS), rota.wheels(server.rota)
    return WebPage("ROTA, live", el("div", parts, class_="live-pair"), is_live=True)


def _test_world(server: ServerState, call: Call) -> WebPage:
    if not call.all("teamPassword"):
        raise Refusal(400, "Open your test world as /test/?teamPassword=PASSWORD.")
    seat = server.resk.seat_of(call.last("teamPassword"))
    if seat is None:
        raise Refusal(403, "No colour has this password.")
    return _wall("Test world", server, server.resk.tests[seat])


def _host(server: ServerState, call: Call) -> WebPage:
    if not call.header("authorization"):
        return host_page.locked()
    if not host.has_key(server, call.request):
        raise Refusal(401, "That is not the host’s key. The server printed it when it started.")
    return host_page.unlocked(server)


def _number(text: str) -> int:
    try:
        return whole_number(text, "The number", least=1, most=_MOST_NUMBER)
    except BadInput:
        raise Refusal(404, "There is nothing with this number.") from None
