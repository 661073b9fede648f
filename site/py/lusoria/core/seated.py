"""What a game has to tell so that friends can play it, on one device or by link."""

from abc import abstractmethod

from lusoria.core.game import Game, State
from lusoria.core.record import Move, Party, Record, Setup
from lusoria.core.toolkit import Option

NAME_LENGTH = 24
IDENTITIES = 2**28 - 1
"""As many as four bytes of a link hold."""
BY_LINK = Option(
    "by-link",
    "A match by link, whose first seat goes to the device that first moves.",
    kind="flag",
)


class SeatedGame(Game[Setup, State, Move]):
    seat_names: tuple[str, ...]
    most_people: int

    @abstractmethod
    def for_friends(self, people: int, chance: int) -> Setup:
        """The usual game for that many people and no bot."""

    @abstractmethod
    def people(self, setup: Setup) -> tuple[int, ...]:
        """The seats that no computer plays, in the order of their turns."""

    @abstractmethod
    def winners(self, end: State) -> tuple[int, ...]:
        """The seats that came first in a finished game. Several have drawn."""

    def invitation(self, setup: Setup, chance: int) -> Record[Setup, Move]:
        """A match by link in which nobody has a seat yet."""
        people = len(self.people(setup))
        party = Party(("",) * people, (0,) * people)
        return Record(self.name, setup, identity=chance % IDENTITIES + 1, party=party)


def tidy_name(typed: str) -> str:
    """A person's name as a link holds it: one short line that cannot upset the text around it.

    >>> tidy_name("  Ada\\u202e\\n Lovelace ")
    'Ada Lovelace'
    """
    return " ".join(typed.translate(_UNSAFE).split())[:NAME_LENGTH].rstrip()


_UNSAFE = {
    code: " " if chr(code).isspace() else None
    for first, last in ((0, 0x1F), (0x7F, 0x9F), (0x202A, 0x202E), (0x2066, 0x2069))
    for code in range(first, last + 1)
}
"""Control characters, and those that turn the direction of text."""
