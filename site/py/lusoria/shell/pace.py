"""How long a replay waits before its next step: at an even pace, or in real time."""

from collections.abc import Sequence
from typing import NamedTuple

_SHORTEST_WAIT = 1 / 20


class Wait(NamedTuple):
    seconds: float = 0.0
    speed: float = 1.0
    began: float = 0.0
    clock: float = 0.0
    """The game's own clock when the wait began, in milliseconds."""

    def clock_at(self, now: float) -> float:
        """Timers are late and drawing takes time, so it goes by the time that has really passed."""
        return round(self.clock + max(now - self.began, self.seconds) * self.speed * 1000, 3)


def even(moves_a_second: float, speed: float) -> Wait:
    return Wait(max(1 / (moves_a_second * speed), _SHORTEST_WAIT), speed)


def timed(times: Sequence[int], cursor: int, clock: float | None, speed: float, now: float) -> Wait:
    """Until the next move or the next whole second. With no `clock`, from the last move played."""
    if clock is None:
        clock = times[max(cursor - 1, 0)]
    due = min(((clock // 1000 + 1) * 1000, *times[cursor : cursor + 1]))
    return Wait(max((due - clock) / 1000 / speed, _SHORTEST_WAIT), speed, now, clock)
