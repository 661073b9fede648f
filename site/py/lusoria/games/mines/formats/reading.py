"""Which of Minesweeper's formats an input resembles."""

from collections.abc import Iterator
from functools import partial

from lusoria.core.errors import BadInput
from lusoria.core.reading import Candidate, Reading
from lusoria.core.source import Source
from lusoria.core.toolkit import Options
from lusoria.games.mines.formats import (
    analysis_link,
    bm_link,
    emoji,
    json_board,
    mbf,
    replays,
    restsweeper,
    tatham,
    text,
)
from lusoria.games.mines.formats.shared import BOARD_OPTIONS, Given, given_board

_FORMATS = (replays, mbf, json_board, emoji, text, restsweeper, analysis_link, bm_link, tatham)


def candidates(source: Source, options: Options) -> Iterator[Candidate]:
    for module in _FORMATS:
        found: Candidate | None = module.candidate(source, options)
        if found:
            yield found._replace(read=partial(_held_to_options, found, options))


def _held_to_options(candidate: Candidate, options: Options) -> Reading:
    size, mines = given = given_board(options)
    reading = candidate.read()
    setup = reading.record.setup
    if given != Given(size and setup[:2], mines and setup.mines):
        raise BadInput(
            f"This is {candidate.form} of {setup.width}x{setup.height} with a mine count of "
            f"{setup.mines:,}, which is not the size or the count that was given."
        )
    return reading._replace(used=BOARD_OPTIONS)
