"""Putting a new game on the table, and remembering its settings for the next visit."""

import json
from collections.abc import Mapping
from contextlib import suppress

from lusoria.core.errors import BadInput
from lusoria.core.record import Record
from lusoria.core.text import stored_json, whole_number
from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.daily import date_from
from lusoria.games.mines.game import GAME, title
from lusoria.games.mines.options import setup_from
from lusoria.games.mines.page.board import cell_selector
from lusoria.games.mines.page.play import daily
from lusoria.games.mines.page.ui import MinesReaction
from lusoria.games.mines.rules import MOST_SIDE, Setup
from lusoria.ui.context import Context
from lusoria.ui.effects import Focus, Resume, Say, Start, Store
from lusoria.ui.page import SETUP_KEY

_DEFAULT = setup_from({})


def remembered(context: Context) -> Setup:
    with suppress(BadInput):
        options = stored_json(context.stored(SETUP_KEY))
        if isinstance(options, dict):
            return setup_from({name: str(value) for name, value in options.items()})
    return _DEFAULT


def from_form(fields: Mapping[str, str]) -> Setup:
    options = {name: fields[name] for name in ("first-click", "no-guess") if name in fields}
    if options.get("no-guess"):
        options["logic"] = fields.get("logic", "")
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
        "logic": setup.logic,
    }
    reaction.do(Store(SETUP_KEY, None if setup == _DEFAULT else json.dumps(options)))
    start(reaction, setup)


def has_fixed_layout(setup: Setup) -> bool:
    return setup.layout is not None


def restart(reaction: MinesReaction) -> None:
    setup = reaction.timeline.setup
    if has_fixed_layout(setup):
        same_board(reaction)
    else:
        start(reaction, setup.blank)
        reaction.do(Say(f"New game: {title(setup.blank)}."))


def same_board(reaction: MinesReaction) -> None:
    """A position that was given part-played comes back as it was given."""
    timeline, attempt = reaction.timeline, reaction.ui.attempt
    setup = timeline.setup
    if GAME.start(setup).status != "playing":
        setup = GAME.restart(setup, timeline.end).setup
    rival = None if attempt.watched else attempt.rival
    tried = max(attempt.tries, timeline.end.status != "new")
    start(reaction, setup, Attempt(daily=attempt.daily, tries=tried, rival=rival).pack())
    reaction.do(Say("The same board again."))


def todays_board(reaction: MinesReaction) -> None:
    context = reaction.context
    found = daily.follow(date_from(context.today), context)
    if isinstance(found, Resume):
        reaction.do(found, Focus(cell_selector(None)))
    else:
        reaction.do(Start(found), Focus(cell_selector(found.setup.start)))


def start(reaction: MinesReaction, setup: Setup, notes: bytes = b"") -> None:
    reaction.do(Start(Record(GAME.name, setup, notes=notes)), Focus(cell_selector(setup.start)))
