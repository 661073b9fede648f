"""The script that every screen with bots needs."""

import json

from lusoria.browser.glue import Runner, Unfetched, WorkshopScript, glue
from lusoria.catalog import GAMES
from lusoria.shell.routes import WORKSHOP


async def script() -> WorkshopScript:
    try:
        return await glue.importScript("workshop")
    except Exception:
        raise Unfetched("This screen could not be fetched: the network seems to be down.") from None


def open_runner(script: WorkshopScript) -> Runner:
    return script.openRunner(json.dumps(["core", WORKSHOP, *GAMES]))
