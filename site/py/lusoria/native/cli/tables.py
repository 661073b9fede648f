"""A batch's standings, for a person to read."""

from rich import box
from rich.console import Console
from rich.table import Table

from lusoria import catalog
from lusoria.core.text import counted
from lusoria.runner.replies import printable
from lusoria.runner.results import Tournament

_WIDTH_IN_A_PIPE = 200


def print_table(columns: dict[str, list[str]]) -> None:
    _console().print(_table(columns))


def print_standings(tournament: Tournament, seconds: float) -> None:
    console, standings, batch = _console(), tournament.totals, tournament.batch
    games = tournament.shortfall or counted(standings.games, "game")
    title = catalog.entry(batch.game).title
    moves = counted(standings.moves, "move")
    console.print(f"{title}: {games}, {moves}, {seconds:.1f} s, seed {batch.seed}", style="bold")
    console.print(_table(standings.columns()))
    if standings.footnote:
        console.print(standings.footnote)
    if len(batch.seats) > 1:
        console.print(_table(standings.seat_columns()))


def _console() -> Console:
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = _WIDTH_IN_A_PIPE
    return console


def _table(columns: dict[str, list[str]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for number, heading in enumerate(columns):
        table.add_column(heading, justify="right" if number else "left", overflow="fold")
    for row in zip(*columns.values(), strict=True):
        table.add_row(*map(printable, row))
    return table
