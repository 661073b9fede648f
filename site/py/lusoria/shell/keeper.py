"""Ties the game on the table to the player's saved copy of it. docs/your-games.md has the rules."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from lusoria.core import links
from lusoria.core.game import AnyGame
from lusoria.core.record import Record
from lusoria.core.timeline import AnyTimeline
from lusoria.shell import saves
from lusoria.shell.saves import leads_to
from lusoria.shell.storage import Storage
from lusoria.ui.saved import SavedGame

NOT_BEGUN_HERE = "It was not begun on this device."
PLAYED_ELSEWHERE = "Some of its moves were made elsewhere."
PLAYED_AGAIN = "It was played on from an earlier point of a game."
ALREADY_FINISHED = "This game had already ended once."

Moves = tuple[Any, ...]


class _Destination(NamedTuple):
    """Where a game belongs: over `copy`, or in a new key, or nowhere if it `is_held` already."""

    copy: SavedGame | None
    uncounted: str
    is_held: bool = False


class Keeper:
    """A game is either the player's own copy, which each change updates, or a link looked at.

    Looking stores nothing. Playing on from a link updates the copy that leads to it, if there is
    one, and otherwise begins another, so no saved move is ever lost to a link or to another tab.
    """

    def __init__(
        self, storage: Storage, game: AnyGame, record: Record[Any, Any], chance: int
    ) -> None:
        self._storage, self._game = storage, game
        self._family = saves.identity_of(game, record) or saves.new_identity(storage, game, chance)
        self.identity = record.identity
        """What this game's links carry: that of the link, until a move is made."""
        self.saved: SavedGame | None = None
        """The player's own copy, as this tab last read or wrote it."""
        self._moves: Moves = record.moves
        """As they were opened, or last saved."""
        self._uncounted = ""
        self._has_played = False

    def follow_link(self, record: Record[Any, Any]) -> None:
        """A link shows the player's own game if a copy stands just where the link does."""
        if not record.moves:
            is_untouched = self._game.status(self._game.start(record.setup)) == "new"
            self._uncounted = "" if is_untouched else NOT_BEGUN_HERE
            return
        self._uncounted = NOT_BEGUN_HERE
        for copy, moves in self._copies():
            kept = saves.record_of(self._game, copy) if moves == record.moves else None
            if kept and kept.undone == record.undone:
                self.resume(copy)
                return

    def resume(self, copy: SavedGame) -> None:
        self.saved, self._uncounted, self.identity = copy, copy.uncounted, copy.identity

    def note_move(self) -> None:
        self._has_played, self.identity = True, self._family

    def uncounted(self, timeline: AnyTimeline) -> str:
        return self._destination(timeline.moves).uncounted

    def further(self, timeline: AnyTimeline) -> SavedGame | None:
        """The player's copy of this game, if it has gone beyond what is on the table."""
        if not timeline.moves or self._own_copy():
            return None
        ahead = (
            copy
            for copy, moves in self._copies()
            if len(moves) > len(timeline.moves) and leads_to(timeline.moves, moves)
        )
        return next(ahead, None)

    def is_urgent(self, timeline: AnyTimeline) -> bool:
        """A result is stored at once, so that no other tab and no undo can count it again."""
        return self._has_played and self._game.to_move(timeline.end) is None

    def save(self, timeline: AnyTimeline, link: str, memo: Callable[[], str], now: float) -> None:
        moves, last = timeline.moves, self.saved
        if not moves or not (self._has_played or self._own_copy()):
            return
        kept_memo = memo()
        if last and not self._has_played and (link, kept_memo) == (last.link, last.memo):
            return
        copy, uncounted, is_held = self._destination(moves)
        if self._has_played:
            self._put_back_result()
        if is_held:
            self.saved, self._uncounted, self._has_played = None, uncounted, False
            return
        key = copy.key if copy else saves.free_key(self._storage, self._game, self._family)
        time = copy.time if copy and not self._has_played else now
        fresh = saves.described(key, link, timeline, time)
        fresh = fresh._replace(uncounted=uncounted, memo=kept_memo)
        self.resume(fresh)
        self._moves, self._has_played = moves, False
        saves.write(self._storage, fresh)

    def _put_back_result(self) -> None:
        """A finished game that was stepped back only to play on from there opens at its end."""
        own = self._own_copy()
        if own and own.finished and (kept := saves.record_of(self._game, own)) and kept.undone:
            link = links.to_link(self._game, replace(kept, undone=0))
            saves.write(self._storage, own._replace(link=link))

    def _copies(self) -> list[tuple[SavedGame, Moves]]:
        return saves.family(self._storage, self._game, self._family)

    def _own_copy(self) -> SavedGame | None:
        """The stored copy, unless another tab has deleted it or made moves in it."""
        stored = self.saved and saves.read(self._storage, self.saved.key)
        if self.saved is None or stored is None or stored.link == self.saved.link:
            return stored
        record = saves.record_of(self._game, stored)
        return stored if record and record.moves == self._moves else None

    def _destination(self, moves: Moves) -> _Destination:
        own = self._own_copy()
        if own and not (own.finished and self._has_played):
            return _Destination(own, own.uncounted)
        copies = self._copies() if self.identity or self._moves else []
        if not copies:
            return _Destination(None, self._uncounted)
        for copy, kept in copies:
            if leads_to(moves, kept):
                again = ALREADY_FINISHED if copy.finished else PLAYED_AGAIN
                return _Destination(None, copy.uncounted or again, is_held=True)
        behind = [(c, kept) for c, kept in copies if not c.finished and leads_to(kept, moves)]
        if not behind:
            return _Destination(None, copies[0][0].uncounted or PLAYED_AGAIN)
        copy, kept = max(behind, key=lambda pair: len(pair[1]))
        reason = PLAYED_ELSEWHERE if len(self._moves) > len(kept) else PLAYED_AGAIN
        return _Destination(copy, copy.uncounted or reason)
