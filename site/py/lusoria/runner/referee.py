"""One match of a batch. The referee does no I/O: it yields requests and is sent the replies."""

import pickle
from collections.abc import Generator
from dataclasses import replace
from typing import Literal, NamedTuple

from lusoria import catalog
from lusoria.core.arena import Result
from lusoria.core.errors import LusoriaError
from lusoria.core.match import AnyMatch
from lusoria.runner.batch import Batch
from lusoria.runner.bot_file import BotFile
from lusoria.runner.replies import Fault, Reply, printable

_PRINTED_CHARACTERS_A_GAME = 50_000
_SECONDS_TO_IMPORT = 2.0


class Request(NamedTuple):
    """`payload` is for the `Guest` of that player, who has `seconds` to reply (0: for ever)."""

    player: int
    payload: bytes
    seconds: float


class Note(NamedTuple):
    """A print or a forfeit, made when `move` moves had been played."""

    seat: int
    move: int
    line: int
    text: str
    is_forfeit: bool = False
    traceback: str = ""


class Played(NamedTuple):
    number: int
    seating: tuple[int, ...]
    result: Result
    notes: tuple[Note, ...]
    link: str = ""
    """Empty unless the batch keeps this game."""

    def outcome(self, player: int) -> Literal["won", "drawn", "lost", "absent"]:
        if player not in self.seating:
            return "absent"
        seat = self.seating.index(player)
        if self.result.won[seat]:
            return "won"
        return "drawn" if len(self.seating) > 1 and self.result.places[seat] == 1 else "lost"


def referee(batch: Batch, number: int) -> Generator[Request, Reply, Played]:
    match, seating = batch.match(number), batch.seating(number)
    players = [batch.players[player] for player in seating]
    built_in = {
        seat: batch.arena.bots[name]() for seat, (name, file) in enumerate(players) if not file
    }
    loaded: set[int] = set()
    journal = _Journal(match)
    while (seat := match.seat) is not None:
        file = players[seat].file
        if file is None:
            journal.rule_on(seat, Reply(built_in[seat](match.seen())))
            continue
        if seat not in loaded:
            reply = yield _load_request(seating[seat], batch.seconds, file, match, seat)
            journal.keep_prints(seat, reply)
            if reply.fault:
                journal.forfeit(seat, reply.fault)
                continue
            loaded.add(seat)
        # The guest holds the seat's random source from the load on, so it is not sent again.
        payload = pickle.dumps(("move", batch.seconds, replace(match.seen(), random=None)))
        reply = yield Request(seating[seat], payload, batch.seconds)
        journal.keep_prints(seat, reply)
        journal.rule_on(seat, reply)
        if reply.is_lost:
            loaded.remove(seat)
    played = Played(number, seating, match.result(), tuple(journal.notes))
    is_kept = batch.keep == "all" or (batch.keep == "lost" and played.outcome(0) == "lost")
    return played._replace(link=catalog.link(match.record())) if is_kept else played


def _load_request(
    player: int, seconds: float, file: BotFile, match: AnyMatch, seat: int
) -> Request:
    seconds = seconds and seconds + _SECONDS_TO_IMPORT
    return Request(player, pickle.dumps(("load", seconds, *file, match.seat_rngs[seat])), seconds)


class _Journal:
    """Rules on replies, and notes what the bots printed and why they forfeited."""

    def __init__(self, match: AnyMatch) -> None:
        self.match = match
        self.notes: list[Note] = []
        self._room = [_PRINTED_CHARACTERS_A_GAME] * len(match.arena.seats)

    def keep_prints(self, seat: int, reply: Reply) -> None:
        move = len(self.match.moves)
        for line, text in reply.printed:
            if self._room[seat] > 0:
                self._room[seat] -= len(text) + 20
                self.notes.append(Note(seat, move, line, text.removesuffix("\n")))
                if self._room[seat] <= 0:
                    self.notes.append(Note(seat, move, 0, "(Later prints are left out.)"))

    def rule_on(self, seat: int, reply: Reply) -> None:
        if reply.fault:
            self.forfeit(seat, reply.fault)
            return
        try:
            self.match.submit(reply.answer)
        except LusoriaError as error:
            self.forfeit(seat, Fault(printable(str(error))), reply.answer)

    def forfeit(self, seat: int, fault: Fault, answer: object = None) -> None:
        move = len(self.match.moves)
        self.notes.append(Note(seat, move, fault.line, fault.reason, True, fault.traceback))
        self.match.forfeit(fault.reason, answer)
