"""New games: the usual ones, the form's, and the one that was last asked for."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress

from lusoria.core import links
from lusoria.core.errors import BadInput
from lusoria.core.record import Record
from lusoria.core.seated import BY_LINK
from lusoria.core.text import stored_json, whole_number
from lusoria.core.toolkit import Options
from lusoria.games.resk.game import GAME
from lusoria.games.resk.options import options_of, quick, with_options
from lusoria.games.resk.orders import Move
from lusoria.games.resk.page import seats
from lusoria.games.resk.page.ui import NOBODY, ReskReaction
from lusoria.games.resk.state import (
    COLOURS,
    LARGEST_SEED,
    PERSON,
    SEATS,
    SEEDS,
    Setup,
    shuffled_order,
)
from lusoria.ui.context import Context
from lusoria.ui.effects import Go, Start, Store
from lusoria.ui.page import SETUP_KEY

Form = Mapping[str, str]
"""Each colour's holder, the game's options, and perhaps a `seed`. A blank is the usual value."""

LEFT_OUT = "none"
"""In a form, the holder of a colour that takes no part."""
PLAYING: Form = dict(zip(COLOURS, seats.PLAYING, strict=True))
WATCHING: Form = dict(zip(COLOURS, ("raider", "turtle", "raider", "starter"), strict=True))


def new_game(form: Form, chance: int = 0) -> Record[Setup, Move]:
    """Raises `BadInput` if `form` is at fault."""
    given = {name: value for name, value in form.items() if value.strip()}
    if "free" in given:
        given["failed-attacks"] = "free"
    named = (given.get(colour, "") for colour in COLOURS)
    holders = tuple(NOBODY if name == LEFT_OUT else seats.read_holder(name) for name in named)
    playing = [seat for seat in SEATS if holders[seat]]
    if len(playing) < 2:
        raise BadInput("A game needs at least two armies.")
    if "seed" in given:
        seed = whole_number(given["seed"], "A seed", most=LARGEST_SEED)
    else:
        seed = chance % SEEDS
        while PERSON in holders and holders[shuffled_order(seed, playing)[0]] != PERSON:
            seed += 1
    setup = Setup(shuffled_order(seed, playing), names=holders, seed=seed)
    return Record(GAME.name, with_options(setup, {**_usual(holders, given), **given}))


def last_used(context: Context) -> Record[Setup, Move]:
    stored = stored_json(context.stored(SETUP_KEY))
    if isinstance(stored, dict):
        with suppress(BadInput):
            return new_game({name: str(value) for name, value in stored.items()}, context.seed)
    return new_game(PLAYING, context.seed)


def start(reaction: ReskReaction, form: Form) -> None:
    """Start a game and, if a person plays in it, keep its settings for the next."""
    record = new_game(form, reaction.context.seed)
    if form.get(BY_LINK.name):
        if len(GAME.people(record.setup)) < 2:
            raise BadInput("A match by link needs at least two people: choose their colours.")
        reaction.do(Go(links.to_link(GAME, GAME.invitation(record.setup, reaction.context.seed))))
        return
    if PERSON in record.setup.names:
        kept = form_of(record.setup, record.setup.names)
        reaction.do(Store(SETUP_KEY, None if kept == PLAYING else json.dumps(kept)))
    reaction.do(Start(record))


def form_of(setup: Setup, holders: tuple[str, ...]) -> Form:
    """The form for another game like this one, with the usual values left blank."""
    seated = tuple(
        (holders[seat] or seats.PLAYING[seat]) if seat in _playing(setup) else LEFT_OUT
        for seat in SEATS
    )
    options = options_of(setup)
    usual = {**_usual(seated, options), "size": _usual(seated, {})["size"]}
    unusual = dict(sorted(options.items() - usual.items()))
    return {**dict(zip(COLOURS, seated, strict=True)), **unusual}


def _playing(setup: Setup) -> Sequence[int]:
    """A test world's lone army is given rivals."""
    return setup.order if len(setup.order) > 1 else SEATS


def _usual(holders: tuple[str, ...], given: Options) -> Options:
    return options_of(quick(Setup(), given) if PERSON in holders else Setup())
