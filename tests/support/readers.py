"""What one game alone makes of an input."""

from lusoria import catalog
from lusoria.core.reading import settle
from lusoria.core.source import Source


def read_by(game, content, options):
    """None if it is in none of the game's formats."""
    reading = settle(catalog.GAMES[game].toolkit.candidates(Source(content), options))
    return reading and reading.record
