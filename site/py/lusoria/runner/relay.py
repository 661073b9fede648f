"""The referee's side of a run in the page, where requests and replies travel as messages.

Quick games are played side by side, so that one message carries a move of each. Two messages are
under way at once, so the referee works on one while the bot works on the other.
"""

import pickle
import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from lusoria.core.errors import LusoriaError
from lusoria.runner.batch import Batch
from lusoria.runner.referee import Played, Request, load_request, referee
from lusoria.runner.replies import DIED, GARBLED, BotFailure, Reply, lost, overtime, read_reply

_MESSAGES_UNDER_WAY = 2
_MOST_GAMES_A_MESSAGE = 8
_QUICK_SECONDS = 0.01
"""A message that is answered sooner than this takes on another game."""


class Progress(NamedTuple):
    """What has happened since the page last asked."""

    played: Sequence[tuple[int, Played]] = ()
    """Each with the index of its batch, in the order of the games."""
    is_over: bool = False
    refusal: str = ""
    load_fault: BotFailure | None = None
    """Why the bot's file cannot play at all."""


@dataclass
class _Game:
    place: int
    """In the run: each batch's first game, then each batch's second, and so on."""
    slot: int
    match: Generator[Request, Reply, Played]
    request: Request


class Relay:
    """Plays `games` games of each batch. `order` is that pair, pickled.

    `send(message, seconds)` must pass a message to the bot's `Guest`. Each is followed, in order,
    by `answered` or, after about `seconds` with no answer, by `lose_bot`.
    """

    def __init__(self, order: bytes, send: Callable[[bytes, float], object]) -> None:
        batches, games = pickle.loads(order)
        self._batches: Sequence[Batch] = batches
        self._send = send
        self._unplayed = deque(range(games * len(batches)))
        self._under_way: deque[tuple[list[_Game], float]] = deque()
        self._free_slots = list(range(_MESSAGES_UNDER_WAY * _MOST_GAMES_A_MESSAGE))
        self._finished: dict[int, Played] = {}
        self._reported = 0
        self._is_one_at_a_time = self._loads_quickly = False
        self._ending: Progress | None = None
        file = batches[0].entrants[0].file
        self._trial: Request | None = load_request(file, batches[0].seconds)
        send(pickle.dumps([(0, self._trial.call)]), self._trial.seconds)

    @property
    def is_over(self) -> bool:
        return self._ending is not None

    def answered(self, text: str) -> bool:
        """Go on from the oldest message's answer. False means that it made no sense."""
        expected = 1 if self._trial else len(self._under_way[0][0])
        replies = [read_reply(line) for line in text.split("\n", expected - 1)]
        if GARBLED in replies:
            return False
        self._go_on(replies)
        return True

    def lose_bot(self, how: Literal["late", "died", "garbled"]) -> None:
        """Go on with a new sandbox, which has seen none of the messages so far."""
        self._is_one_at_a_time = True
        games = [game for group, _ in self._under_way for game in group]
        if len(games) > 1:
            # Nobody can tell which game was at fault, and all of them have lost their memory.
            self._under_way.clear()
            self._free_slots += [game.slot for game in games]
            self._unplayed.extendleft(sorted((game.place for game in games), reverse=True))
            self._go_on([])
            return
        late = lost(overtime((self._trial or games[0].request).seconds))
        self._go_on([{"late": late, "died": DIED, "garbled": GARBLED}[how]])

    def progress(self) -> bytes:
        """A pickled `Progress`, or no bytes if there is none."""
        played = []
        while self._reported in self._finished:
            played.append((self._reported % len(self._batches), self._finished.pop(self._reported)))
            self._reported += 1
        if not played and not self._ending:
            return b""
        return pickle.dumps((self._ending or Progress())._replace(played=played))

    def _go_on(self, replies: list[Reply]) -> None:
        if self._trial and replies[0].fault:
            self._ending = Progress(is_over=True, load_fault=replies[0].fault)
            return
        self._trial = None
        try:
            if self._under_way:
                self._play_on(*self._under_way.popleft(), replies)
            most = 1 if self._is_one_at_a_time else _MESSAGES_UNDER_WAY
            while self._unplayed and len(self._under_way) < most:
                self._post(self._begin_game())
        except LusoriaError as error:
            self._ending = Progress(is_over=True, refusal=str(error))
        else:
            self._ending = None if self._under_way else Progress(is_over=True)

    def _play_on(self, group: list[_Game], sent: float, replies: list[Reply]) -> None:
        is_quick = time.monotonic() - sent < _QUICK_SECONDS and not self._is_one_at_a_time
        if any(game.request.call[0] == "load" for game in group):
            # A bot that is slow to load is building something large, once for each game.
            self._loads_quickly = is_quick
        is_quick &= self._loads_quickly
        pairs = zip(group, replies, strict=False)
        group = group[len(replies) :] + [game for game, reply in pairs if self._step(game, reply)]
        if is_quick and self._unplayed and len(group) < _MOST_GAMES_A_MESSAGE:
            group += self._begin_game()
        if len(group) > 1 and not self._under_way:
            self._post(group[::2])
            group = group[1::2]
        self._post(group)

    def _begin_game(self) -> list[_Game]:
        """Nothing, if the game was over without a word from the user's bot."""
        place = self._unplayed.popleft()
        number, index = divmod(place, len(self._batches))
        match = referee(self._batches[index], number)
        try:
            request = next(match)
        except StopIteration as ending:
            self._finished[place] = ending.value
            return []
        return [_Game(place, self._free_slots.pop(), match, request)]

    def _step(self, game: _Game, reply: Reply) -> bool:
        """Whether the game goes on."""
        try:
            game.request = game.match.send(reply)
        except StopIteration as ending:
            self._finished[game.place] = ending.value
            self._free_slots.append(game.slot)
            return False
        return True

    def _post(self, group: list[_Game]) -> None:
        if group:
            self._under_way.append((group, time.monotonic()))
            message = pickle.dumps([(game.slot, game.request.call) for game in group])
            self._send(message, max(game.request.seconds for game in group))
