"""The bot's side of the wall: a child process at the command line, a sandbox in the page.

Requests come from the referee as pickles. Replies go back as JSON, which `replies` checks.
"""

import gc
import io
import json
import linecache
import operator
import os
import pickle
import random
import re
import sys
import time
import traceback
from collections.abc import Callable, Sequence
from functools import lru_cache
from types import CodeType, FrameType, ModuleType
from typing import Any

from lusoria.core.errors import quote
from lusoria.runner.replies import (
    FLOOD_CHARACTERS,
    REPLY_CHARACTERS,
    SHOWN_CHARACTERS,
    BotFailure,
    overtime,
)

_MODULE_NAME = "__bot__"
_ANSWER_CHARACTERS = REPLY_CHARACTERS // 2
_SECONDS_A_MESSAGE = 0.05
_SHARE_OF_TIME_COLLECTING = 0.03
_IMPORT_OF_RANDOM = re.compile(r"\b(import|from)\b.*\brandom\b")
_ENCODER = json.JSONEncoder(allow_nan=False, default=operator.index)


class Halt(BaseException):
    """Ends a call with a reason. It passes through a bot's `except Exception`."""


class _Game:
    """One run of the bot's file. It is the bot's memory of one game."""

    def __init__(self, filename: str, code: str, rng: random.Random) -> None:
        self.module = ModuleType(_MODULE_NAME)
        self.module.__file__ = filename
        self.rng = rng
        self.uses_random_module = bool(_IMPORT_OF_RANDOM.search(code))
        self.random_state: tuple[Any, ...] = ()


class Guest:
    """`alarm(seconds)` must raise KeyboardInterrupt after that long; `alarm(0)` calls it off.

    `home` is the folder on `sys.path` that holds the bot's files, if it has any.
    """

    def __init__(self, alarm: Callable[[float], object], home: str = "") -> None:
        self.explain: Callable[[BaseException], str] = lambda error: ""
        """Plainer words for an error than Python's own, or nothing."""
        self._alarm, self._home = alarm, home and home + os.sep
        self._next_collection, self._modules = 0.0, 0
        self._games: dict[int, _Game] = {}
        self._current: _Game | None = None
        self._console = _Console()

    def serve(self, message: bytes) -> str:
        """A line for each (slot, call) in `message`, or for as many as were made in a moment.

        Games that are played side by side have a slot each.
        """
        lines, enough = [], time.monotonic() + _SECONDS_A_MESSAGE
        for slot, (kind, seconds, *details) in pickle.loads(message):
            prepare = self._loading if kind == "load" else self._moving
            lines.append(self._reply(prepare(slot, *details), seconds))
            if time.monotonic() > enough:
                break
        return "\n".join(lines)

    def _reply(self, call: Callable[[], object], seconds: float) -> str:
        console = self._console
        console.clear()
        streams = sys.stdin, sys.stdout, sys.stderr
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), console, console
        try:
            answer, fault = self._timed(call, seconds)
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams
        if fault or console.printed:
            return f"[{answer},{json.dumps(console.printed)},{json.dumps(fault)}]"
        return f"[{answer},[],null]"

    def _loading(
        self, slot: int, filename: str, code: str, rng: random.Random
    ) -> Callable[[], object]:
        ended = self._games.get(slot)
        name = filename.replace(os.sep, "/").rpartition("/")[2]
        game = self._games[slot] = _Game(self._home + name if self._home else filename, code, rng)
        self._turn_to(game)
        self._console.filename = filename
        # A bot that uses `import random` is repeatable too, and `seen.random` is not disturbed.
        random.seed(repr(rng.getstate()[1][:8]))
        linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)

        def load() -> None:
            if ended:
                self._forget(ended)
            exec(_compiled(code, filename), vars(game.module))
            if not callable(getattr(game.module, "move", None)):
                raise Halt("It needs a function `def move(seen)`.")

        return load

    def _forget(self, game: _Game) -> None:
        """Python collects by the count of objects, so it would let a few huge ones pile up."""
        vars(game.module).clear()
        if time.process_time() < self._next_collection:
            return
        gc.collect()
        if len(sys.modules) != self._modules:
            self._modules = len(sys.modules)
            gc.freeze()  # What was imported stays, so no later collection need look through it.
        # The cost of looking is timed apart from that of freeing, which must be paid anyway.
        started = time.process_time()
        gc.collect()
        spent = 2 * (time.process_time() - started)
        self._next_collection = started + spent / _SHARE_OF_TIME_COLLECTING

    def _moving(self, slot: int, seen: Any) -> Callable[[], object]:
        game = self._games[slot]
        if game is not self._current:
            self._turn_to(game)
        object.__setattr__(seen, "random", game.rng)
        return lambda: game.module.move(seen)

    def _turn_to(self, game: _Game) -> None:
        # Copying the generator's state costs more than a quick bot's move, so it is done at need.
        if self._current and self._current.uses_random_module:
            self._current.random_state = random.getstate()
        if game.random_state:
            random.setstate(game.random_state)
        self._current, sys.modules[_MODULE_NAME] = game, game.module

    def _timed(self, call: Callable[[], object], seconds: float) -> tuple[str, BotFailure | None]:
        answer, fault, started = "null", None, time.monotonic()
        try:
            try:
                self._alarm(seconds)
                answer = _as_json(call())
            finally:
                self._alarm(0)
        except BaseException as error:
            fault = self._describe(error)
        # A bot may have swallowed the interruption, so the limits are checked again.
        if self._console.size > FLOOD_CHARACTERS:
            reason = f"It printed more than the limit of {FLOOD_CHARACTERS:,} characters in a call."
        elif seconds and time.monotonic() - started >= seconds:
            reason = overtime(seconds)
        else:
            return answer, fault
        return "null", (fault or BotFailure(""))._replace(reason=reason)

    def _describe(self, error: BaseException) -> BotFailure:
        filename = self._console.filename
        frames = traceback.extract_tb(error.__traceback__)
        frames[:] = [frame for frame in frames if frame.filename != _OWN_FILENAME]
        places = [(frame.filename, frame.lineno or 0) for frame in frames]
        if isinstance(error, SyntaxError):
            places.append((str(error.filename), error.lineno or 0))
        line = next((line for file, line in reversed(places) if file == filename), 0)
        ending = "".join(traceback.format_exception_only(error))[:SHOWN_CHARACTERS]
        if isinstance(error, Halt):
            reason, ending = str(error), ""
        elif isinstance(error, KeyboardInterrupt):
            reason, ending = "It was interrupted.", ""
        elif isinstance(error, SystemExit):
            reason, ending = "It exited instead of answering.", ""
        else:
            reason = next(each for each in ending.splitlines() if not each.startswith(" "))
            ending = ending.removesuffix(f"{reason}\n")
            reason = self.explain(error) or reason
        shown = "".join(frames.format()) + ending
        if self._home:
            own = [place for place in places if place[0].startswith((self._home, filename))]
            if own and own[-1][0] != filename:
                reason = f"In {own[-1][0]}, line {own[-1][1]}: {reason}"
            reason, shown = reason.replace(self._home, ""), shown.replace(self._home, "")
        return BotFailure(reason, line, shown[-SHOWN_CHARACTERS:])


def forget_all_but(modules: Sequence[str]) -> None:
    """A game's rules may have imported its solver. To import that again, it must be read."""
    game = modules[0].rpartition(".")[0]
    for name in [name for name in sys.modules if name.startswith(f"{game}.")]:
        if not f"{name}.".startswith(tuple(f"{module}." for module in modules)):
            del sys.modules[name]
            vars(sys.modules[game]).pop(name.removeprefix(f"{game}."), None)


class _Console(io.TextIOBase):
    """Keeps what one call prints, with the line of the bot's file that printed it."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.filename = ""
        self.clear()

    def clear(self) -> None:
        self.printed: list[tuple[int, str]] = []
        self.size = 0

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """`exit()` and careless bots close their streams; the next call still needs this one."""

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if text and self.size < SHOWN_CHARACTERS:
            line, kept = self._line_of_bot(), text[:SHOWN_CHARACTERS]
            if self.printed and self.printed[-1][0] == line:
                kept = self.printed.pop()[1] + kept
            self.printed.append((line, kept))
        self.size += len(text)
        if self.size > FLOOD_CHARACTERS:
            raise Halt
        return len(text)

    def _line_of_bot(self) -> int:
        frame: FrameType | None = sys._getframe()
        while frame is not None and frame.f_code.co_filename != self.filename:
            frame = frame.f_back
        return frame.f_lineno if frame else 0


@lru_cache(maxsize=1)
def _compiled(code: str, filename: str) -> CodeType:
    return compile(code, filename, "exec", dont_inherit=True)


def _as_json(answer: object) -> str:
    try:
        text = _ENCODER.encode(answer)
    except (TypeError, ValueError, RecursionError):
        raise Halt(
            f"Its answer, {quote(answer)}, is not made of strings, numbers, lists and tuples."
        ) from None
    if len(text) > _ANSWER_CHARACTERS:
        raise Halt(f"Its answer is longer than the limit of {_ANSWER_CHARACTERS:,} characters.")
    return text


_OWN_FILENAME = _as_json.__code__.co_filename
