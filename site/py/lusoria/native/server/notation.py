"""Each game's moves as the words that the database stores. They must stay readable for ever."""

from collections.abc import Callable
from typing import Any, NamedTuple

from lusoria.games.maze import rules as maze
from lusoria.games.resk import orders
from lusoria.games.resk.state import COLOURS
from lusoria.games.rota import rules as rota
from lusoria.games.rota.state import Abandon, Claim, Deal, Step


class Notation(NamedTuple):
    write: Callable[[Any], str]
    read: Callable[[str], Any]


_ROTA_STEPS: tuple[tuple[str, Step], ...] = (
    ("deal p", Deal("p")),
    ("deal c", Deal("c")),
    ("early", Abandon("early")),
    ("timeout", Abandon("timeout")),
)


def _write_rota(step: Step) -> str:
    if isinstance(step, rota.Move):
        return f"{step.origin}-{step.to}"
    if isinstance(step, Claim):
        return f"claim {step.timestamp}"
    return next(words for words, known in _ROTA_STEPS if known == step)


def _read_rota(words: str) -> Step:
    if words[0].isdigit():
        return rota.Move(*map(int, words.split("-")))
    if words.startswith("claim "):
        return Claim(int(words.removeprefix("claim ")))
    return dict(_ROTA_STEPS)[words]


def _write_maze(move: maze.Move) -> str:
    return f"tag {move.value}" if isinstance(move, maze.Tag) else move


def _read_maze(words: str) -> maze.Move:
    return maze.Tag(int(words.removeprefix("tag "))) if words.startswith("tag ") else words


def _write_resk(move: orders.Move) -> str:
    return f"{COLOURS[move.seat]} {','.join(map(orders.spell, move.orders))}"


def _read_resk(words: str) -> orders.Move:
    colour, given = words.split(maxsplit=1)
    return orders.Move(COLOURS.index(colour), tuple(map(orders.read_order, given.split(","))))


NOTATIONS = {
    "rota": Notation(_write_rota, _read_rota),
    "maze": Notation(_write_maze, _read_maze),
    "resk": Notation(_write_resk, _read_resk),
}
