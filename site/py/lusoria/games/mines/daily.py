"""The daily board: one for each date, the same for everyone and in every release."""

from lusoria.core.errors import BadInput, quote
from lusoria.core.record import Record
from lusoria.core.rng import seeded
from lusoria.core.streaks import day_number
from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.game import GAME, MinesRecord
from lusoria.games.mines.options import with_no_guess_layout
from lusoria.games.mines.rules import LEVELS, Setup

_BOARD = Setup(*LEVELS["intermediate"], no_guess=True)


def board(date: int) -> MinesRecord:
    """`date` is the number YYYYMMDD, as everywhere in this game."""
    setup = with_no_guess_layout(_BOARD, seeded("daily mines", date))
    return Record(GAME.name, setup, notes=Attempt(daily=date).pack())


def date_from(text: str) -> int:
    """
    >>> date_from("2026-12-25"), date_text(20261225)
    (20261225, '2026-12-25')
    """
    if day_number(text) is None:
        raise BadInput(
            f"A daily board's date is written like 2026-12-25, and {quote(text)} is no date."
        )
    return int(text.replace("-", ""))


def date_text(date: int) -> str:
    return f"{date // 10_000:04}-{date // 100 % 100:02}-{date % 100:02}"
