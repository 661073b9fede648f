"""`lusoria play`."""

from pathlib import Path
from typing import Annotated

import typer

from lusoria.core.errors import BadInput
from lusoria.core.toolkit import Options
from lusoria.native.cli.game_options import GameName, Jobs, Seed
from lusoria.runner.batch import (
    DEFAULT_SECONDS,
    MOST_GAMES,
    Batch,
    fresh_seed,
    read_seconds,
)

_DEFAULT_LIMIT = f"{DEFAULT_SECONDS:g}"
_BOT_HELP = "A .py file, a folder or zip of them, or a built-in bot: random, starter, best, ..."
TimeLimit = Annotated[
    str, typer.Option(metavar="SECONDS", help="For each call of a bot file; 0 or off for none.")
]
Quiet = Annotated[bool, typer.Option("--quiet", help="Hide what the bots print.")]
Trust = Annotated[
    bool, typer.Option("--trust", help="Run bot files with no sandbox. Only for your own code.")
]
Solvers = Annotated[
    bool | None,
    typer.Option(
        "--solvers/--no-solvers",
        help="Whether bot files may call our solvers and built-in bots.",
        show_default="not those in a folder or zip",
    ),
]


def play(
    game: GameName,
    bots: Annotated[list[str], typer.Argument(metavar="BOT", help=_BOT_HELP)],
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
    solvers: Solvers = None,
    trust: Trust = False,
    quiet: Quiet = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    options: Options,
) -> None:
    """Play a batch of games between bots. Each bot file runs in a sandbox."""
    from lusoria.native.cli.batches import Output, run_batch
    from lusoria.native.entrants import enrol

    if lost_only and replays is None:
        raise BadInput("--lost-only needs --replays DIR, to say where the games go.")
    folders = [None if folder is None else Path(folder) for folder in (replays, report)]
    seconds = read_seconds(time_limit)
    entrants, skipped = enrol(
        game, [("", bot) for bot in bots], seconds, solvers=solvers, trust=trust
    )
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
    solvers: Solvers = None,
    trust: Trust = False,
    quiet: Quiet = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one JSON object for each goal, or student.")
    ] = False,
) -> None:
    """Try a bot or a class at a game's goals, with the built-in best as the mark."""
    from lusoria.native.cli.trials import Trials, report_class, report_one
    from lusoria.native.entrants import enrol

    seconds = read_seconds(time_limit)
    entrants, skipped = enrol(game, [("", bot)], seconds, solvers=solvers, trust=trust)
    trials = Trials(game, fresh_seed() if seed is None else seed, seconds, jobs, quiet)
    if entrants[1:] or skipped:
        report_class(trials, entrants, skipped, as_json)
    else:
        report_one(trials, entrants[0], as_json)
