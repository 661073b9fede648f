"""Python's side of the memory snapshot. Nothing that it imports may touch `js` or read a clock."""

import gc
import random
from importlib import import_module

from lusoria.catalog import GAMES

_AHEAD = ("lusoria.shell.frame", "lusoria.shell.jobs", "lusoria.shell.routes", "base64", "html")


def prepare() -> None:
    for name in _AHEAD:
        import_module(name)
    for entry in GAMES.values():
        import_module(f"lusoria.games.{entry.name}.page")
    gc.collect()
    gc.freeze()


def resume() -> None:
    random.seed()
