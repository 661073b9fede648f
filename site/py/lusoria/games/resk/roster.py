"""The built-in bots, weakest first. Each is a bot file, loaded only when it plays."""

from typing import NamedTuple


class BuiltIn(NamedTuple):
    module: str
    style: str


_HERE = "lusoria.games.resk"
BOTS = {
    "passive": BuiltIn(f"{_HERE}.bots.passive", "never leaves its corner"),
    "random": BuiltIn(f"{_HERE}.bots.haphazard", "gives orders by chance"),
    "starter": BuiltIn(f"{_HERE}.starter", "takes what it can, from the border"),
    "turtle": BuiltIn(f"{_HERE}.bots.turtle", "settles empty land and walls it in"),
    "raider": BuiltIn(f"{_HERE}.bots.raider", "drives a few great stacks at the leader"),
    "best": BuiltIn(f"{_HERE}.bots.best", "races for land and plays all three cards"),
}
