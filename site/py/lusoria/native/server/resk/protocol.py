"""Resk's routes, once under `/api` for the main game and once under `/test/api`."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from fastapi import Response

from lusoria.games.resk import orders, rules
from lusoria.games.resk.grid import TILES
from lusoria.games.resk.state import COLOURS, EMPTY, NEUTRAL, State, standings
from lusoria.native.server.resk.service import ReskService
from lusoria.native.server.resk.worlds import World
from lusoria.native.server.routes import (
    JSON,
    Call,
    Operation,
    Parameter,
    Protocol,
    Refusal,
    compact,
)

_PASSWORD = Parameter("teamPassword", "Your colour's password.")
_COLOUR = Parameter("teamColor", "A colour.", {"type": "string", "enum": COLOURS})
_INTEGER = {"type": "integer", "format": "int32"}
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,10}")
_LABELLED_AS_JSON = ("/api/board/size", "/api/troops/amount", "/api/game", "/test/api/game")
_BAD_REQUEST = "A parameter is missing, or a number is not one 32-bit whole number."
_UNKNOWN_PASSWORD = "No colour has this password."
_VERDICTS = "true if it is done, false if the rules forbid it, null if it is void."


def _tile(name: str) -> Parameter:
    return Parameter(name, "A tile: 25 * row + column.", _INTEGER)


_AMOUNT = Parameter("amount", "Troops, at least 1.", _INTEGER)


class _Read(NamedTuple):
    path: str
    summary: str
    answer: Callable[..., object]
    """From the state and the parameters. Bytes are sent as they are, and the rest as JSON."""
    parameters: tuple[Parameter, ...] = ()


class _Action(NamedTuple):
    method: str
    path: str
    summary: str
    order: Callable[..., orders.Order]
    parameters: tuple[Parameter, ...]


def _of_team(answer: Callable[[State, int], object], state: State, colour: str) -> object:
    seats = {COLOURS[seat]: seat for seat in state.survivors}
    return answer(state, seats[colour]) if colour in seats else None


def _survivors(state: State) -> object:
    return [COLOURS[seat] for seat in state.survivors]


def _links(state: State, tile: int) -> object:
    return state.links[tile] if 0 <= tile < TILES else None


def _troops(state: State, tile: int) -> object:
    if not 0 <= tile < TILES or (owner := state.owners[tile]) == EMPTY:
        return None
    return {"owner": "null" if owner == NEUTRAL else COLOURS[owner], "amount": state.troops[tile]}


_READS = (
    _Read("/teams/order", "The survivors, in turn order.", _survivors),
    _Read("/teams/current", "Who is up, without quotes.", lambda s: COLOURS[s.seat].encode()),
    _Read("/teams/territories", "A team's tiles.", partial(_of_team, State.territory), (_COLOUR,)),
    _Read("/board/size", "The number of tiles.", lambda s: TILES),
    _Read("/board/adjacencies", "The tiles linked to a tile.", _links, (_tile("id"),)),
    _Read("/board/troops", "Who holds a tile, and with how many.", _troops, (_tile("id"),)),
    _Read("/cards/amount", "A team's cash.", partial(_of_team, lambda s, t: s.cash[t]), (_COLOUR,)),
    _Read("/troops/amount", "The current player's pool.", lambda s: s.pool),
)
_ACTIONS = (
    _Action(
        "POST",
        "/troops/add",
        "Commit troops. The commit that empties the pool ends the turn.",
        orders.commit,
        (_tile("locationId"), _AMOUNT),
    ),
    _Action(
        "POST",
        "/troops/move",
        "Queue a move or an attack along one link.",
        orders.move,
        (_tile("fromId"), _tile("toId"), _AMOUNT),
    ),
    _Action(
        "PUT",
        "/cards/connect",
        "Link two of your tiles, for 1 cash.",
        orders.connect,
        (_tile("tileId1"), _tile("tileId2")),
    ),
    _Action(
        "POST",
        "/cards/inspireInsurgency",
        "Raise ten rebels on any tile, for 4 cash.",
        orders.insurgency,
        (_tile("tileId"),),
    ),
    _Action(
        "PUT",
        "/cards/disconnect",
        "Cut all the links of any tile, for 4 cash.",
        orders.disconnect,
        (_tile("tileId"),),
    ),
)


def protocols(service: ReskService) -> list[Protocol]:
    return [
        Protocol("Resk", list(_routes(service, is_test=False)), gate=service.gate),
        Protocol("Resk test worlds", list(_routes(service, is_test=True))),
    ]


def overview(service: ReskService, world: World) -> dict[str, object]:
    """What the original routes never tell."""
    state, is_main = world.state, not world.is_test
    return {
        "round": state.round,
        "current": COLOURS[state.seat],
        "pool": state.pool,
        "over": state.over,
        "paused": is_main and not service.gate.is_open,
        "secondsLeft": service.seconds_left if is_main else None,
        "failedAttacks": "free" if state.free_attacks else "costly",
        "standings": [
            {
                "team": COLOURS[row.seat],
                "place": row.place,
                "tiles": row.tiles,
                "troops": row.troops,
                "cash": row.cash,
                "eliminatedInRound": row.fell_in_round,
                "bot": (is_main and service.bots[row.seat]) or None,
            }
            for row in standings(state)
        ],
    }


def _routes(service: ReskService, is_test: bool) -> Iterator[Operation]:
    prefix = "/test/api" if is_test else "/api"

    def route(
        method: str,
        path: str,
        summary: str,
        answer: Callable[..., object],
        parameters: tuple[Parameter, ...] = (),
    ) -> Operation:
        """`answer` takes the world, the caller's seat if the route has one, and the parameters."""
        is_signed = is_test or method != "GET"
        asked = (_PASSWORD, *parameters) if is_signed else parameters

        def handler(call: Call) -> Response:
            values = [_value(call, parameter) for parameter in asked]
            seat = service.seat_of(values.pop(0)) if is_signed else None
            if is_signed and seat is None:
                return _reply(call, is_test, None, {"resk-reason": _UNKNOWN_PASSWORD})
            world = service.tests[seat or 0] if is_test else service.main
            headers = {}
            try:
                body = answer(world, seat, *values)
            except rules.Refusal as refusal:
                body = None if isinstance(refusal, rules.Void) else False
                headers["resk-reason"] = (
                    str(refusal).replace("’", "'").encode("ascii", "replace").decode()
                )
            return _reply(call, is_test, body, headers | {"resk-round": str(world.state.round)})

        def is_action(call: Call) -> bool:
            return method != "GET" and service.seat_of(_value(call, _PASSWORD)) is not None

        statuses = {200: "The answer." if method == "GET" else _VERDICTS}
        statuses |= {400: _BAD_REQUEST} if asked else {}
        name = "Resk_" + "".join(word[:1].upper() + word[1:] for word in (prefix + path).split("/"))
        return Operation(
            method, prefix + path, handler, summary, asked, statuses, None, name, is_action
        )

    def read(entry: _Read, world: World, seat: int | None, *values: object) -> object:
        return entry.answer(world.state, *values)

    def act(entry: _Action, world: World, seat: int, *values: int) -> bool:
        service.play(world, orders.Move(seat, (entry.order(*values),)))
        return True

    def reset(world: World, seat: int) -> bool:
        world.reset()
        return True

    for entry in _READS:
        yield route("GET", entry.path, entry.summary, partial(read, entry), entry.parameters)
    yield route("GET", "/actions", "The whole log.", lambda world, seat: world.log())
    for each in _ACTIONS:
        yield route(each.method, each.path, each.summary, partial(act, each), each.parameters)
    summary = "The round, the clock and the standings."
    yield route("GET", "/game", summary, lambda world, seat: overview(service, world))
    if is_test:
        yield route("POST", "", "Start your test world afresh.", reset)


def _value(call: Call, parameter: Parameter) -> Any:
    given = call.all(parameter.name)
    if not given:
        raise Refusal(400, f"The parameter {parameter.name} is missing.")
    if parameter.schema is not _INTEGER:
        return ",".join(given)
    if len(given) == 1 and _WHOLE_NUMBER.fullmatch(given[0]) and -(2**31) <= int(given[0]) < 2**31:
        return int(given[0])
    raise Refusal(400, f"Give {parameter.name} once, as a 32-bit whole number.")


def _reply(call: Call, is_test: bool, body: object, headers: dict[str, str]) -> Response:
    is_json = call.request.scope["path"] in _LABELLED_AS_JSON or (
        not is_test and call.header("accept").startswith(JSON)
    )
    headers["content-type"] = f"{JSON if is_json else 'text/plain'};charset=UTF-8"
    return Response(body if isinstance(body, bytes) else compact(body), headers=headers)
