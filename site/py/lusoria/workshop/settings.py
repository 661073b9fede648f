"""What a run in the workshop plays: the choices of `lusoria play`, as a form."""

import json
import re
from collections.abc import Mapping

from lusoria import catalog
from lusoria.core.errors import BadInput, quote
from lusoria.core.toolkit import Option
from lusoria.runner.batch import DEFAULT_SECONDS, Batch, Entrant, read_seconds
from lusoria.ui.markup import Markup, el
from lusoria.ui.widgets import field, form, row, select, switch

Settings = Mapping[str, str]
"""The fields of the form that were filled in."""

_NOTE = "One seed always gives the same games. The limit is in seconds a call; 0 turns it off."
_MOST_GAMES = 100_000
_OFFERED = ("level", "first-click", "no-guess", "rules", "first", "maze", "failed-attacks")


def offered(game: str) -> list[Option]:
    return [option for option in catalog.GAMES[game].toolkit.options if option.name in _OFFERED]


def batch_of(game: str, bot: Entrant, settings: Settings, spare_seed: int) -> Batch:
    """Raises `BadInput` if a setting is at fault."""
    options = {each.name: settings[each.name] for each in offered(game) if each.name in settings}
    seed = _number(settings, "seed", 0, 10**18)
    return Batch(
        game,
        [bot],
        options,
        spare_seed if seed is None else seed,
        read_seconds(settings.get("time-limit", str(DEFAULT_SECONDS))),
        keep="all",
        opponent=settings.get("opponent"),
    )


def games_of(batch: Batch, settings: Settings) -> int:
    return _number(settings, "games", 1, _MOST_GAMES) or batch.default_games()


def from_fields(game: str, fields: Mapping[str, str]) -> Settings:
    settings = {name: value for name, value in fields.items() if value.strip()}
    games_of(batch_of(game, Entrant("random"), settings, 0), settings)
    return settings


def from_storage(game: str, text: str | None) -> Settings:
    try:
        return from_fields(game, json.loads(text or "{}"))
    except (ValueError, AttributeError, RecursionError):
        return {}


def settings_form(game: str, settings: Settings) -> Markup:
    arena = catalog.GAMES[game].arena
    opponents = {name: name for name in arena.bots}
    games = batch_of(game, Entrant("random"), settings, 0).default_games()

    def number(label: str, name: str, usual: str) -> Markup:
        return field(label, name, settings.get(name, ""), placeholder=usual, inputmode="decimal")

    return form(
        "settings",
        select("Opponent", "opponent", opponents, settings.get("opponent", arena.opponent))
        if len(arena.seats) > 1
        else None,
        (_control(option, settings.get(option.name, "")) for option in offered(game)),
        row(
            number("Games", "games", str(games)),
            number("Seed", "seed", "random"),
            number("Time limit", "time-limit", f"{DEFAULT_SECONDS:g}"),
        ),
        el("p", _NOTE, class_="muted"),
        submit="Save",
    )


def _control(option: Option, value: str) -> Markup:
    label = option.name.replace("-", " ").capitalize()
    if option.kind == "flag":
        control = switch(label, option.name, bool(value))
    elif option.choices:
        menu = {"": "default", **{choice: choice for choice in option.choices}}
        control = select(label, option.name, menu, value)
    else:
        # HTML drops a line break that comes straight after the tag, so one is there to be dropped.
        box = el("textarea", "\n", value, name=option.name, rows=4, wrap="off", spellcheck="false")
        control = el("label", el("span", label), box, class_="field")
    return el("div", control, el("p", option.help, class_="muted"), class_="workshop-option")


def _number(settings: Settings, name: str, least: int, most: int) -> int | None:
    if name not in settings:
        return None
    text = settings[name].strip().replace(",", "")
    if not re.fullmatch(r"[0-9]{1,19}", text) or not least <= int(text) <= most:
        wanted = f"a whole number from {least} to {most:,}"
        raise BadInput(f"{name.capitalize()} must be {wanted}, not {quote(text)}.")
    return int(text)
