"""The settings of a new game, as the command line, the arena and the page's form give them."""

from collections.abc import Sequence
from typing import TypeVar

from lusoria.core.errors import BadInput, quote
from lusoria.core.record import Record
from lusoria.core.rng import Rng
from lusoria.core.seated import BY_LINK, IDENTITIES
from lusoria.core.toolkit import Option, Options
from lusoria.games.rota import challenge, puzzles
from lusoria.games.rota.game import GAME
from lusoria.games.rota.rules import LINES, SIDES, Position, Rules, Side
from lusoria.games.rota.state import LEVELS, Setup, Step

Word = TypeVar("Word", bound=str)

_OPPONENTS = (*LEVELS, "friend")
_GOALS = {"safe": puzzles.SAFE} | {f"win-in-{moves}": moves for moves in range(1, 7)}

OPTIONS = (
    Option("rules", "All 12 lines count (rim), or only the hub's four.", tuple(LINES)),
    Option("first", "The side that starts.", SIDES),
    Option("opponent", "Who plays c in a new game.", _OPPONENTS),
    Option("puzzle", "Make a puzzle with this goal.", tuple(_GOALS)),
    Option("challenge", "Start the 50-game challenge.", kind="flag"),
    BY_LINK,
)


def new_game(options: Options, rng: Rng) -> Record[Setup, Step]:
    """The game, puzzle or run that `options` ask for."""
    rules = rules_of(options)
    if options.get(BY_LINK.name):
        if {"challenge", "puzzle"} & options.keys() or options.get("opponent") in LEVELS:
            raise BadInput("A match by link is between two people, with no computer in it.")
        setup = setup_from({**options, "opponent": "friend"})
        return GAME.invitation(setup, rng.below(IDENTITIES))
    if options.get("challenge"):
        if rules != "rim" or {"first", "opponent", "puzzle"} & options.keys():
            raise BadInput("The challenge has fixed rules, so it takes no other option.")
        return challenge.begin(rng)
    if "puzzle" in options:
        goal = _GOALS[_chosen(options, "puzzle", tuple(_GOALS), "safe")]
        return Record("rota", puzzles.draw(rules, goal, rng))
    return Record("rota", setup_from(options))


def setup_from(options: Options) -> Setup:
    """An ordinary game, against the computer or a friend."""
    start = Position(turn=first_of(options, "p"), rules=rules_of(options))
    if _chosen(options, "opponent", _OPPONENTS, "best") == "friend":
        return Setup("friend", start, draws_by_repetition=True)
    level = _chosen(options, "opponent", LEVELS, "best")
    return Setup("computer", start, level, draws_by_repetition=True)


def options_of(setup: Setup) -> dict[str, str]:
    """The options of another game like this one."""
    opponent = "friend" if setup.mode == "friend" else setup.level
    first = setup.start.turn if setup.start.board == Position().board else "p"
    return {"opponent": opponent, "first": first, "rules": setup.start.rules}


def rules_of(options: Options, default: Rules = "rim") -> Rules:
    return _chosen(options, "rules", tuple(LINES), default)


def first_of(options: Options, default: Side) -> Side:
    return _chosen(options, "first", SIDES, default)


def _chosen(options: Options, name: str, among: Sequence[Word], default: Word) -> Word:
    given = options.get(name, default)
    for word in among:
        if word == given:
            return word
    raise BadInput(f"--{name} must be one of {', '.join(among)}, not {quote(given)}.")
