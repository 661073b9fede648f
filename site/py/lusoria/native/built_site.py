"""Where the built site is, for `export` and `serve`."""

import os
from pathlib import Path

from lusoria.core.errors import LusoriaError

_HERE = Path(__file__).resolve().parent


def folder() -> Path:
    """The copy inside an installed wheel, else `$LUSORIA_SITE`, else the checkout's `dist/`."""
    packed = _HERE / "site"
    if _holds_site(packed):
        return packed
    if chosen := os.environ.get("LUSORIA_SITE"):
        if not _holds_site(Path(chosen)):
            raise LusoriaError(f"LUSORIA_SITE is {chosen}, but there is no built site there.")
        return Path(chosen)
    built = (_HERE / "../../../../dist").resolve()
    if not _holds_site(built):
        raise LusoriaError("The site is not built yet: run `python3 build.py` in the checkout.")
    return built


def _holds_site(candidate: Path) -> bool:
    return (candidate / "index.html").is_file()
