"""Ties the game on the table to the player's saved lines of it.

docs/reference/storage.md has the rules.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from lusoria.core.game import AnyGame
from lusoria.core.record import Record
from lusoria.core.timeline import AnyTimeline
from lusoria.shell import bin, saves
from lusoria.shell.saves import Line, Moves, leads_to
from lusoria.shell.storage import Storage
from lusoria.ui.saved import SavedGame

NOT_BEGUN_HERE = "It was not begun on this device."
PLAYED_ELSEWHERE = "Some of its moves were made elsewhere."
PLAYED_AGAIN = "It was played on from an earlier point of a game."
ALREADY_FINISHED = "This game had already ended once."


class _Destination(NamedTuple):
    """Where moves belong: over `copy`, or in a new key, or nowhere if a line `holds` them."""

    copy: SavedGame | None
    uncounted: str
    holds: bool = False


class Keeper:
    """Writes only where the moves continue a line, or over the line that this tab is playing."""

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
        is_untouched = not record.identity and not record.moves
        self._uncounted = "" if is_untouched else NOT_BEGUN_HERE
        self.has_played = False
        """Whether there are moves to save."""

    def open(self, address: Record[Any, Any], key: str = "") -> Record[Any, Any]:
        """What to show for an address: itself, or the saved line that has all its moves.

        `key` is the line that the address was written for, if it was written on this device.
        """
        moves = address.moves
        if not (moves or key):
            is_untouched = self._game.status(self._game.start(address.setup)) == "new"
            self._uncounted = "" if is_untouched else NOT_BEGUN_HERE
            return address
        lines = self._lines()
        own = [line for line in lines if line.saved.key == key]
        same = [line for line in lines if line.moves == moves]
        for line in (*own, *same, *lines):
            # Undo may have taken moves back since the address was written.
            is_newer = line in own and len(line.moves) >= len(moves)
            if is_newer or leads_to(moves, line.moves):
                return self._resume(line, address)
        if own and leads_to(own[0].moves, moves):
            self._adopt(own[0])
        if own or saves.continued(lines, moves):
            self.note_move()
            return replace(address, undone=0)
        return address

    def note_move(self) -> None:
        if not (self.has_played or self._own_copy()):
            bin.restore(self._storage, saves.first_key(self._game, self._family))
        self.has_played, self.identity = True, self._family

    def leave_line(self) -> None:
        """The next move goes another way. The game goes on under a new key, and the old stays."""
        if (own := self._own_copy()) and not own.finished:
            self.saved = own._replace(key=saves.free_key(self._storage, self._game, self._family))
            saves.write(self._storage, self.saved)
            saves.write(self._storage, own._replace(uncounted=own.uncounted or PLAYED_AGAIN))

    def uncounted(self, timeline: AnyTimeline) -> str:
        return self._destination(timeline.moves).uncounted

    def is_urgent(self, timeline: AnyTimeline) -> bool:
        """A result is stored at once, so that no other tab and no undo can count it again."""
        return self.has_played and self._game.to_move(timeline.end) is None

    def save(self, timeline: AnyTimeline, link: str, memo: Callable[[], str], now: float) -> None:
        moves, last = timeline.moves, self.saved
        if not moves or not (self.has_played or self._own_copy()):
            return
        kept_memo = memo()
        if last and not self.has_played and (link, kept_memo) == (last.link, last.memo):
            return
        copy, uncounted, holds = self._destination(moves)
        if holds:
            self.saved, self._uncounted, self.has_played = None, uncounted, False
            return
        key = copy.key if copy else saves.free_key(self._storage, self._game, self._family)
        time = copy.time if copy and not self.has_played else now
        fresh = saves.described(key, link, timeline, time)
        fresh = fresh._replace(uncounted=uncounted, memo=kept_memo)
        self._adopt(Line(fresh, moves))
        saves.write(self._storage, fresh)

    def _resume(self, line: Line, address: Record[Any, Any]) -> Record[Any, Any]:
        """Only a finished game opens where an address was looking."""
        self._adopt(line)
        record = saves.record_of(self._game, line.saved)
        assert record is not None
        cursor = len(address.moves) - address.undone
        # Earlier releases stored the cursor in the game's own link.
        is_stored_link = address == saves.record_in(self._game, line.saved.link)
        if line.saved.finished and address.moves and not is_stored_link:
            return replace(record, undone=len(record.moves) - cursor)
        return record

    def _adopt(self, line: Line) -> None:
        self.saved, self._moves = line
        self._uncounted, self.identity = line.saved.uncounted, self._family
        self.has_played = False

    def _lines(self) -> list[Line]:
        return saves.family(self._storage, self._game, self._family)

    def _own_copy(self) -> SavedGame | None:
        """The stored copy, unless another tab has deleted it or changed its moves."""
        stored = self.saved and saves.read(self._storage, self.saved.key)
        if self.saved is None or stored is None or stored.link == self.saved.link:
            return stored
        record = saves.record_of(self._game, stored)
        return stored if record and record.moves == self._moves else None

    def _destination(self, moves: Moves) -> _Destination:
        own = self._own_copy()
        if own and not (own.finished and self.has_played):
            return _Destination(own, own.uncounted)
        lines = self._lines() if self.identity or self._moves else []
        if not lines:
            return _Destination(None, self._uncounted)
        for copy, kept in lines:
            if leads_to(moves, kept):
                again = ALREADY_FINISHED if copy.finished else PLAYED_AGAIN
                return _Destination(None, copy.uncounted or again, holds=True)
        if (behind := saves.continued(lines, moves)) is None:
            return _Destination(None, lines[0].saved.uncounted or PLAYED_AGAIN)
        reason = PLAYED_ELSEWHERE if len(self._moves) > len(behind.moves) else PLAYED_AGAIN
        return _Destination(behind.saved, behind.saved.uncounted or reason)
