"""The games' own options, such as `--level`, offered as options of a command."""

import inspect
from collections.abc import Callable, Sequence
from typing import Annotated, Any

import typer

from lusoria import catalog
from lusoria.core.toolkit import Option
from lusoria.native.cli.inputs import load_text

GameName = Annotated[
    str, typer.Argument(metavar="GAME", help=f"One of {', '.join(catalog.GAMES)}.")
]
Seed = Annotated[
    int | None,
    typer.Option(metavar="N", help="The same seed gives the same results.", show_default="random"),
]
Jobs = Annotated[
    int | None,
    typer.Option(
        min=1, max=256, metavar="N", help="Processes to work in.", show_default="all cores"
    ),
]
_COMMANDS_OF_ONE_GAME = ("new", "play")
_COMMANDS_OF_ANY_GAME = ("show", "analyse")


def games_asked_about(arguments: Sequence[str]) -> list[catalog.Entry]:
    """The games whose options this command line may use. Loading the rest would slow it."""
    command, *rest = arguments
    everything = list(catalog.GAMES.values())
    if command in _COMMANDS_OF_ONE_GAME:
        return [entry for entry in everything if entry.name in rest] or everything
    has_options = any(word.startswith("-") and word not in ("-", "--json") for word in rest)
    return everything if command in _COMMANDS_OF_ANY_GAME and has_options else []


def with_game_options(
    command: Callable[..., None], games: Sequence[catalog.Entry]
) -> Callable[..., None]:
    """`command`, with its parameter `options` spread out as one for each option of `games`."""
    own = dict(inspect.signature(command).parameters)
    del own["options"]
    offered: dict[str, tuple[Option, str]] = {}
    for entry in games:
        for option in entry.toolkit.options:
            name = option.name.replace("-", "_")
            if name in offered:
                first, _ = offered[name]
                both = first._replace(help=f"{first.help} {option.help}")
                own[name] = _parameter(name, both, "several games")
            elif name not in own:
                offered[name] = option, entry.name
                own[name] = _parameter(name, option, entry.title)

    def spread(**values: Any) -> None:
        given = ((*offer, values.pop(name)) for name, offer in offered.items())
        options = {
            option.name: _as_text(option, game, value)
            for option, game, value in given
            if value not in (None, False)
        }
        command(**values, options=options)

    spread.__name__, spread.__doc__ = command.__name__, command.__doc__
    spread.__annotations__ = {name: parameter.annotation for name, parameter in own.items()}
    spread.__signature__ = inspect.Signature(list(own.values()))  # type: ignore[attr-defined]
    return spread


def _parameter(name: str, option: Option, title: str) -> inspect.Parameter:
    is_flag = option.kind == "flag"
    described = typer.Option(
        f"--{option.name}",
        help=option.help + (f" One of {', '.join(option.choices)}." if option.choices else ""),
        metavar=None if is_flag else option.kind.upper(),
        rich_help_panel=f"Options for {title}",
    )
    return inspect.Parameter(
        name,
        inspect.Parameter.KEYWORD_ONLY,
        default=False if is_flag else None,
        annotation=Annotated[bool if is_flag else str | None, described],
    )


def _as_text(option: Option, game: str, value: str) -> str:
    if option.kind == "flag":
        return "yes"
    return load_text(value, game) if option.kind == "input" else value
