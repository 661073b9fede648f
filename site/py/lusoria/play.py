"""Matches and tournaments from Python. docs/python.md is the guide.

>>> result = play_match("rota", "best", "random", seed=1)
>>> result.bots, result.won
(('best', 'random'), (True, False))
"""

import operator
import os
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import closing

from lusoria.core.errors import BadInput
from lusoria.native.bot_process import BatchPlayer
from lusoria.native.entrants import BotSource, enrol
from lusoria.native.options import as_options
from lusoria.native.parallel import all_cores
from lusoria.native.saving import write_report
from lusoria.runner.batch import DEFAULT_SECONDS, Batch, fresh_seed, read_seconds
from lusoria.runner.referee import Played
from lusoria.runner.results import Forfeit, GameResult, Tournament, result_of
from lusoria.runner.roster import Skipped

__all__ = [
    "Forfeit", "GameResult", "Skipped", "Tournament", "play_match", "play_tournament",
    "write_report",
]  # fmt: skip


def play_match(
    game: str,
    *bots: BotSource,
    seed: int | None = None,
    opponent: str | None = None,
    time_limit: float | None = DEFAULT_SECONDS,
    trust: bool = False,
    **options: object,
) -> GameResult:
    """One game, with `bots` by seat and the built-in `opponent` in the seats left over.

    A bot is a function of `seen`, a class whose instances are, a `.py` file or a built-in bot's
    name. `options` are the game's own, such as `level="expert"`. Raises `BadInput`.
    A file runs in a sandbox, unless `trust` is true.
    """
    batch, _ = _batch(game, bots, seed, opponent, time_limit, None, trust, options)
    seats = len(batch.seats)
    if len(batch.players) > seats:
        raise BadInput(f"A match has room for {seats} of these bots: play_tournament takes more.")
    [played] = _play(batch, range(1))
    for note in played.notes:
        if not note.is_forfeit:
            print(note.text)
    return result_of(batch, played)


def play_tournament(
    game: str,
    bots: Iterable[BotSource] | Mapping[str, BotSource] | BotSource,
    *,
    games: int | None = None,
    seed: int | None = None,
    opponent: str | None = None,
    time_limit: float | None = DEFAULT_SECONDS,
    no_solvers: bool | None = None,
    executor: Executor | None = None,
    tasks: int | None = None,
    trust: bool = False,
    **options: object,
) -> Tournament:
    """The games of `lusoria play`. A bot may also be a folder or a zip, and a mapping names them.

    The house rule holds for those two, unless `no_solvers` says whether it holds for all files.
    With an `executor` the games are cut into `tasks` pieces, by default two for each core here.
    The results depend on the seed alone.
    """
    batch, skipped = _batch(game, bots, seed, opponent, time_limit, no_solvers, trust, options)
    count = batch.default_games() if games is None else _from_one(games, "games")
    numbers = range(count * batch.matches_a_game)
    tournament = Tournament(batch, skipped)
    if executor is None:
        pieces: Iterable[list[Played]] = [_play(batch, numbers)]
    else:
        size = -(-len(numbers) // (2 * all_cores() if tasks is None else _from_one(tasks, "tasks")))
        ranges = [numbers[start : start + size] for start in numbers[::size]]
        pieces = executor.map(_play, [batch] * len(ranges), ranges)
    for piece in pieces:
        for played in piece:
            tournament.add(played)
    return tournament


def _batch(
    game: str,
    bots: Iterable[BotSource] | Mapping[str, BotSource] | BotSource,
    seed: int | None,
    opponent: str | None,
    time_limit: float | None,
    no_solvers: bool | None,
    trust: bool,
    values: Mapping[str, object],
) -> tuple[Batch, Sequence[Skipped]]:
    options, seconds = as_options(game, values), read_seconds(str(time_limit))
    if isinstance(bots, Mapping):
        named = [(str(name), bot) for name, bot in bots.items()]
    elif isinstance(bots, str | os.PathLike) or not isinstance(bots, Iterable):
        named = [("", bots)]
    else:
        named = [("", bot) for bot in bots]
    solvers = None if no_solvers is None else not no_solvers
    entrants, skipped = enrol(game, named, seconds, solvers=solvers, trust=trust)
    seed = fresh_seed() if seed is None else operator.index(seed)
    batch = Batch(game, entrants, options, seed, seconds, keep="all", opponent=opponent)
    batch.match(0)  # A bad option is refused here, and not by every task.
    return batch, skipped


def _from_one(count: int, name: str) -> int:
    if operator.index(count) < 1:
        raise BadInput(f"The number of {name} is a whole number from 1 up, not {count}.")
    return count


def _play(batch: Batch, numbers: range) -> list[Played]:
    with closing(BatchPlayer(batch)) as player:
        return [player.run(number) for number in numbers]
