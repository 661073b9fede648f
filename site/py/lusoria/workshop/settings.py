"""What a run in the page plays: the choices of `lusoria play`, as a form."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.text import stored_json, whole_number
from lusoria.core.toolkit import Option
from lusoria.runner.batch import DEFAULT_SECONDS, Batch, Entrant, read_seconds
from lusoria.ui.markup import Markup, el
from lusoria.ui.widgets import field, form, row, select, switch
from lusoria.workshop.actions import PaneAction

Settings = Mapping[str, str]
"""The fields of the form that were filled in."""

_NOTE = "One seed always gives the same games. The limit is in seconds a call; 0 turns it off."
_MOST_GAMES = 100_000


def offered(game: str) -> list[Option]:
    entry = catalog.GAMES[game]
    return [each for each in entry.toolkit.options if each.name in entry.arena.workshop_options]


def batch_of(game: str, bots: Sequence[Entrant], settings: Settings, spare_seed: int) -> Batch:
    """Raises `BadInput` if a setting is at fault."""
    options = {each.name: settings[each.name] for each in offered(game) if each.name in settings}
    seed = _number(settings, "seed", 0, 10**18)
    return Batch(
        game,
        bots,
        options,
        spare_seed if seed is None else seed,
        read_seconds(settings.get("time-limit", str(DEFAULT_SECONDS))),
        keep="all",
    )


def games_of(batch: Batch, settings: Settings) -> int:
    return _number(settings, "games", 1, _MOST_GAMES) or batch.default_games()


def from_fields(game: str, fields: Mapping[str, str]) -> Settings:
    settings = {name: value for name, value in fields.items() if value.strip()}
    games_of(batch_of(game, (), settings, 0), settings)
    return settings


def from_storage(game: str, text: str | None) -> Settings:
    stored = stored_json(text)
    if isinstance(stored, dict) and all(isinstance(value, str) for value in stored.values()):
        with suppress(BadInput):
            return from_fields(game, stored)
    return {}


def settings_form(
    game: str, settings: Settings, own: Markup, bots: Sequence[Entrant] = ()
) -> Markup:
    """`own` are the controls that only this screen has."""
    games = batch_of(game, bots, settings, 0).default_games()

    def number(label: str, name: str, usual: str) -> Markup:
        return field(label, name, settings.get(name, ""), placeholder=usual, inputmode="decimal")

    return form(
        PaneAction.SAVE_SETTINGS,
        own,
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
    elif option.kind == "value":
        control = field(label, option.name, value, placeholder="default")
    else:
        # HTML drops a line break that comes straight after the tag, so one is there to be dropped.
        box = el("textarea", "\n", value, name=option.name, rows=4, wrap="off", spellcheck="false")
        control = el("label", el("span", label), box, class_="field")
    return el("div", control, el("p", option.help, class_="muted"), class_="workshop-option")


def _number(settings: Settings, name: str, least: int, most: int) -> int | None:
    if name not in settings:
        return None
    what = "The seed" if name == "seed" else f"The number of {name}"
    return whole_number(settings[name].replace(",", ""), what, least=least, most=most)
