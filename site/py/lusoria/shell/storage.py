"""Text by key, as the browser keeps it."""

from collections.abc import Sequence
from typing import Protocol

from lusoria.core.text import stored_json
from lusoria.ui.context import Context


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str | None) -> bool:
        """False where storage is full or blocked: the text then lasts as long as the tab."""

    def names(self, prefix: str) -> Sequence[str]: ...

    def unfinished(self, prefix: str, most: int) -> Sequence[str]:
        """The key of each game's latest line, if its "finished" is false. Latest "time" first."""


class MemoryStorage:
    """For a game that no browser keeps."""

    def __init__(self, texts: dict[str, str] | None = None) -> None:
        self.texts = {} if texts is None else texts

    def get(self, key: str) -> str | None:
        return self.texts.get(key)

    def put(self, key: str, text: str | None) -> bool:
        if text is None:
            self.texts.pop(key, None)
        else:
            self.texts[key] = text
        return True

    def names(self, prefix: str) -> Sequence[str]:
        return [key for key in self.texts if key.startswith(prefix)]

    def unfinished(self, prefix: str, most: int) -> Sequence[str]:
        lines = []
        for key in self.names(prefix):
            match stored_json(self.texts[key]):
                case {"finished": bool(finished), "time": int() | float() as time}:
                    lines.append((time, key, finished))
        latest = {line[1].partition("-")[0]: line for line in sorted(lines)}.values()
        return [key for _, key, finished in sorted(latest, reverse=True) if not finished][:most]


def scoped(context: Context, storage: Storage, owner: str) -> Context:
    """`context` reading the keys of `owner`, a game or another screen."""
    start = len(owner) + 1
    return context._replace(
        stored=lambda key: storage.get(f"{owner}/{key}"),
        names=lambda prefix: [key[start:] for key in storage.names(f"{owner}/{prefix}")],
    )
