"""`lusoria play`."""

from pathlib import Path
from typing import Annotated

import typer

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.toolkit import Options
from lusoria.native.cli.game_options import GameName, Jobs, Seed
from lusoria.runner.batch import (
    DEFAULT_SECONDS,
    MOST_GAMES,
    Batch,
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
        list[str], typer.Argument(metavar="BOT", help=f"{_BOT_HELP} A folder enters all its bots.")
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
    report: Annotated[
        str | None,
        typer.Option(metavar="DIR", help="Write a page of results there, with CSV and replays."),
    ] = None,
    no_solvers: Annotated[
        bool,
        typer.Option(
            "--no-solvers",
            help="Refuse bot files that import our solvers or built-in bots. "
            "It is a house rule, and no sandbox.",
        ),
    ] = False,
    quiet: Quiet = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    options: Options,
) -> None:
    """Play a batch of games between bots. A bot file runs with your own rights."""
    from lusoria.native.cli.batches import Output, run_batch
    from lusoria.native.entrants import enrol

    if lost_only and replays is None:
        raise BadInput("--lost-only needs --replays DIR, to say where the games go.")
    folders = [None if folder is None else Path(folder) for folder in (replays, report)]
    seconds = read_seconds(time_limit)
    entrants, skipped = enrol(game, [("", bot) for bot in bots], seconds, no_solvers)
    batch = Batch(
        game,
        entrants,
        options,
        fresh_seed() if seed is None else seed,
        seconds,
        keep="lost" if lost_only and report is None else "all" if any(folders) else "none",
        opponent=opponent,
    )
    run_batch(batch, skipped, games, jobs, Output(quiet, as_json, lost_only, *folders))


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
    from lusoria.native.entrants import enrol

    seconds = read_seconds(time_limit)
    (entrant, *others), _ = enrol(game, [("", bot)], seconds)
    if others:
        raise BadInput("Goals are for one bot at a time, and this folder holds several.")
    seed = fresh_seed() if seed is None else seed
    for goal in catalog.entry(game).arena.goals:
        run_goal(
            goal,
            goal_batches(goal, game, entrant, seed, seconds),
            jobs,
            quiet=quiet,
            as_json=as_json,
        )
