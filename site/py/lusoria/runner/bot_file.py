"""A user's bot as text. Nothing here runs it."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from lusoria.core.errors import BadInput, OverLimit
from lusoria.core.source import Source

BOT_BYTES = 1024 * 1024


class BotFile(NamedTuple):
    filename: str
    code: str
    files: tuple[tuple[str, bytes], ...] = ()
    """It and its helpers, by their paths from its folder."""
    folder: str = ""
    """A folder on disk that it may read, in place of `files`."""
    no_solvers: bool = False
    is_trusted: bool = False
    """Whether it runs with no sandbox, at the command line."""

    def unpack(self, home: Path) -> None:
        """Write `files` where a `Guest` with that home will find them."""
        for name, data in self.files:
            if (path := home / name).is_relative_to(home):
                # A zip may give one name to a file and a folder.
                with suppress(FileExistsError, NotADirectoryError, IsADirectoryError):
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(data)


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
