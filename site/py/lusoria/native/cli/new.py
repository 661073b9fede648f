"""`lusoria new`."""

import secrets
import time
from collections.abc import Generator
from contextlib import closing
from typing import Annotated, NamedTuple

import typer

from lusoria import catalog
from lusoria.core.rng import seeded
from lusoria.core.toolkit import Options
from lusoria.native.cli.game_options import GameName, Jobs, Seed

_SECONDS_BEFORE_SPREADING = 0.1


def new(
    game: GameName,
    *,
    count: Annotated[int, typer.Option(min=1, metavar="N", help="How many to make.")] = 1,
    seed: Seed = None,
    jobs: Jobs = None,
    options: Options,
) -> None:
    """Make new games, and print one link a line."""
    if seed is not None or count > 1:
        options = catalog.entry(game).toolkit.varied(options)
    dealer = _Dealer(game, options, secrets.randbits(64) if seed is None else seed)
    with closing(dealer.links(count, jobs)) as links:
        for link in links:
            print(link)


class _Dealer(NamedTuple):
    game: str
    options: Options
    seed: int

    def run(self, number: int) -> str:
        rng = seeded(self.seed, "new", number)
        return catalog.link(catalog.entry(self.game).toolkit.new(self.options, rng))

    def close(self) -> None:
        """A dealer holds nothing open."""

    def links(self, count: int, jobs: int | None) -> Generator[str, None, None]:
        """Quick work is done here. Other processes are started only when they will pay."""
        started = time.perf_counter()
        for number in range(count):
            yield self.run(number)
            is_slow = time.perf_counter() - started > _SECONDS_BEFORE_SPREADING
            if is_slow and jobs != 1 and count > 3 * (number + 1):
                from lusoria.native.parallel import spread

                yield from spread(self, range(number + 1, count), jobs)
                return
