"""What the bot workshop needs from the build: its sandbox's scripts, and some source text."""

import base64
import hashlib

from lusoria.catalog import GAMES
from tooling.environment import SITE

_SCRIPTS = SITE / "js" / "workshop"
_GAMES = SITE / "py" / "lusoria" / "games"
_SHOWN_MODULES = ("starter", "seen")

FRAME_SCRIPT = (_SCRIPTS / "frame.js").read_text(encoding="utf-8")
FRAME_HASH = "sha256-" + base64.b64encode(hashlib.sha256(FRAME_SCRIPT.encode()).digest()).decode()
"""A `srcdoc` frame inherits the page's content policy, so that must allow the frame's script."""

SANDBOX_BUNDLE = {
    "entryPoints": {"sandbox": str(_SCRIPTS / "inside.js")},
    "format": "iife",
    "external": ["node:*", "ws"],
    "banner": {"js": 'const moduleAddress = "https://sandbox.invalid/";'},
    "define": {"import.meta.url": "moduleAddress"},
}
"""A plain script, since importing a module in the sandbox would need a looser policy."""


def sources_module() -> dict[str, str]:
    """Only bytecode is shipped, and the workshop shows each game's starter and its `seen`."""
    texts = {
        f"lusoria.games.{game}.{module}": (_GAMES / game / f"{module}.py").read_text("utf-8")
        for game in GAMES
        for module in _SHOWN_MODULES
    }
    return {"shown_sources.py": f"SOURCES = {texts!r}\n"}
