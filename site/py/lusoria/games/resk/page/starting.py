"""New games: the usual ones, the form's, and the one that was last asked for."""

import json
from collections.abc import Mapping
from contextlib import suppress

from lusoria.core.errors import BadInput
from lusoria.core.record import Record
from lusoria.core.text import stored_json, whole_number
from lusoria.core.toolkit import Options
from lusoria.games.resk.game import GAME
from lusoria.games.resk.options import new_setup, options_of, with_options
from lusoria.games.resk.orders import Move
from lusoria.games.resk.page import seats
from lusoria.games.resk.page.ui import PERSON, ReskReaction
from lusoria.games.resk.state import COLOURS, LARGEST_SEED, SEEDS, Setup, shuffled_order
from lusoria.ui.context import Context
from lusoria.ui.effects import Start, Store
from lusoria.ui.page import SETUP_KEY

Form = Mapping[str, str]
"""Each colour's holder, the game's options, and perhaps a `seed`. A blank is the usual value."""

QUICK_SIZE = 9
"""The usual map wherever a person plays. docs/reference/resk.md says how it was chosen."""
PLAYING: Form = dict(zip(COLOURS, seats.PLAYING, strict=True))
WATCHING: Form = dict(zip(COLOURS, ("raider", "turtle", "raider", "starter"), strict=True))


def new_game(form: Form, chance: int = 0) -> Record[Setup, Move]:
    """Raises `BadInput` if `form` is at fault."""
    given = {name: value for name, value in form.items() if value.strip()}
    if "free" in given:
        given["failed-attacks"] = "free"
    holders = tuple(seats.read_holder(given.get(colour, "")) for colour in COLOURS)
    if "seed" in given:
        seed = whole_number(given["seed"], "A seed", most=LARGEST_SEED)
    else:
        seed = chance % SEEDS
        while PERSON in holders and holders[shuffled_order(seed)[0]] != PERSON:
            seed += 1
    size = with_options(Setup(size=QUICK_SIZE), given).size
    return Record(GAME.name, new_setup({**_usual(holders, size), **given}, holders, seed))


def last_used(context: Context) -> Record[Setup, Move]:
    stored = stored_json(context.stored(SETUP_KEY))
    if isinstance(stored, dict):
        with suppress(BadInput):
            return new_game({name: str(value) for name, value in stored.items()}, context.seed)
    return new_game(PLAYING, context.seed)


def start(reaction: ReskReaction, form: Form) -> None:
    """Start a game and, if a person plays in it, keep its settings for the next."""
    record = new_game(form, reaction.context.seed)
    if PERSON in record.setup.names:
        kept = form_of(record.setup, record.setup.names)
        reaction.do(Store(SETUP_KEY, None if kept == PLAYING else json.dumps(kept)))
    reaction.do(Start(record))


def form_of(setup: Setup, holders: tuple[str, ...]) -> Form:
    """The form for another game like this one, with the usual values left blank."""
    seated = tuple(holder or usual for holder, usual in zip(holders, seats.PLAYING, strict=True))
    unusual = dict(options_of(setup).items() - _usual(seated, setup.size).items())
    return {**dict(zip(COLOURS, seated, strict=True)), **dict(sorted(unusual.items()))}


def _usual(holders: tuple[str, ...], size: int) -> Options:
    """A person's rounds follow the map's `size`, so that armies meet halfway through."""
    return options_of(Setup(size=QUICK_SIZE, rounds=size + 1) if PERSON in holders else Setup())
