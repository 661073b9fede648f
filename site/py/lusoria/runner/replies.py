"""What comes back from a bot. It is a stranger's text: parsed as JSON, checked and capped."""

import json
import re
from typing import NamedTuple

REPLY_CHARACTERS = 1024 * 1024
FLOOD_CHARACTERS = 100_000
"""Printing more than this in one call is a forfeit."""
SHOWN_CHARACTERS = 4_000
"""How much is kept of one call's prints, and of a traceback."""
_REASON_CHARACTERS = 300
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class Printed(NamedTuple):
    line: int
    """The line of the bot's file that printed it, or 0."""
    text: str


class BotFailure(NamedTuple):
    reason: str
    line: int = 0
    traceback: str = ""

    def __str__(self) -> str:
        return f"line {self.line}: {self.reason}" if self.line else self.reason


class Reply(NamedTuple):
    answer: object = None
    printed: tuple[Printed, ...] = ()
    fault: BotFailure | None = None
    is_lost: bool = False
    """Whether the bot's process is gone, and its memory with it."""


def lost(reason: str) -> Reply:
    return Reply(fault=BotFailure(reason), is_lost=True)


DIED = lost("Its process ended instead of answering.")
GARBLED = lost("It sent something that is not an answer.")


def overtime(seconds: float) -> str:
    return f"It took longer than the limit of {seconds:g} s."


def read_reply(text: str | bytes) -> Reply:
    """Any text at all gives a Reply: what makes no sense is the bot's fault."""
    if len(text) > REPLY_CHARACTERS:
        return GARBLED
    try:
        message = _DECODER.decode(text if isinstance(text, str) else text.decode())
    except (ValueError, RecursionError):
        return GARBLED
    match message:
        case [answer, list(printed), None]:
            return Reply(answer, _read_prints(printed) if printed else ())
        case [_, list(printed), [str(reason), int(line), str(traceback)]]:
            reason = " ".join(printable(reason[:_REASON_CHARACTERS]).split())
            fault = BotFailure(reason, _line(line), printable(traceback[-SHOWN_CHARACTERS:]))
            return Reply(None, _read_prints(printed), fault)
    return GARBLED


def printable(text: str) -> str:
    """`text` without the control characters that would steer a terminal.

    >>> printable("\\x1b[2Jhello") == "\\ufffd[2Jhello"
    True
    """
    return _UNPRINTABLE.sub("\ufffd", text)


def _read_prints(items: list[object]) -> tuple[Printed, ...]:
    kept, room = [], SHOWN_CHARACTERS
    for item in items:
        match item:
            case [int(line), str(text)] if text and room > 0:
                shown = text if len(text) < room else text[:room] + "…\n"
                kept.append(Printed(_line(line), printable(shown)))
                room -= len(text)
    return tuple(kept)


def _line(number: int) -> int:
    return int(number) if 0 < number < 1_000_000 else 0


def _refuse(constant: str) -> object:
    raise ValueError(constant)


_DECODER = json.JSONDecoder(parse_constant=_refuse)
