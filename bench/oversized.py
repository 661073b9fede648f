"""Inputs just past each limit, with the words that must name it, and inputs just within it."""

from collections.abc import Callable

from lusoria import catalog
from lusoria.core import envelope, limits, links
from lusoria.core.record import Record
from lusoria.core.rng import seeded
from lusoria.games.mines.rules import Move, Setup


def _flags(count: int) -> str:
    return catalog.link(Record("mines", Setup(9, 9, 10), (Move("flag", 0, 0),) * count))


def _board(side: int) -> str:
    return f'{{"rows":{side},"cols":{side},"mines":[0],"revealed":{[0] * side * side}}}'


def _corridor(tiles: int) -> str:
    return "S-C-E" + "-x" * (tiles - 3)


def _link_of(characters: int) -> str:
    """A real link of about that length: its notes cannot be compressed."""
    notes = seeded("notes").randbytes(characters * 3 // 4 - 100)
    return catalog.link(Record("mines", Setup(9, 9, 10), notes=notes))


PAST: dict[str, tuple[Callable[[], str], str]] = {
    "link": (lambda: _link_of(limits.LINK_CHARACTERS + 1000), "2 MB"),
    "percent-encoded link": (lambda: "%23mines%2F1%2F" + "%41" * 5_000_000, "2 MB"),
    "file": (lambda: " " * limits.FILE_BYTES + "S-C-E", "16 MB"),
    "inflated link": (lambda: envelope.seal("maze", 1, bytes(100_000_000)), "16 MB"),
    "board": (lambda: _board(101), "100 x 100"),
    "claimed board": (lambda: '{"rows":99999,"cols":99999,"mines":[],"revealed":[]}', "100 x 100"),
    "maze": (lambda: _corridor(10_001), "10,000"),
    "huge maze": (lambda: _corridor(8_000_000), "10,000"),
    "spaced grid": (lambda: ("# . " * 1000 + "\n") * 2000, "10,000"),
    "grid as JSON": (lambda: str([[0, 1] * 1000] * 2000), "10,000"),
    "moves": (lambda: _flags(limits.RECORD_MOVES + 1), "500,000"),
}
WITHIN: dict[str, Callable[[], str]] = {
    "link": lambda: _link_of(limits.LINK_CHARACTERS),
    "file": lambda: links.fold(_link_of(limits.FILE_BYTES * 98 // 100)),
    "board": lambda: _board(100),
    "maze": lambda: _corridor(10_000),
    "moves": lambda: _flags(limits.RECORD_MOVES),
}
