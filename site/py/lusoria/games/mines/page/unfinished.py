"""The player's games that a daily's or a race's link may lead back to."""

from collections.abc import Iterator
from contextlib import suppress

from lusoria.core import envelope, links
from lusoria.core.errors import BadInput
from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.game import GAME, MinesRecord
from lusoria.ui.context import Context


def counted_tries(context: Context) -> Iterator[tuple[str, MinesRecord, Attempt]]:
    """The unfinished games that still count, by their keys, newest first."""
    for saved in context.unfinished():
        with suppress(BadInput):
            if not saved.uncounted and (found := envelope.find(saved.link)):
                record = links.from_link(GAME, found)
                yield saved.key, record, Attempt.unpack(record.notes)
