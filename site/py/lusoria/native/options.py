"""A game's options, from Python's own values."""

import os
from collections.abc import Mapping
from difflib import get_close_matches
from numbers import Integral

from lusoria import catalog
from lusoria.core.errors import BadInput, quote
from lusoria.core.toolkit import Option, Options


def as_options(game: str, values: Mapping[str, object]) -> Options:
    """What the command line would have given. None, and False for a flag, leave an option out.

    >>> as_options("mines", {"size": (5, 4), "mines": 3, "no_guess": True, "level": None})
    {'size': '5x4', 'mines': '3', 'no-guess': 'yes'}
    """
    entry = catalog.entry(game)
    known = {option.name.replace("-", "_"): option for option in entry.toolkit.options}
    options = {}
    for name, value in values.items():
        option = known.get(name.replace("-", "_"))
        if option is None:
            close = get_close_matches(name, known, 1)
            advice = f"did you mean {close[0]}?" if close else f"choose from {', '.join(known)}."
            raise BadInput(f"{entry.title} has no option {quote(name)}; {advice}")
        if value is not None and not (value is False and option.kind == "flag"):
            options[option.name] = _as_text(game, option, name, value)
    return options


def _as_text(game: str, option: Option, name: str, value: object) -> str:
    if option.kind == "flag":
        if value not in (True, "yes"):
            raise BadInput(f"The option {name} is True or False, not {quote(value)}.")
        return "yes"
    match value:
        case str() | os.PathLike() if option.kind == "input":
            from lusoria.native.cli.inputs import load_text

            return load_text(os.fspath(value), game)
        case str() | Integral() if not isinstance(value, bool):
            return str(value)
        case [Integral() as width, Integral() as height]:
            return f"{width}x{height}"
    raise BadInput(f"The option {name} cannot be {quote(value)}.")
