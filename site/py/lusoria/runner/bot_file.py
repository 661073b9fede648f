"""A user's bot as text. Nothing here runs it."""

from contextlib import suppress
from importlib.util import decode_source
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
    """The text of a Python file, by Python's own rule: UTF-8, unless it declares otherwise."""
    check_bot_size(len(source.data))
    if source.is_binary:
        raise BadInput(f"{source.name or 'This'} is not a text file, so it cannot be a bot.")
    try:
        # Python has no zero bytes, so these are UTF-16, which PowerShell writes.
        code = source.text if b"\0" in source.data else decode_source(source.data)
    except (SyntaxError, UnicodeError, LookupError):
        raise BadInput(
            "Python cannot read some of this file's characters: save it as UTF-8."
        ) from None
    # `source.text` also tidies fences and odd spaces, which could change a string in the code.
    return source.text if code.lstrip().startswith("```") else code


def check_bot_size(size: int) -> None:
    if size > BOT_BYTES:
        raise OverLimit("This bot is larger than the limit of 1 MB.")
