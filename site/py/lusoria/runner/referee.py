"""One match of a batch. The referee does no I/O: it yields requests and is sent the replies."""

import traceback
from collections.abc import Callable, Generator, Mapping
from typing import Any, Literal, NamedTuple, cast

from lusoria import catalog
from lusoria.core.arena import Result
from lusoria.core.errors import LusoriaError
from lusoria.core.match import AnyMatch
from lusoria.core.rng import Rng
from lusoria.runner import rulings
from lusoria.runner.batch import Batch, Entrant
from lusoria.runner.bot_file import BotFile
from lusoria.runner.replies import SHOWN_CHARACTERS, BotFailure, Reply, printable

_PRINTED_CHARACTERS_A_GAME = 50_000
_SECONDS_TO_IMPORT = 2.0
_NO_RNG = cast(Rng, None)
"""The guest holds a seat's random source from the load on, so it is not sent again."""


class Request(NamedTuple):
    """`call` is for the `Guest` of that player, who has `seconds` to reply (0: for ever)."""

    player: int
    call: tuple[Any, ...]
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
    is_called_off: bool = False
    reason: str = ""
    """Why it ended as it did, where no bot forfeited and the arena can say."""
    ruling: str = ""
    """Who forfeited or was called off, why, and who won. Empty for a game played out."""
    link: str = ""
    """Empty unless the batch keeps this game."""
    answers: Mapping[int, object] = {}
    """What the first bot's file answered, by the moves played before, if the batch keeps that."""

    def outcome(self, player: int) -> Literal["won", "drawn", "lost", "absent"]:
        """A first place that is shared is drawn, whether or not the game counts it as a win."""
        if player not in self.seating:
            return "absent"
        seat, places = self.seating.index(player), self.result.places
        if places[seat] == 1 and places.count(1) > 1:
            return "drawn"
        return "won" if self.result.won[seat] else "lost"


def referee(batch: Batch, number: int) -> Generator[Request, Reply, Played]:
    match, seating = batch.match(number), batch.seating(number)
    players = [batch.players[player] for player in seating]
    trusted = {seat: _in_process(batch, each) for seat, each in enumerate(players) if not each.file}
    loaded: set[int] = set()
    answers: dict[int, object] = {}
    journal = _Journal(match)
    while (seat := match.seat) is not None:
        file = players[seat].file
        if file is None:
            journal.rule_on(seat, trusted[seat](match.seen()))
            continue
        if seat not in loaded:
            reply = yield load_request(file, batch.seconds, seating[seat], match.seat_rngs[seat])
            journal.keep_prints(seat, reply)
            if reply.fault:
                journal.forfeit(seat, reply.fault)
                continue
            loaded.add(seat)
        seen = match.arena.observe(match.state, seat, _NO_RNG)
        reply = yield Request(seating[seat], ("move", batch.seconds, seen), batch.seconds)
        if reply.printed:
            journal.keep_prints(seat, reply)
        if batch.keeps_answers and seating[seat] == 0 and not reply.fault:
            answers[len(match.moves)] = reply.answer
        journal.rule_on(seat, reply)
        if reply.is_lost:
            loaded.remove(seat)
    ruling = rulings.ruling(match, [batch.names[player] for player in seating])
    ending = match.is_called_off, rulings.reason(match), ruling
    played = Played(number, seating, match.result(), tuple(journal.notes), *ending)
    if batch.keep == "all" or (batch.keep == "lost" and played.outcome(0) == "lost"):
        return played._replace(link=catalog.link(match.record(ruling)), answers=answers)
    return played


def load_request(file: BotFile, seconds: float, player: int = 0, rng: Rng | None = None) -> Request:
    """Runs the file afresh. With no game to follow, it finds out whether the file can play."""
    seconds = seconds and seconds + _SECONDS_TO_IMPORT
    return Request(player, ("load", seconds, file.filename, file.code, rng or Rng(0)), seconds)


def _in_process(batch: Batch, player: Entrant) -> Callable[[Any], Reply]:
    """A built-in bot's exception is our fault, and is raised. A user's function forfeits."""
    if player.function is None:
        built_in = batch.arena.bots[player.built_in or player.name]()
        return lambda seen: Reply(built_in(seen))
    function = player.function() if isinstance(player.function, type) else player.function

    def ask(seen: Any) -> Reply:
        try:
            return Reply(function(seen))
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)[1:]
            shown = "".join(traceback.format_list(frames))[-SHOWN_CHARACTERS:]
            return Reply(fault=BotFailure(f"{type(error).__name__}: {error}", traceback=shown))

    return ask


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
            self.forfeit(seat, BotFailure(printable(str(error))), reply.answer)

    def forfeit(self, seat: int, fault: BotFailure, answer: object = None) -> None:
        move = len(self.match.moves)
        self.notes.append(Note(seat, move, fault.line, fault.reason, True, fault.traceback))
        self.match.forfeit(fault.reason, answer)
