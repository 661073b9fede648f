"""Who may call the maze: anyone, or those on the host's list."""

import re
from collections.abc import Mapping

from lusoria.core.errors import BadInput
from lusoria.native.server.players import NAME_CHARACTERS
from lusoria.native.server.store import Store, fingerprint

_WRAPPING = re.compile(r"(?:authorization\b:?\s*)?(?:hti\s+thanks\s+you\b\s*)?", re.IGNORECASE)
_COMMENT = re.compile(r"(?:^|\s)#")
_ADDED = "maze.tokens"


class Tokens:
    def __init__(self, store: Store, listed: Mapping[str, str] | None) -> None:
        self._store = store
        self.is_limited = listed is not None
        self._listed = {
            key_of(token): f"{bare_token(token)} ({comment})" if comment else bare_token(token)
            for token, comment in (listed or {}).items()
        }

    def __len__(self) -> int:
        return len(self._listed | self._store.get(_ADDED, {}))

    def admits(self, key: str) -> bool:
        return not self.is_limited or key in self._listed or key in self._store.get(_ADDED, {})

    def note(self, key: str) -> str:
        """What the host knows this token by."""
        return self._listed.get(key) or str(self._store.get(_ADDED, {}).get(key, ""))

    def add(self, line: str) -> None:
        """`line` is as in the file. Like every stored token, this one is kept as a fingerprint."""
        if not self.is_limited:
            raise BadInput("Every token is admitted, since the server started without --tokens.")
        token, comment = read_token(line)
        if not token:
            raise BadInput("Give the token to admit.")
        added = self._store.get(_ADDED, {})
        note = comment[:NAME_CHARACTERS] or f"added token {len(added) + 1}"
        self._store.set(_ADDED, added | {key_of(token): note})


def read_token(line: str) -> tuple[str, str]:
    """A line's token and its comment. Either may be empty.

    >>> read_token("cy-3  # Cy's laptop"), read_token("a#1"), read_token("# The guests")
    (('cy-3', "Cy's laptop"), ('a#1', ''), ('', 'The guests'))
    """
    token, *comment = (part.strip() for part in _COMMENT.split(line, maxsplit=1))
    if not (token.isascii() and token.isprintable()):
        raise BadInput("A token must be printable ASCII.")
    return token, "".join(comment)


def bare_token(header: str) -> str:
    """The token in an `Authorization` value, however a client wraps it.

    >>> {bare_token(each) for each in ("HTI Thanks You [a1]", "Authorization HTI Thanks You a1")}
    {'a1'}
    """
    header = header.strip()
    token = _WRAPPING.sub("", header, count=1)
    if token.startswith("[") and token.endswith("]"):
        token = token[1:-1].strip()
    return token or header


def key_of(header: str) -> str:
    return fingerprint(bare_token(header))
