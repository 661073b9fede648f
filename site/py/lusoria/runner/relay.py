"""The referee's side of a run in the page, where each reply arrives as a message."""

import pickle
from collections.abc import Generator, Sequence
from typing import Literal, NamedTuple

from lusoria.core.errors import LusoriaError
from lusoria.runner.batch import Batch
from lusoria.runner.referee import referee
from lusoria.runner.replies import DIED, Reply, lost, overtime, read_reply


class Step(NamedTuple):
    """What the page must do next.

    - "ask": give `payload` to the bot's sandbox, and wait no longer than `seconds`.
    - "played": `payload` is a pickled (number of the batch, Played).
    - "refused": `payload` says why the run cannot go on.
    """

    kind: Literal["ask", "played", "refused", "done"]
    payload: bytes = b""
    seconds: float = 0


class Relay:
    """Plays `games` games of each batch, side by side. `order` is the pair, pickled."""

    def __init__(self, order: bytes) -> None:
        self._steps = _steps(*pickle.loads(order))
        self._last = Step("done")

    def step(self, outcome: Literal["", "answered", "late", "died"], text: str = "") -> Step:
        """Go on, given how the last "ask" ended."""
        try:
            if outcome:
                self._last = self._steps.send(self._reply(outcome, text))
            else:
                self._last = next(self._steps)
        except StopIteration:
            return Step("done")
        except LusoriaError as error:
            return Step("refused", str(error).encode())
        return self._last

    def _reply(self, outcome: str, text: str) -> Reply:
        if outcome == "answered":
            return read_reply(text)
        if outcome == "late":
            return lost(overtime(self._last.seconds))
        return DIED


def _steps(batches: Sequence[Batch], games: int) -> Generator[Step, Reply, None]:
    for number in range(games):
        for index, batch in enumerate(batches):
            match = referee(batch, number)
            try:
                request = next(match)
                while True:
                    request = match.send((yield Step("ask", request.payload, request.seconds)))
            except StopIteration as ending:
                yield Step("played", pickle.dumps((index, ending.value)))
