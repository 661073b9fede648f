"""Whom the bot in the editor plays: a built-in bot, another draft, or a classmate's link."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from lusoria import catalog
from lusoria.core.errors import BadInput, quote
from lusoria.runner.batch import Batch, Entrant
from lusoria.ui.drafts import Draft
from lusoria.ui.markup import NOTHING, Markup, join
from lusoria.ui.widgets import field, select
from lusoria.workshop import files


class Opponents:
    """`chosen` is a built-in's name, a draft's key or a link. If it is gone, the weakest plays."""

    def __init__(self, game: str, drafts: Sequence[Draft], chosen: str | None) -> None:
        self._game, self._arena = game, catalog.GAMES[game].arena
        self._drafts = {draft.key: draft for draft in drafts}
        if chosen and chosen.startswith("#"):
            with suppress(BadInput):
                self._drafts[chosen] = files.from_link(chosen)
        is_known = chosen in self._drafts or chosen in self._arena.bots
        self._chosen = chosen if chosen and is_known else "random"

    def seated(self, batch: Batch) -> Batch:
        """`batch` with the opponent in each empty seat."""
        empty_seats = len(batch.seats) - 1
        if (draft := self._drafts.get(self._chosen)) is None:
            return replace(batch, opponent=self._chosen) if empty_seats else batch
        [own], file = batch.entrants, files.file_of(draft)
        if own.file and own.file.filename == file.filename and own.file != file:
            file = file._replace(filename=f"their_{file.filename}")
        return replace(batch, entrants=[own, *[Entrant.of(file)] * empty_seats])

    def controls(self) -> Markup:
        if len(self._arena.seats) == 1:
            return NOTHING
        names = {name: name for name in self._arena.bots}
        for key, draft in self._drafts.items():
            names[key] = f"{files.file_of(draft).filename}, {'yours' if draft.key else 'by link'}"
        return join(
            select("Opponent", "opponent", names, self._chosen),
            field("Or a classmate’s link", "link", "", placeholder="Paste what Share gave them"),
        )

    def read(self, fields: Mapping[str, str]) -> dict[str, str]:
        """The form's fields, with a pasted link as the opponent. Raises `BadInput`."""
        kept = dict(fields)
        if pasted := kept.pop("link", "").strip():
            draft = files.from_link(pasted)
            if draft.game != self._game:
                raise BadInput(f"That link holds a bot for {catalog.GAMES[draft.game].title}.")
            kept["opponent"] = files.link_of(draft)
        elif kept.get("opponent", "") not in ("", *self._drafts, *self._arena.bots):
            raise BadInput(f"There is no bot called {quote(kept['opponent'])}.")
        return kept
