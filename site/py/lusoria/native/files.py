"""A file as a `Source`, for the commands and the server alike."""

from pathlib import Path

from lusoria.core.errors import BadInput, quote
from lusoria.core.limits import FILE_BYTES, check_file_size
from lusoria.core.source import Source


def load_file(path: Path) -> Source:
    try:
        check_file_size(path.stat().st_size)
        with path.open("rb") as file:
            # A pipe or a device has no size to check, so the read is capped as well.
            return Source(file.read(FILE_BYTES + 1), path.name)
    except FileNotFoundError:
        raise BadInput(f"There is no file called {quote(str(path), 200)}.") from None
    except OSError as error:
        reason = (error.strerror or "it is unreadable").lower()
        raise BadInput(f"Cannot read {quote(str(path), 200)}: {reason}.") from None
