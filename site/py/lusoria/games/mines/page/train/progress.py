"""What Train keeps: the exercises solved in each topic, and the player's own guesses.

An exercise is known by a checksum of its board, so solving it again, or merging the same backup
again, adds nothing.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from zlib import crc32

from lusoria.core import envelope, links
from lusoria.core.errors import BadInput
from lusoria.core.record import Record
from lusoria.games.mines.game import GAME
from lusoria.games.mines.page.train.lessons import LESSONS
from lusoria.games.mines.page.train.topics import FIRST, OWN, TOPICS
from lusoria.games.mines.rules import Setup, State
from lusoria.ui.context import Context
from lusoria.ui.effects import Store

TOPIC_KEY = "train/topic"
_SOLVED = "train/solved/"
_GUESSES_KEY = "train/guesses"
_MOST_GUESSES = 50
_HELPED_KEY = "train/helped"
_FRESH_SECONDS = 3600
"""For so long after a hint or a wrong answer, the right one may be memory and not reasoning."""
_HELPED = re.compile(r"^([0-9a-f]{8}) ([0-9]{1,12})$", re.MULTILINE)
_NAME = re.compile(r"\b[0-9a-f]{8}\b")
_GUESS = re.compile(r"^([0-9a-f]{8}) (#mines/\S+)$", re.MULTILINE)


def exercise(state: State, flagged: bool = True) -> Setup:
    """A position with no flags but those that single numbers prove, or with none."""
    grid, layout, opened = state.grid, state.layout or 0, state.opened
    full = opened & ~grid.around(grid.everything & ~opened & ~layout)
    flags = grid.around(full) & layout if flagged else 0
    return Setup(*state.setup[:3], layout=layout, opened=opened, flags=flags)


def name_of(setup: Setup) -> str:
    return f"{crc32(GAME.pack(setup, ())):08x}"


def solved(context: Context, topic: str) -> set[str]:
    return set(_NAME.findall(context.stored(_SOLVED + topic) or ""))


def store_solved(topic: str, names: Iterable[str]) -> Store:
    return Store(_SOLVED + topic, " ".join(sorted(names)))


def was_helped(context: Context, setup: Setup) -> bool:
    return name_of(setup) in _lately_helped(context)


def store_helped(context: Context, setup: Setup) -> Store:
    helped = _lately_helped(context) | {name_of(setup): int(context.now)}
    return Store(_HELPED_KEY, "\n".join(f"{name} {time}" for name, time in helped.items()))


def _lately_helped(context: Context) -> dict[str, int]:
    kept = _HELPED.findall(context.stored(_HELPED_KEY) or "")
    return {name: int(time) for name, time in kept if context.now - int(time) < _FRESH_SECONDS}


def due(context: Context) -> dict[str, str]:
    """The links of the guesses that are still to be solved, by name, oldest first."""
    done = solved(context, OWN)
    kept = _GUESS.findall(context.stored(_GUESSES_KEY) or "")
    return {name: link for name, link in kept if name not in done}


def current_topic(context: Context) -> str:
    topic = context.stored(TOPIC_KEY) or ""
    return topic if topic in TOPICS and topic != OWN else FIRST


def next_topic(context: Context) -> str:
    """Where to carry on. A player who is past the lessons meets their own guesses first."""
    topic = current_topic(context)
    can_count = due(context).keys() - _lately_helped(context)
    return OWN if can_count and topic not in LESSONS else topic


def choose(topic: str) -> list[Store]:
    """What makes `topic` the current one. The player's own guesses only interrupt the course."""
    return [] if topic == OWN else [Store(TOPIC_KEY, topic)]


def tally(topic: str, solved_count: int, due_count: int) -> str:
    """
    >>> tally("one", 2, 0), tally("one", 5, 0), tally("flag", 1, 0), tally("own", 0, 4)
    ('2 of 3', '5 solved', 'Done', '4 waiting')
    """
    needed = TOPICS[topic].needed
    if topic == OWN:
        return f"{due_count} waiting"
    if topic in LESSONS:
        return "Done" if solved_count else ""
    return f"{solved_count} of {needed}" if solved_count < needed else f"{solved_count:,} solved"


def setup_in(link: str) -> Setup | None:
    with suppress(BadInput):
        if found := envelope.find(link):
            return links.from_link(GAME, found).setup
    return None


def with_guesses(context: Context, positions: Iterable[State]) -> Store:
    """The last of them is met first."""
    setups = map(exercise, positions)
    fresh = {name_of(each): links.to_link(GAME, Record(GAME.name, each)) for each in setups}
    others = {name: link for name, link in due(context).items() if name not in fresh}
    return Store(_GUESSES_KEY, _guesses_text(others | fresh))


def merged(key: str, mine: str | None, theirs: str) -> str | None:
    topic = key.removeprefix(_SOLVED)
    if topic in TOPICS:
        return store_solved(topic, set(_NAME.findall(f"{mine or ''} {theirs}"))).text or None
    if key == _GUESSES_KEY:
        own = dict(_GUESS.findall(mine or ""))
        new = {n: link for n, link in _GUESS.findall(theirs) if n not in own and setup_in(link)}
        return _guesses_text(new | own) or None
    if key == TOPIC_KEY:
        return next((topic for topic in (mine, theirs) if topic in TOPICS), None)
    return None


def _guesses_text(guesses: dict[str, str]) -> str:
    return "\n".join([f"{name} {link}" for name, link in guesses.items()][-_MOST_GUESSES:])
