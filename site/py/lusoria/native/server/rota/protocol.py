"""`play.php`: one path, five requests, and status 200 whatever happens."""

import re
from functools import partial

from fastapi import Response

from lusoria.games.rota.rules import HAND, SPOTS, Move, Refused
from lusoria.native.server.rota.service import CookieSession, RotaService
from lusoria.native.server.routes import (
    JSON,
    Call,
    Operation,
    Parameter,
    Protocol,
    Refusal,
    compact,
)

PATH = "/rota/service/play.php"
_REQUESTS = ("new", "place", "move", "status", "next")
_COOKIE = re.compile(r'PHPSESSID="?([0-9a-f]{32})')
_SPOTS = {str(spot): spot for spot in SPOTS}
_START_AGAIN = 'Please start a new game by using the "new" request.'
_SPOT = {"type": "integer", "minimum": 1, "maximum": 9}
_PARAMETERS = (
    Parameter("request", "What to do.", {"type": "string", "enum": _REQUESTS}),
    Parameter("email", "With new: who plays. The part before @ is shown.", required=False),
    Parameter("location", "With place: an empty spot.", _SPOT, required=False),
    Parameter("from", "With move: a spot that holds your piece.", _SPOT, required=False),
    Parameter("to", "With move: an empty neighbour of it.", _SPOT, required=False),
)


class _Failure(Refusal):
    def __init__(self, key: str, sentence: str) -> None:
        super().__init__(200, sentence)
        self.key = key


def protocol(service: RotaService) -> Protocol:
    play = partial(_play, service)
    summary = "Play the challenge. The cookie that new sets is the session."
    statuses = {200: 'One line of JSON whose "status" is "success" or "fail".'}
    routes = (
        Operation(
            "GET",
            PATH,
            play,
            summary,
            _PARAMETERS,
            statuses,
            name="Rota_Play",
            is_action=_is_action,
        ),
        Operation("POST", PATH, play, is_action=_is_action),
    )
    return Protocol("ROTA", routes, _failed, gate=service.gate)


def _is_action(call: Call) -> bool:
    return call.last("request") in ("new", "place", "move", "next")


def _play(service: RotaService, call: Call) -> Response:
    request = call.last("request")
    if request not in _REQUESTS:
        raise _Failure("request", f"The request must be one of {', '.join(_REQUESTS)}.")
    if not service.gate.is_open and _is_action(call):
        raise _Failure("request", "The host has paused the game. Try again shortly.")
    cookie, session = _session(service, call)
    if request == "new":
        if session is None:
            cookie, session = service.admit(call.last("email"))
        else:
            service.restart(session, call.last("email"))
        reply = _reply("success", _fields(service, session))
        reply.headers["set-cookie"] = f"PHPSESSID={cookie}; path=/"
        return reply
    if session is None:
        raise _Failure("request", f"No game available. {_START_AGAIN}")
    if request != "status":
        _act(service, session, request, call)
        if request == "next" and session.hash:
            return _reply("success", {"hash": session.hash})
    return _reply("success", _fields(service, session))


def _session(service: RotaService, call: Call) -> tuple[str, CookieSession | None]:
    for cookie in _COOKIE.findall(";".join(call.request.headers.getlist("cookie"))):
        if session := service.find(cookie):
            return cookie, session
    return "", None


def _act(service: RotaService, session: CookieSession, request: str, call: Call) -> None:
    try:
        service.check_open(session)
        if request == "next":
            service.advance(session)
        elif request == "place":
            service.move(session, Move(HAND, _spot(call, "location")))
        else:
            service.move(session, Move(_spot(call, "from"), _spot(call, "to")))
    except Refused as refused:
        if refused.fault == "over":
            raise _Failure("request", f"Active game not available. {_START_AGAIN}") from None
        keys = {"origin": "from", "to": "location" if request == "place" else "to"}
        raise _Failure(keys.get(refused.fault, "request"), str(refused)) from None


def _spot(call: Call, name: str) -> int:
    spot = _SPOTS.get(call.last(name).strip())
    if spot is None:
        raise _Failure(name, f"Give {name} as a spot from 1 to 9.")
    return spot


def _fields(service: RotaService, session: CookieSession) -> dict[str, object]:
    state = service.state(session)
    return {
        "board": state.position.board,
        "player_wins": session.player_wins,
        "computer_wins": session.computer_wins,
        "moves": service.slides(session),
        "games_won": state.games_won,
        **({"hash": session.hash} if session.hash else {}),
    }


def _failed(refusal: Refusal) -> Response:
    key = refusal.key if isinstance(refusal, _Failure) else "request"
    return _reply("fail", {key: refusal.sentence})


def _reply(status: str, data: dict[str, object]) -> Response:
    body = compact({"status": status, "data": data})
    return Response(body, headers={"cache-control": "no-store"}, media_type=JSON)
