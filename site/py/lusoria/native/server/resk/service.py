"""Who may play which world, and the turns that the server takes: for bots and for the clock."""

import asyncio
import math
import secrets
import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from lusoria.core.errors import BadInput
from lusoria.core.rng import seeded
from lusoria.games.resk import driver, rules
from lusoria.games.resk.game import GAME
from lusoria.games.resk.orders import Move
from lusoria.games.resk.state import COLOURS, SEATS, SEEDS, Setup, State, shuffled_order, title
from lusoria.native.server.gate import Gate
from lusoria.native.server.options import Options
from lusoria.native.server.players import Aliases
from lusoria.native.server.resk.worlds import World
from lusoria.native.server.runs import StoredRuns
from lusoria.native.server.store import LOG, Store, fingerprint

_NO_BOTS = ("",) * len(SEATS)
_RETRY_SECONDS = 5


class ReskService:
    def __init__(self, store: Store, gate: Gate, seed: int, options: Options) -> None:
        self._store, self._seed, self._options = store, seed, options
        self.gate, gate.on_change = gate, self._start_turn
        self.aliases = Aliases(store, "resk")
        # What the command line gives holds for this start alone, unless the host changes it.
        for name, given in ("resk.bots", options.resk_bots), ("resk.clock", options.resk_clock):
            if given is not None:
                store.set(name, None)
        self._changed = asyncio.Event()
        self._turn_began = time.monotonic()
        self.passwords = [self._password(colour) for colour in COLOURS]
        self._seats = {fingerprint(word): seat for seat, word in enumerate(self.passwords)}
        if len(self._seats) < len(SEATS):
            raise BadInput("Two Resk colours have the same password; each needs its own.")
        self.runs = StoredRuns(store, GAME)
        self.main = World("main", store, self.runs, self._main_setup)
        self.tests = [
            World(colour, store, self.runs, partial(Setup, (seat,), options.free_attacks))
            for seat, colour in enumerate(COLOURS)
        ]
        for world in (self.main, *self.tests):
            if not world.run.length and not self._is_as_asked(world):
                world.reset()

    @property
    def bots(self) -> Sequence[str]:
        """For each seat, the built-in bot that holds it, or nothing."""
        return self._store.get("resk.bots") or self._options.resk_bots or _NO_BOTS

    @property
    def clock(self) -> float:
        """The seconds that a turn may take, or 0."""
        chosen = self._store.get("resk.clock")
        return (self._options.resk_clock or 0) if chosen is None else chosen

    @property
    def is_running(self) -> bool:
        return self.gate.is_open and not self.main.state.over

    @property
    def seconds_left(self) -> float | None:
        if not self.clock or not self.is_running:
            return None
        return max(0.0, self._turn_began + self.clock - time.monotonic())

    @property
    def differs_from_options(self) -> bool:
        """Whether the game that was resumed has another order or rule than was asked for."""
        return not self._is_as_asked(self.main)

    def seat_of(self, password: str) -> int | None:
        return self._seats.get(fingerprint(password))

    def play(self, world: World, move: Move) -> None:
        """A player's order. Raises `rules.Refusal`, with the reason."""
        if world.is_test:
            world.play(move)
        elif not self.gate.is_open:
            raise rules.Void("The host has paused the game.")
        elif self.bots[move.seat]:
            raise rules.Void(f"A built-in bot holds {title(move.seat)}’s seat.")
        else:
            self._play_main(move)

    def reset(self, order: tuple[int, ...] | None = None) -> None:
        setup = self._main_setup()
        self.main.reset(setup._replace(order=order or setup.order))
        self._start_turn()

    def set_bots(self, bots: Sequence[str]) -> None:
        self._store.set("resk.bots", list(bots))
        self._start_turn()

    def set_clock(self, seconds: float) -> None:
        self._store.set("resk.clock", seconds)
        self._start_turn()

    async def keep_playing(self) -> None:
        """Until cancelled: play the built-in bots' turns, and end those that run out of time."""
        self._turn_began = time.monotonic()
        while True:
            self._changed.clear()
            wait = self._seconds_to_act()
            if wait > 0:
                with suppress(TimeoutError):
                    async with asyncio.timeout(None if wait == math.inf else wait):
                        await self._changed.wait()
                continue
            try:
                await self._take_turn()
            except sqlite3.Error as error:
                LOG.error("A turn could not be stored: %s.", error)
                await asyncio.sleep(_RETRY_SECONDS)
            await asyncio.sleep(0)

    def _seconds_to_act(self) -> float:
        if self.is_running and self.bots[self.main.state.seat]:
            return self._turn_began + self._options.resk_pace - time.monotonic()
        return math.inf if self.seconds_left is None else self.seconds_left

    async def _take_turn(self) -> None:
        state = self.main.state
        bot = self.bots[state.seat]
        move = await asyncio.to_thread(self._think, state, bot) if bot else rules.stand_in(state)
        if not self._changed.is_set():
            with self._store.step():
                self._play_main(move, timed_out=not bot)

    def _think(self, state: State, bot: str) -> Move:
        holders = [bot if seat == state.seat else "" for seat in SEATS]
        try:
            return driver.replies(state, self._seed, holders)[0]
        except Exception:
            # A fault in a bot must not stop the game for everyone else.
            LOG.exception("The %s bot failed, so its turn was ended for it.", bot)
            return rules.stand_in(state)

    def _play_main(self, move: Move, timed_out: bool = False) -> None:
        ends_turn = rules.ends_turn(self.main.state, move)
        self.main.play(move, timed_out)
        if ends_turn:
            self._start_turn()

    def _start_turn(self) -> None:
        self._turn_began = time.monotonic()
        self._changed.set()

    def _main_setup(self) -> Setup:
        dealt = self._store.get("resk.dealt", 0)
        self._store.set("resk.dealt", dealt + 1)
        seed = seeded(self._seed, "resk", dealt).below(SEEDS)
        return Setup(self._options.resk_order or shuffled_order(seed), self._options.free_attacks)

    def _is_as_asked(self, world: World) -> bool:
        state, options = world.state, self._options
        is_in_order = world.is_test or options.resk_order in (None, state.order)
        return is_in_order and state.free_attacks == options.free_attacks

    def _password(self, colour: str) -> str:
        given = self._options.passwords.get(colour)
        return given or self._store.get_or_make(
            f"resk.password.{colour}", partial(secrets.token_hex, 6)
        )
