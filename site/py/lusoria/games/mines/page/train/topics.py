"""What Train teaches, in order. The names are in links and in stored progress."""

from typing import NamedTuple

from lusoria.core.errors import BadInput, quote


class Topic(NamedTuple):
    title: str
    idea: str
    grade: str = ""
    """That of `solver.exercises`, for a topic whose exercises are made there."""
    needed: int = 3
    """The clean answers that complete it."""
    diagram: tuple[str, ...] = ()
    """Rows of numbers, flags (F), safe cells (+), covered ones (#) and other open ones (-)."""


OWN = "own"
UNFLAGGED = "no-flags"
TOPICS = {
    "open": Topic(
        "Opening",
        "Some covered cells hide mines, and you win by opening all the others. A number counts "
        "the mines in the eight cells around it.",
        needed=1,
    ),
    "flag": Topic(
        "Flags",
        "A flag is your own note that a cell is a mine. Set or lift one with a right click, a "
        "long press, the F key, or a tap in flag mode.",
        needed=1,
    ),
    "chord": Topic(
        "Chords",
        "Tap a number that has all its flags, and its other neighbours open at once. If a flag "
        "is wrong, one of them is a mine.",
        needed=1,
    ),
    "one": Topic(
        "One number",
        "When a number touches as many known mines as it says, its other neighbours are safe.",
        "one",
        diagram=("F++", "-1-"),
    ),
    UNFLAGGED: Topic(
        "Without flags",
        "Find the mines first: a number with only as many covered neighbours as it says has a "
        "mine under each. Then look for a number that they complete.",
        "one",
    ),
    "1-1": Topic(
        "The 1-1 pattern",
        "If one 1 sees only cells that the next 1 sees too, the mine is among them, and the rest "
        "of the second 1's cells are safe. Take known mines off a number first: a 2 beside a "
        "flag is a 1.",
        "1-1",
        diagram=("##+", "11-"),
    ),
    "1-2": Topic(
        "The 1-2 pattern",
        "The cells that a 1 and a 2 share hold one mine at most. If the 2 has just one more "
        "cell, that is a mine, and any cell that only the 1 sees is safe.",
        "1-2",
        diagram=("+##F", "-12-"),
    ),
    "1-2-1": Topic(
        "The 1-2-1 pattern",
        "Along a wall, the mines are opposite the 1s. The cell opposite the 2 is safe, and so is "
        "everything else that the 1s touch.",
        "1-2-1",
        diagram=("+F+F+", "-121-"),
    ),
    "1-2-2-1": Topic(
        "The 1-2-2-1 pattern",
        "Along a wall, the mines are opposite the 2s. Everything else that the 1s touch is safe.",
        "1-2-2-1",
        diagram=("++FF++", "-1221-"),
    ),
    "two": Topic(
        "Any two numbers",
        "Ask how many mines one number must put in the cells that it shares with another. If "
        "that completes the other, the other's own cells are safe.",
        "two",
    ),
    "chain": Topic(
        "Three or more",
        "No two numbers are enough here. Suppose that a cell is a mine, and follow what that "
        "forces from number to number. If one cannot be met, the cell is safe.",
        "chain",
    ),
    "count": Topic(
        "The mine count",
        "The numbers alone prove nothing here. Count the fewest mines that they need, and the "
        "most, and compare that with the mines left.",
        "count",
    ),
    OWN: Topic(
        "Your own positions",
        "In your own game you guessed or were held up here, and some cell is provably safe. Each "
        "such position comes back until you find that cell without help.",
        needed=0,
    ),
}
FIRST = next(iter(TOPICS))


def topic_named(text: str) -> str:
    if text.lower() not in TOPICS:
        raise BadInput(f"Train has no topic {quote(text)}; choose from {', '.join(TOPICS)}.")
    return text.lower()


def reasoning_title(name: str) -> str:
    """For one of `steps.NAMES`."""
    return TOPICS[name].title if name in TOPICS else "A guess"
