"""Putting a new game on the table, and remembering its settings for the next visit."""

import json
from collections.abc import Mapping
from contextlib import suppress

from lusoria.core.errors import BadInput
from lusoria.core.record import Record
from lusoria.core.text import stored_json, whole_number
from lusoria.games.mines import daily
from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.game import GAME, MinesRecord, title
from lusoria.games.mines.options import setup_from
from lusoria.games.mines.page.board import cell_selector
from lusoria.games.mines.page.ui import MinesReaction
from lusoria.games.mines.rules import MOST_SIDE, Setup
from lusoria.ui.context import Context
from lusoria.ui.effects import Focus, Say, Start, Store
from lusoria.ui.page import SETUP_KEY

_DEFAULT = setup_from({})
_WORTH_KEEPING = 10
"""Players restart after a poor opening all the time. Back passes over a game with fewer moves."""


def remembered(context: Context) -> Setup:
    with suppress(BadInput):
        options = stored_json(context.stored(SETUP_KEY))
        if isinstance(options, dict):
            return setup_from({name: str(value) for name, value in options.items()})
    return _DEFAULT


def from_form(fields: Mapping[str, str]) -> Setup:
    options = {name: fields[name] for name in ("first-click", "no-guess") if name in fields}
    if fields.get("level") != "custom":
        return setup_from({**options, "level": fields.get("level", "")})
    size = "x".join(
        str(whole_number(fields.get(name, ""), f"The {name}", least=1, most=MOST_SIDE))
        for name in ("width", "height")
    )
    return setup_from({**options, "size": size, "mines": fields.get("mines", "")})


def choose(reaction: MinesReaction, setup: Setup) -> None:
    options = {
        "size": f"{setup.width}x{setup.height}",
        "mines": setup.mines,
        "first-click": setup.first_click,
        "no-guess": "yes" if setup.no_guess else "",
    }
    reaction.do(Store(SETUP_KEY, None if setup == _DEFAULT else json.dumps(options)))
    start(reaction, setup)


def came_laid(setup: Setup) -> bool:
    return setup.layout is not None


def restart(reaction: MinesReaction) -> None:
    (same_board if came_laid(reaction.timeline.setup) else new_mines)(reaction)


def new_mines(reaction: MinesReaction) -> None:
    setup = reaction.timeline.setup.blank
    start(reaction, setup)
    reaction.do(Say(f"New game: {title(setup)}."))


def same_board(reaction: MinesReaction) -> None:
    """A position that was given part-played comes back as it was given."""
    timeline, attempt = reaction.timeline, reaction.ui.attempt
    setup = timeline.setup
    if GAME.start(setup).status != "playing":
        setup = GAME.restart(setup, timeline.end).setup
    rival = None if attempt.watched else attempt.rival
    tried = max(attempt.tries, timeline.end.status != "new")
    start(reaction, setup, Attempt(daily=attempt.daily, tries=tried, rival=rival))
    reaction.do(Say("The same board again."))


def todays_board(reaction: MinesReaction) -> None:
    record = daily.board(daily.date_from(reaction.context.today))
    start(reaction, record.setup, Attempt.unpack(record.notes))


def start(reaction: MinesReaction, setup: Setup, attempt: Attempt | None = None) -> None:
    timeline = reaction.timeline
    in_place = len(timeline.moves) < _WORTH_KEEPING and not timeline.setup.opened
    record: MinesRecord = Record(GAME.name, setup, notes=attempt.pack() if attempt else b"")
    reaction.do(Start(record, in_place), Focus(cell_selector(setup.start)))
