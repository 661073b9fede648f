"""Putting a new game on the table, and remembering its settings for the next visit."""

import json
from collections.abc import Mapping
from contextlib import suppress

from lusoria.core.errors import BadInput, quote
from lusoria.core.record import Record
from lusoria.core.source import Source
from lusoria.games.mines.game import GAME, MinesRecord
from lusoria.games.mines.options import setup_from
from lusoria.games.mines.page.attempt import Attempt
from lusoria.games.mines.page.board import cell_selector
from lusoria.games.mines.page.ui import MinesTimeline
from lusoria.games.mines.rules import MOST_SIDE, Setup
from lusoria.ui.context import Context
from lusoria.ui.effects import Effect, Focus, Start, Store
from lusoria.ui.page import SETUP_KEY

_DEFAULT = setup_from({})
_WORTH_KEEPING = 10
"""Players restart after a poor opening all the time. Back passes over a game with fewer moves."""


def remembered(context: Context) -> Setup:
    with suppress(BadInput):
        options = Source(context.stored(SETUP_KEY) or "").json
        if isinstance(options, dict):
            return setup_from({name: str(value) for name, value in options.items()})
    return _DEFAULT


def from_form(fields: Mapping[str, str]) -> Setup:
    options = {name: fields[name] for name in ("first-click", "no-guess") if name in fields}
    if fields.get("level") != "custom":
        return setup_from({**options, "level": fields.get("level", "")})
    for name in ("width", "height"):
        if not fields.get(name, "").strip().isdecimal():
            given = quote(fields.get(name, ""))
            raise BadInput(f"The {name} is a whole number from 1 to {MOST_SIDE}, not {given}.")
    size = f"{fields['width']}x{fields['height']}"
    return setup_from({**options, "size": size, "mines": fields.get("mines", "")})


def choose(timeline: MinesTimeline, setup: Setup) -> list[Effect]:
    options = {
        "size": f"{setup.width}x{setup.height}",
        "mines": setup.mines,
        "first-click": setup.first_click,
        "no-guess": "yes" if setup.no_guess else "",
    }
    kept = Store(SETUP_KEY, None if setup == _DEFAULT else json.dumps(options))
    return [kept, *start(timeline, Record(GAME.name, setup))]


def same_board(timeline: MinesTimeline, daily: int) -> list[Effect]:
    return start_laid(timeline, GAME.restart(timeline.setup, timeline.end).setup, daily)


def start_laid(timeline: MinesTimeline, setup: Setup, daily: int) -> list[Effect]:
    return start(timeline, Record(GAME.name, setup, notes=Attempt(daily=daily).pack()))


def start(timeline: MinesTimeline, record: MinesRecord) -> list[Effect]:
    in_place = len(timeline.moves) < _WORTH_KEEPING and not timeline.setup.opened
    return [Start(record, in_place), Focus(cell_selector(record.setup.start))]
