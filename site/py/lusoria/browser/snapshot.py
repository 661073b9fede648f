"""Python's side of the memory snapshot. Nothing that it imports may touch `js` or read a clock."""

import gc
import random
from importlib import import_module

from lusoria.catalog import GAMES

_AHEAD = (
    "base64", "html", "lusoria.core.toolkit", "lusoria.shell.banners", "lusoria.shell.bin",
    "lusoria.shell.frame", "lusoria.shell.front", "lusoria.shell.jobs", "lusoria.shell.migration",
    "lusoria.shell.door", "lusoria.shell.effects",
)  # fmt: skip
"""What PyScript, the browser layer and the worker import. Those cannot be imported themselves."""


def prepare() -> None:
    for name in _AHEAD:
        import_module(name)
    for entry in GAMES.values():
        import_module(f"lusoria.games.{entry.name}.page")
    gc.collect()
    gc.freeze()


def resume() -> None:
    random.seed()
