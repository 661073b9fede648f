"""What the bot workshop needs from the build: its sandbox's scripts, and some source text."""

from lusoria.catalog import GAMES
from tooling.environment import ROOT, SITE
from tooling.scripts import integrity

_SCRIPTS = SITE / "js" / "workshop"
_GAMES = SITE / "py" / "lusoria" / "games"
_SHOWN_MODULES = ("starter", "seen")

FRAME_SCRIPT = (_SCRIPTS / "frame.js").read_text(encoding="utf-8")
FRAME_HASH = integrity(FRAME_SCRIPT.encode())
"""A `srcdoc` frame inherits the page's content policy, so that must allow the frame's script."""


def shown_sources() -> dict[str, str]:
    """Only bytecode is shipped, and the workshop shows the starters, `seen` and the tutorial."""
    texts = {
        f"lusoria.games.{game}.{module}": (_GAMES / game / f"{module}.py").read_text("utf-8")
        for game in GAMES
        for module in _SHOWN_MODULES
    }
    tutorial = (ROOT / "docs" / "better-bots.md").read_text("utf-8")
    texts["better-bots.md"] = tutorial.partition("\n")[2].partition("\n## Goals")[0]
    return texts


def sources_module() -> dict[str, str]:
    return {"shown_sources.py": f"SOURCES = {shown_sources()!r}\n"}
