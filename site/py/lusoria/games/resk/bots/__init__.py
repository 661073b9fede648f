"""The built-in bots, weakest first. Each is a file like a user's own, loaded when it plays."""

from typing import NamedTuple


class BuiltIn(NamedTuple):
    module: str
    style: str


_HERE = "lusoria.games.resk"
BOTS = {
    "passive": BuiltIn(f"{_HERE}.bots.passive", "stays home"),
    "random": BuiltIn(f"{_HERE}.bots.random", "no plan"),
    "starter": BuiltIn(f"{_HERE}.starter", "simple"),
    "soldier": BuiltIn(f"{_HERE}.bots.soldier", "steady"),
    "turtle": BuiltIn(f"{_HERE}.bots.turtle", "builds walls"),
    "raider": BuiltIn(f"{_HERE}.bots.raider", "ruthless"),
    "best": BuiltIn(f"{_HERE}.bots.best", "strongest"),
}
