"""A user's bot as text. Nothing here runs it."""

from typing import NamedTuple

from lusoria.core.errors import BadInput, OverLimit
from lusoria.core.source import Source

BOT_BYTES = 1024 * 1024


class BotFile(NamedTuple):
    filename: str
    code: str
    folder: str = ""
    """At the command line, where the files that it may import are."""


def read_code(source: Source) -> str:
    """The text of a Python file, in whatever encoding its editor saved it."""
    check_bot_size(len(source.data))
    # `source.text` also tidies fences and odd spaces, which could change a string in the code.
    code = source.decoded.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in code or code.lstrip().startswith("```"):
        code = source.text
    if source.is_binary:
        raise BadInput(f"{source.name or 'This'} is not a text file, so it cannot be a bot.")
    return code


def check_bot_size(size: int) -> None:
    if size > BOT_BYTES:
        raise OverLimit("This bot is larger than the limit of 1 MB.")
