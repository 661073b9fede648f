"""What the player has deleted in this tab, for as long as that can be undone."""

from lusoria.shell.storage import Storage


class Bin:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._texts: dict[str, str] = {}

    def __contains__(self, key: object) -> bool:
        return key in self._texts

    def delete(self, key: str) -> None:
        if (text := self._storage.get(key)) is not None:
            self._texts[key] = text
            self._storage.put(key, None)

    def restore(self, key: str) -> None:
        """If another tab has used the key since, both are kept."""
        if (text := self._texts.pop(key, None)) is None:
            return
        stem, number = key.partition("-")[0], 0
        while self._storage.get(key) not in (None, text):
            number += 1
            key = f"{stem}-{number}"
        self._storage.put(key, text)
