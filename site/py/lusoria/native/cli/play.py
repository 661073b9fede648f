"""`lusoria play`."""

from pathlib import Path
from typing import Annotated

import typer

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.toolkit import Options
from lusoria.native.cli.game_options import GameName, Jobs, Seed
from lusoria.native.files import load_file
from lusoria.runner import bot_file
from lusoria.runner.batch import (
    DEFAULT_SECONDS,
    MOST_GAMES,
    Batch,
    Entrant,
    fresh_seed,
    goal_batches,
    read_seconds,
)

_DEFAULT_LIMIT = f"{DEFAULT_SECONDS:g}"
_BOT_HELP = "A .py file, or a built-in bot: random, starter, best, ..."
TimeLimit = Annotated[
    str, typer.Option(metavar="SECONDS", help="For each call of a bot file; 0 or off for none.")
]
Quiet = Annotated[bool, typer.Option("--quiet", help="Hide what the bots print.")]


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
            min=1, max=MOST_GAMES, metavar="N", help="Games to play.", show_default="by game"
        ),
    ] = None,
    seed: Seed = None,
    jobs: Jobs = None,
    opponent: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="The built-in bot for empty seats.", show_default="by game"
        ),
    ] = None,
    time_limit: TimeLimit = _DEFAULT_LIMIT,
    replays: Annotated[
        str | None, typer.Option(metavar="DIR", help="Save each game there as a replay file.")
    ] = None,
    lost_only: Annotated[
        bool, typer.Option("--lost-only", help="Save only games that the first BOT lost.")
    ] = False,
    quiet: Quiet = False,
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
        fresh_seed() if seed is None else seed,
        read_seconds(time_limit),
        keep="none" if replays is None else "lost" if lost_only else "all",
        opponent=opponent,
    )
    folder = None if replays is None else Path(replays)
    run_batch(batch, games or batch.default_games(), jobs, folder, quiet=quiet, as_json=as_json)


def goals(
    game: GameName,
    bot: Annotated[str, typer.Argument(metavar="BOT", help=_BOT_HELP)],
    *,
    seed: Seed = None,
    jobs: Jobs = None,
    time_limit: TimeLimit = _DEFAULT_LIMIT,
    quiet: Quiet = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one JSON object for each goal.")
    ] = False,
) -> None:
    """Try a bot at a game's goals, with the built-in best as the mark."""
    from lusoria.native.cli.batches import run_goal

    entrant, seconds = _entrant(bot), read_seconds(time_limit)
    seed = fresh_seed() if seed is None else seed
    for goal in catalog.entry(game).arena.goals:
        run_goal(
            goal,
            goal_batches(goal, game, entrant, seed, seconds),
            jobs,
            quiet=quiet,
            as_json=as_json,
        )


def _entrant(argument: str) -> Entrant:
    if not argument.lower().endswith(".py") and Path(argument).name == argument:
        return Entrant(argument)
    file = bot_file.BotFile(argument, bot_file.read_code(load_file(Path(argument))))
    bot_file.check(file)
    return Entrant.of(file)
