"""How an input becomes a game: each format says how like it the input is, and the likest reads it.

A reading states what it assumed. Where two fit, neither is chosen in silence.
"""

from collections.abc import Callable, Iterable, Mapping
from enum import IntEnum
from types import MappingProxyType
from typing import Any, NamedTuple

from lusoria.core.errors import BadInput
from lusoria.core.record import Record

AS = "as"
"""The option that names the game which an input is for."""


class Reading(NamedTuple):
    record: Record[Any, Any]
    assumptions: tuple[str, ...] = ()
    """A sentence for each thing that the input left open, or that was left out of it."""
    used: frozenset[str] = frozenset()
    """The options that this reading heeds."""
    corrections: Mapping[str, str] = MappingProxyType({})
    """The options by which a person may correct it, with the values that it took."""
    player: str = ""
    """Whose replay it is. A stranger's text, which no link holds."""
    form: str = ""
    """Such as "a Minesweeper position"."""
    games: tuple[str, ...] = ()
    """Every game that the input might be for."""


class Doubt(BadInput):
    """The input fits more than one reading, and `option` would settle which."""

    def __init__(self, message: str, option: str = AS, games: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.option, self.games = option, games


class Likeness(IntEnum):
    FAINT = 1
    """It could be in this format, but is more likely in any that it is typical of."""
    TYPICAL = 2
    CERTAIN = 3
    """It has the format's signature, so no other is tried."""


class Candidate(NamedTuple):
    """A format that an input resembles. `read` raises `BadInput` with the cause and the place."""

    game: str
    form: str
    likeness: Likeness
    read: Callable[[], Reading]


def settle(candidates: Iterable[Candidate]) -> Reading | None:
    """The one reading among the likest candidates that fits, or None if there is no candidate.

    If none fits, the error is that of the first. Raises `Doubt` if those of several games do.
    """
    found = []
    for candidate in candidates:
        found.append(candidate)
        if candidate.likeness == Likeness.CERTAIN:
            found = [candidate]
            break
    if not found:
        return None
    games = tuple(dict.fromkeys(candidate.game for candidate in found))
    likest = max(candidate.likeness for candidate in found)
    tried = [(each, _outcome(each)) for each in found if each.likeness == likest]
    fitting = [pair for pair in tried if isinstance(pair[1], Reading | Doubt)]
    rivals = {candidate.game: candidate.form for candidate, _ in fitting}
    if len(rivals) > 1:
        raise Doubt(f"This could be {' or '.join(rivals.values())}.", AS, games)
    chosen, outcome = (fitting or tried)[0]
    if isinstance(outcome, Doubt):
        outcome.games = (chosen.game, *(game for game in games if game != chosen.game))
    if isinstance(outcome, BadInput):
        raise outcome
    return outcome._replace(form=chosen.form, games=games)


def _outcome(candidate: Candidate) -> Reading | BadInput:
    try:
        return candidate.read()
    except BadInput as error:
        return error
