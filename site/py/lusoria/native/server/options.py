"""What the host chooses, at the command line or later."""

from collections.abc import Mapping
from typing import NamedTuple

from lusoria.core.errors import BadInput, quote
from lusoria.core.text import seconds
from lusoria.games.resk.bots import BOTS
from lusoria.games.resk.state import COLOURS

_MOST_SECONDS = 24 * 60 * 60


class Options(NamedTuple):
    """None leaves a Resk setting as the host last set it on this data."""

    seed: int | None = None
    rota_timeout: float = 0
    rota_endurance: float = 3600
    tokens: Mapping[str, str] | None = None
    """The maze tokens that are admitted, each with its comment. None admits any."""
    resk_order: tuple[int, ...] | None = None
    resk_bots: tuple[str, ...] | None = None
    """For each seat a built-in bot's name, or nothing."""
    resk_clock: float | None = None
    resk_pace: float = 0
    free_attacks: bool = False
    passwords: Mapping[str, str] = {}
    """By colour, for those that the environment gives."""
    host_key: str = ""
    origins: frozenset[str] = frozenset()
    """The other sites whose pages may call."""


def read_order(text: str) -> tuple[int, ...]:
    """
    >>> read_order("green, RED,YELLOW,BLUE")
    (2, 0, 3, 1)
    """
    named = [word.strip().upper() for word in text.split(",")]
    if sorted(named) != sorted(COLOURS):
        raise BadInput(f"A turn order names each of {','.join(COLOURS)} once, not {quote(text)}.")
    return tuple(map(COLOURS.index, named))


def read_bots(text: str) -> tuple[str, ...]:
    """A bot for each seat. A colour that is not named, or has no bot, is left to a player.

    >>> read_bots("blue=raider,GREEN"), read_bots("none")
    (('', 'raider', 'starter', ''), ('', '', '', ''))
    """
    bots = dict.fromkeys(COLOURS, "")
    for seat in filter(None, "".join(text.split()).lower().split(",") if text != "none" else ()):
        colour, is_named, bot = seat.partition("=")
        if colour.upper() not in bots:
            raise BadInput(f"{quote(colour)} is not a Resk colour: {', '.join(COLOURS)}.")
        if bot and bot not in BOTS:
            raise BadInput(f"There is no Resk bot {quote(bot)}; choose from {', '.join(BOTS)}.")
        bots[colour.upper()] = bot if is_named else "starter"
    return tuple(bots.values())


def read_seconds(text: str, what: str) -> float:
    return seconds(text, what, most=_MOST_SECONDS)
