"""The choices for a new game, as the form gives them and as the browser keeps them."""

from collections.abc import Mapping

from lusoria.games.rota.rules import Position
from lusoria.games.rota.state import LEVELS, Setup
from lusoria.ui.context import Context
from lusoria.ui.effects import Store
from lusoria.ui.page import SETUP_KEY


def from_fields(fields: Mapping[str, str]) -> Setup:
    """Whatever is missing or unknown takes its default."""
    opponent = fields.get("opponent")
    start = Position(
        turn="c" if fields.get("first") == "c" else "p",
        rules="hub" if fields.get("rules") == "hub" else "rim",
    )
    if opponent == "friend":
        return Setup("friend", start)
    return Setup("computer", start, next((each for each in LEVELS if each == opponent), "best"))


def to_fields(setup: Setup) -> dict[str, str]:
    opponent = "friend" if setup.mode == "friend" else setup.level
    first = setup.start.turn if setup.start.board == Position().board else "p"
    return {"opponent": opponent, "first": first, "rules": setup.start.rules}


def stored(context: Context) -> Setup:
    words = (context.stored(SETUP_KEY) or "").split()
    return from_fields(dict(zip(to_fields(Setup()), words, strict=False)))


def store(setup: Setup) -> Store:
    return Store(SETUP_KEY, None if setup == Setup() else " ".join(to_fields(setup).values()))


def next_game(current: Setup, context: Context) -> Setup:
    """Another game like this one, or after a puzzle or a run, like the last that was set up."""
    is_ordinary = current.mode in ("computer", "friend")
    return from_fields(to_fields(current)) if is_ordinary else stored(context)
