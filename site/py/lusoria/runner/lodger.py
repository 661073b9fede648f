"""The bot's side of a sandbox in the page, which is one bot's home for as long as it lasts."""

import gc
import os
import pickle
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from lusoria.catalog import GAMES
from lusoria.runner.guest import Guest, forget_all_but

_HOME = "/home/bot"


def prepare() -> None:
    """Imports what every bot needs, before the memory that they all start from is copied."""
    for name in ("runner.bot_file", "browser.snapshot", *(f"games.{game}.seen" for game in GAMES)):
        import_module(f"lusoria.{name}")
    gc.collect()
    gc.freeze()


class Lodger:
    """Its first message is `relay.moving_in`, and the others are for its `Guest`."""

    def __init__(self, alarm: Callable[[float], object]) -> None:
        self._alarm = alarm
        self._guest: Guest | None = None

    def serve(self, message: bytes) -> str:
        if self._guest:
            return self._guest.serve(message)
        file, rule_modules = pickle.loads(message)
        if rule_modules:
            loaders: list[Any] = [import_module(name).__loader__ for name in rule_modules]
            forget_all_but(rule_modules)
            Path(loaders[0].archive).unlink()
        if file.files:
            file.unpack(Path(_HOME))
            sys.path.append(_HOME)
            os.chdir(_HOME)
        self._guest = Guest(self._alarm, _HOME if file.files else "")
        return ""
