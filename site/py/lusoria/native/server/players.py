"""What the leaderboards share: names that tell players apart, and places."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from lusoria.core.errors import BadInput
from lusoria.core.text import legible
from lusoria.native.server.store import Store

NAME_CHARACTERS = 50


class Name(NamedTuple):
    """As the public sees it. `id` is shown beside a name that another player has too."""

    text: str
    id: int = 0
    is_shared: bool = False


class Aliases:
    """The names that the host gave. They outlive Forget and a reset."""

    def __init__(self, store: Store, game: str) -> None:
        self._store, self._setting = store, f"{game}.aliases"

    def get(self, key: str) -> str:
        return str(self._store.get(self._setting, {}).get(key, ""))

    def set(self, key: str, alias: str) -> None:
        """A blank alias gives the player's own name back."""
        if len(alias := alias.strip()) > NAME_CHARACTERS:
            raise BadInput(f"A name has at most {NAME_CHARACTERS} characters.")
        aliases = self._store.get(self._setting, {}) | {key: alias}
        self._store.set(self._setting, {key: name for key, name in aliases.items() if name})


def told_apart(names: Mapping[int, str]) -> dict[int, Name]:
    """
    >>> [name.is_shared for name in told_apart({1: "Ada", 2: "Bob", 3: "ada "}).values()]
    [True, False, True]
    """
    looks = {id: " ".join(legible(name).casefold().split()) for id, name in names.items()}
    counts = Counter(looks.values())
    return {id: Name(name, id, counts[looks[id]] > 1) for id, name in names.items()}


def places(results: Iterable[object]) -> Iterator[int]:
    """For results in order, the best first. Equal ones share a place.

    >>> list(places([9, 7, 7, 2]))
    [1, 2, 2, 4]
    """
    firsts: dict[object, int] = {}
    return (firsts.setdefault(result, place) for place, result in enumerate(results, 1))
