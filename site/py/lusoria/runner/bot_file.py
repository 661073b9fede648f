"""A user's bot as text. Nothing here runs it."""

import warnings
from typing import NamedTuple

from lusoria.core.errors import BadInput, OverLimit
from lusoria.core.source import Source

BOT_BYTES = 1024 * 1024


class BotFile(NamedTuple):
    filename: str
    code: str


def read_code(source: Source) -> str:
    """The text of a Python file, in whatever encoding its editor saved it."""
    check_bot_size(len(source.data))
    # `source.text` also tidies fences and odd spaces, which could change a string in the code.
    code = source.decoded.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if code.lstrip().startswith("```"):
        code = source.text
    if "\0" in code or source.is_binary:
        raise BadInput(f"{source.name or 'This'} is not a text file, so it cannot be a bot.")
    return code


def check_bot_size(size: int) -> None:
    if size > BOT_BYTES:
        raise OverLimit("This bot is larger than the limit of 1 MB.")


def check(bot: BotFile) -> None:
    """Refuse a file that could never play, before a batch is spent on it."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compiled = compile(bot.code, bot.filename, "exec", dont_inherit=True)
    except SyntaxError as error:
        raise BadInput(f"{bot.filename}, line {error.lineno}: {error.msg.rstrip('.')}.") from None
    except (ValueError, RecursionError, MemoryError):
        raise BadInput(f"{bot.filename} cannot be compiled as Python.") from None
    if "move" not in bot.code and ("*",) not in compiled.co_consts:
        raise BadInput(f"{bot.filename} needs a function `def move(seen)`.")
