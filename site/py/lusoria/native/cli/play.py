"""`lusoria play`."""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from lusoria.core.errors import BadInput
from lusoria.core.toolkit import Options
from lusoria.native.cli.game_options import GameName, Jobs, Seed
from lusoria.native.cli.inputs import load_file
from lusoria.runner import bot_file
from lusoria.runner.batch import DEFAULT_SECONDS, Batch, Entrant

_MOST_GAMES = 10**9
_MOST_SECONDS = 86_400


def play(
    game: GameName,
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT", help="A .py file, or a built-in bot: random, starter, best, ..."
        ),
    ],
    *,
    games: Annotated[
        int | None,
        typer.Option(
            min=1, max=_MOST_GAMES, metavar="N", help="Games to play.", show_default="by game"
        ),
    ] = None,
    seed: Seed = None,
    jobs: Jobs = None,
    time_limit: Annotated[
        str, typer.Option(metavar="SECONDS", help="For each call of a bot file; 0 or off for none.")
    ] = f"{DEFAULT_SECONDS:g}",
    replays: Annotated[
        str | None, typer.Option(metavar="DIR", help="Save each game there as a replay file.")
    ] = None,
    lost_only: Annotated[
        bool, typer.Option("--lost-only", help="Save only games that the first BOT did not win.")
    ] = False,
    quiet: Annotated[bool, typer.Option("--quiet", help="Hide what the bots print.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    options: Options,
) -> None:
    """Play a batch of games between bots. A bot file runs with your own rights."""
    from lusoria.native.cli.batches import run_batch

    if lost_only and replays is None:
        raise BadInput("--lost-only needs --replays DIR, to say where the games go.")
    batch = Batch(
        game,
        [_entrant(bot) for bot in bots],
        options,
        secrets.randbits(48) if seed is None else seed,
        _seconds(time_limit),
        keep="none" if replays is None else "lost" if lost_only else "all",
    )
    folder = None if replays is None else Path(replays)
    run_batch(batch, games or batch.default_games(), jobs, folder, quiet=quiet, as_json=as_json)


def _entrant(argument: str) -> Entrant:
    if not argument.lower().endswith(".py") and Path(argument).name == argument:
        return Entrant(argument)
    file = bot_file.BotFile(argument, bot_file.read_code(load_file(Path(argument))))
    bot_file.check(file)
    return Entrant.of(file)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        seconds = 0.0 if text.lower() in ("off", "none") else float(text)
        if 0 <= seconds <= _MOST_SECONDS:
            return seconds
    raise BadInput(f"--time-limit takes seconds from 0 to {_MOST_SECONDS:,}, or off.")
