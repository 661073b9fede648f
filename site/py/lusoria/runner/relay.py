"""The referee's side of a run in the page, where requests and replies travel as messages.

Each bot file has a sandbox that no other ever enters. Only a few exist at once, so the games are
played in an order that seldom needs a new one. A bot that has proved quick and small plays
several side by side, so that one message carries a move of each.
"""

import pickle
import time
from collections import deque
from collections.abc import Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, islice
from typing import Literal, NamedTuple, Protocol

from lusoria.core.errors import LusoriaError
from lusoria.runner.batch import Batch
from lusoria.runner.bot_file import BotFile
from lusoria.runner.house_rule import rule_modules
from lusoria.runner.referee import Played, Request, load_request, referee
from lusoria.runner.replies import DIED, GARBLED, BotFailure, Reply, lost, overtime, read_reply

MOST_SANDBOXES = 8
_BLOCK = MOST_SANDBOXES - 2
"""So many bots keep their sandboxes while all the others come to play them."""
_GAMES_IN_VIEW = 48
_MOST_GAMES_A_BOT = 16
_QUICK_GAME_SECONDS = 1.0
_SMALL_BOT_BYTES = 16 << 20
_SECONDS_TO_START = 120.0


class Order(NamedTuple):
    """`games` games of each batch. The bot files are those of the first."""

    batches: Sequence[Batch]
    games: int
    is_tried: bool = False
    """Whether every file is already known to load."""
    done: frozenset[int] = frozenset()
    """The matches to leave out, where there is one batch."""


class Progress(NamedTuple):
    """What has happened since the page last asked."""

    played: Sequence[tuple[int, Played]] = ()
    """Each with the index of its batch."""
    is_over: bool = False
    refusal: str = ""
    load_faults: Mapping[int, BotFailure] = {}
    """Why these players' files cannot play at all. No game was begun."""
    tried: int = 0
    """How many more files have had their trial load."""


class Lines(Protocol):
    def send(self, line: int, message: bytes, seconds: float) -> None:
        """To a `Lodger`, in a new sandbox if the line is new.

        Each is followed, in order, by `answered` or, after about `seconds`, by `lose`.
        """

    def close(self, line: int) -> None: ...


@dataclass(eq=False)
class _Game:
    place: int
    """Each batch's first match, then each batch's second, and so on. A trial's is `~player`."""
    slots: dict[int, int]
    """By player. Empty once the game is over or given up."""
    match: Generator[Request, Reply, Played | BotFailure | None]
    began: float
    request: Request = field(init=False)


@dataclass
class _Bot:
    line: int | None = None
    room: int = 1
    """How many games it may play at once."""
    may_grow: bool = True
    games: dict[int, _Game] = field(default_factory=dict)
    """By slot."""
    waiting: list[_Game] = field(default_factory=list)
    under_way: deque[list[_Game]] = field(default_factory=deque)
    """The games of each unanswered message. A line's first message has none."""
    loss: Reply | None = None
    """Its answer to the next request of the game in which it lost its sandbox."""


def moving_in(game: str, file: BotFile) -> bytes:
    """The first message to a `Lodger`."""
    return pickle.dumps((file, rule_modules(game) if file.no_solvers else []))


class Relay:
    """Carries out a pickled `Order`. No more bots think at once than there are `cores`."""

    def __init__(self, order: bytes, lines: Lines, cores: int) -> None:
        self._order: Order = pickle.loads(order)
        self._lines, self._cores, self._line_numbers = lines, cores, count()
        self._batch = self._order.batches[0]
        self._files = {at: each.file for at, each in enumerate(self._batch.players) if each.file}
        self._bots: dict[int, _Bot] = {}
        self._is_trying = not self._order.is_tried
        self._unplayed = deque(
            [~at for at in reversed(self._files)] if self._is_trying else self._places()
        )
        self._has_room = True
        self._played: list[tuple[int, Played]] = []
        self._tried = 0
        self._load_faults: dict[int, BotFailure] = {}
        self._ending: Progress | None = None
        self._go_on()

    @property
    def is_over(self) -> bool:
        return self._ending is not None

    def answered(self, line: int, text: str, grown_bytes: int) -> bool:
        """Go on from the line's oldest message. False means that the answer made no sense."""
        bot = self._bot_on(line)
        if not bot.under_way:
            return False
        games = bot.under_way[0]
        replies = [read_reply(each) for each in text.split("\n", len(games) - 1)] if games else []
        if GARBLED in replies:
            return False
        bot.under_way.popleft()
        bot.may_grow &= grown_bytes < _SMALL_BOT_BYTES
        bot.waiting[:0] = [game for game in games[len(replies) :] if game.slots]
        self._has_room |= not bot.games
        self._go_on(zip(games, replies, strict=False))
        return True

    def lose(self, line: int, how: Literal["late", "died", "garbled"]) -> None:
        """The bot goes on in a new sandbox, which has seen none of the messages so far."""
        bot = self._bot_on(line)
        if bot.under_way and not bot.under_way[0]:
            self._ending = Progress(is_over=True, refusal="A sandbox could not start.")
            return
        self._lines.close(line)
        bot.waiting += [game for games in bot.under_way for game in games if game.slots]
        bot.under_way.clear()
        bot.line, bot.room, bot.may_grow, self._has_room = None, 1, False, True
        games = list(bot.games.values())
        if len(games) == 1:
            late = lost(overtime(games[0].request.seconds))
            bot.loss = {"late": late, "died": DIED, "garbled": GARBLED}[how]
        else:
            # Nobody can tell which game was at fault, and all of them have lost their memory.
            self._unplayed.extendleft(game.place for game in games)
            for game in games:
                self._release(game)
        self._go_on()

    def progress(self) -> bytes:
        """A pickled `Progress`, or no bytes if there is none."""
        played, tried, self._played, self._tried = self._played, self._tried, [], 0
        if not (played or tried or self._ending):
            return b""
        return pickle.dumps((self._ending or Progress())._replace(played=played, tried=tried))

    def _places(self) -> list[int]:
        batches, games, _, done = self._order
        every = range(games * self._batch.matches_a_game * len(batches))
        places = [place for place in every if place not in done]
        if len(self._files) <= MOST_SANDBOXES or len(self._batch.seats) > 2:
            return places

        def block_and_visitor(place: int) -> tuple[int, int]:
            players = self._players_of(place)
            block = min(players) // _BLOCK
            return block, max(players) if max(players) // _BLOCK > block else 0

        return sorted(places, key=block_and_visitor)

    def _players_of(self, place: int) -> list[int]:
        """Those that need a sandbox."""
        if place < 0:
            return [~place]
        number, index = divmod(place, len(self._order.batches))
        batch = self._order.batches[index]
        return [player for player in batch.seating(number) if batch.players[player].file]

    def _bot_on(self, line: int) -> _Bot:
        return next(bot for bot in self._bots.values() if bot.line == line)

    def _go_on(self, replies: Iterable[tuple[_Game, Reply]] = ()) -> None:
        try:
            for game, reply in replies:
                self._step(game, reply)
            while self._rule_on_losses() or self._has_room:
                self._has_room = False
                self._begin_games()
        except LusoriaError as error:
            self._ending = Progress(is_over=True, refusal=str(error))
        if not self._ending:
            self._post()

    def _rule_on_losses(self) -> bool:
        for bot in self._bots.values():
            if bot.loss and bot.waiting:
                reply, bot.loss = bot.loss, None
                self._step(bot.waiting.pop(), reply)
                return True
        return False

    def _begin_games(self) -> None:
        if not self._unplayed and not any(bot.games for bot in self._bots.values()):
            if self._is_trying and not self._load_faults:
                self._unplayed, self._is_trying = deque(self._places()), False
            if not self._unplayed:
                self._ending = Progress(is_over=True, load_faults=self._load_faults)
        in_view = _GAMES_IN_VIEW if len(self._files) > len(self._batch.seats) else 1
        tables = {place: self._players_of(place) for place in islice(self._unplayed, in_view)}
        for place, players in list(tables.items()):
            if self._seat(players, list(tables.values())):
                del tables[place]
                self._unplayed.remove(place)
                self._begin(place, players)
                self._has_room = True

    def _seat(self, players: list[int], coming: list[list[int]]) -> bool:
        """Finds each a sandbox, if need be at the cost of the bots that are wanted last."""
        bots = self._bots
        if any(len(bots[at].games) >= bots[at].room for at in players if at in bots):
            return False
        if (lacking := len({*bots, *players}) - MOST_SANDBOXES) > 0:
            wanted = {at: when for when, table in reversed([*enumerate(coming)]) for at in table}
            now = coming.index(players)
            spare = [at for at in bots if at not in players and wanted.get(at, len(coming)) > now]
            leaving = sorted(spare, key=lambda at: -wanted.get(at, len(coming)))[:lacking]
            if len(leaving) < lacking or any(
                bots[at].games or bots[at].under_way for at in leaving
            ):
                return False
            for at in leaving:
                if (line := bots.pop(at).line) is not None:
                    self._lines.close(line)
        for at in players:
            bots.setdefault(at, _Bot())
        return True

    def _begin(self, place: int, players: list[int]) -> None:
        number, index = divmod(place, len(self._order.batches))
        match = self._trial(~place) if place < 0 else referee(self._order.batches[index], number)
        game = _Game(place, {}, match, time.monotonic())
        for player in players:
            games = self._bots[player].games
            game.slots[player] = next(slot for slot in count() if slot not in games)
            games[game.slots[player]] = game
        self._step(game, None)

    def _trial(self, player: int) -> Generator[Request, Reply, BotFailure | None]:
        return (yield load_request(self._files[player], self._batch.seconds, player)).fault

    def _step(self, game: _Game, reply: Reply | None) -> None:
        if reply and not game.slots:
            return
        try:
            game.request = game.match.send(reply) if reply else next(game.match)
        except StopIteration as ending:
            self._finish(game, ending.value)
        else:
            self._bots[game.request.player].waiting.append(game)

    def _finish(self, game: _Game, outcome: Played | BotFailure | None) -> None:
        self._tried += game.place < 0
        if isinstance(outcome, BotFailure):
            self._load_faults[~game.place] = outcome
        elif outcome:
            self._played.append((game.place % len(self._order.batches), outcome))
            if time.monotonic() - game.began < _QUICK_GAME_SECONDS:
                for bot in (self._bots[player] for player in game.slots):
                    bot.room = min(bot.room + bot.may_grow, _MOST_GAMES_A_BOT)
        self._release(game)

    def _release(self, game: _Game) -> None:
        while game.slots:
            player, slot = game.slots.popitem()
            bot = self._bots[player]
            del bot.games[slot]
            bot.waiting, bot.loss = [each for each in bot.waiting if each is not game], None
        self._has_room = True

    def _post(self) -> None:
        """A bot gets two messages at once, so it works on one while the referee reads the other."""
        thinking = sum(bool(bot.under_way) for bot in self._bots.values())
        for player, bot in self._bots.items():
            if not bot.waiting or (thinking >= self._cores and not bot.under_way):
                continue
            thinking += not bot.under_way
            if bot.line is None:
                bot.line = next(self._line_numbers)
                bot.under_way.append([])
                first = moving_in(self._batch.game, self._files[player])
                self._lines.send(bot.line, first, _SECONDS_TO_START)
            while bot.waiting and len(bot.under_way) < 2:
                share = len(bot.waiting) if bot.under_way else -(-len(bot.waiting) // 2)
                games, bot.waiting = bot.waiting[:share], bot.waiting[share:]
                bot.under_way.append(games)
                calls = pickle.dumps([(game.slots[player], game.request.call) for game in games])
                self._lines.send(bot.line, calls, max(game.request.seconds for game in games))
