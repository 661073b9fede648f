"""The bot in the editor, and the drafts that it is saved among."""

from collections.abc import Callable
from dataclasses import replace
from math import inf
from typing import assert_never

from lusoria import catalog
from lusoria.runner.bot_file import BotFile
from lusoria.shell.document import Document
from lusoria.ui import drafts
from lusoria.ui.context import Context
from lusoria.ui.drafts import Draft
from lusoria.ui.effects import Delete, Download, Focus, Say
from lusoria.ui.events import Act
from lusoria.workshop.actions import ChangeCode, DraftAction, EditAction, Effects, ShowCode
from lusoria.workshop.files import DEFAULT_NAME, file_of, tidy_name
from lusoria.workshop.first_bots import FIRST_BOTS

_FIRST_GAME = next(iter(catalog.GAMES))
_PAUSE_SECONDS = 1.0
"""Typing with no longer a pause is one step for undo."""


class Desk:
    """`context` gives the present moment, and `source_of` the text of a module or a page of ours.

    `store` is the port's, which says at once whether a write succeeded.
    """

    def __init__(
        self,
        context: Callable[[], Context],
        store: Callable[[str, str | None], bool],
        source_of: Callable[[str], str],
    ) -> None:
        self._context, self._store, self._source_of = context, store, source_of
        self.dialog = ""
        self.game = next((draft.game for draft in self.drafts()), _FIRST_GAME)
        self._documents: dict[str, Document[str]] = {}
        """By their drafts' keys, so that each keeps its undo while another is shown."""
        self._shown = {self.game: self._document_of(self._newest(self.game))}
        """By game. Each waits while another game is selected."""
        self._typed_at = -inf
        self._unwritten: set[str] = set()

    @property
    def code(self) -> Document[str]:
        return self._shown[self.game]

    @property
    def draft(self) -> Draft:
        return self.code.draft

    @property
    def file(self) -> BotFile:
        return file_of(self.draft)

    @property
    def is_saved(self) -> bool:
        return bool(self.draft.key) and self.draft.key not in self._unwritten

    @property
    def is_first_bot(self) -> bool:
        return self.draft == self._first_bot(self.game)

    @property
    def is_opened(self) -> bool:
        """Whether the code came from a link or a file, and is not yet one of the drafts."""
        return not self.draft.key and not self.is_first_bot

    @property
    def is_as_first_opened(self) -> bool:
        """Whether a plain `#bots` would show this same code, even with no storage."""
        return self.game == _FIRST_GAME and self.is_first_bot and not self.drafts()

    def drafts(self, game: str | None = None) -> list[Draft]:
        """Newest first."""
        games = [game] if game else catalog.GAMES
        return [draft for draft in drafts.drafts(self._context()) if draft.game in games]

    def open(self, opened: Draft) -> None:
        """Show a draft, or a bot from a link or a file. It replaces no draft, and does not run."""
        same = (draft for draft in self.drafts(opened.game) if draft[:3] == opened[:3])
        self._show(opened if opened.key else next(same, opened))

    def refresh(self) -> Effects:
        """Follow what another tab or screen has done to the draft in the editor."""
        standing = self._as_it_stands(self.game)
        return () if standing == self.draft else self._show(standing)

    def _edit(self, action: EditAction, text: str) -> Effects:
        now, typed_at = self._context().now, self._typed_at
        self._typed_at = now if action is EditAction.TYPE else -inf
        match action:
            case EditAction.TYPE:
                self._save(self.code.edited(text, continues=now - typed_at < _PAUSE_SECONDS))
            case EditAction.EDIT:
                self._save(self.code.edited(text))
            case EditAction.UNDO | EditAction.REDO:
                code = self.code.undone() if action is EditAction.UNDO else self.code.redone()
                if code is not self.code:
                    self._save(code)
                    return [ChangeCode()]
            case _:
                assert_never(action)
        return ()

    def _steer_drafts(self, action: DraftAction, act: Act) -> Effects:
        draft = self.draft
        match action:
            case DraftAction.CHOOSE_GAME:
                return self._show(self._as_it_stands(act.value))
            case DraftAction.OPEN:
                chosen = (each for each in self.drafts() if each.key == act.value)
                return self._show(next(chosen, self._first_bot(self.game)))
            case DraftAction.OPEN_STARTER:
                starter = self._source_of(f"lusoria.games.{self.game}.starter")
                effects = self._show(Draft(self.game, "starter", starter))
                self._save(self.code)
                return effects
            case DraftAction.MOVE:
                return () if act.value == self.game else self._move_to(act.value)
            case DraftAction.KEEP | DraftAction.RENAME:
                if action is DraftAction.RENAME:
                    draft = drafts.renamed(self._context(), draft, tidy_name(act.fields["name"]))
                self._save(replace(self.code, draft=draft))
                self.dialog = ""
                said = [Say(f"Saved as {self.file.filename}.", shown=True)] * self.is_saved
                return [*said, Focus("#drafts")]
            case DraftAction.DELETE:
                deletion = [Delete(draft.key, self.file.filename)] if draft.key else []
                return [*deletion, *self._show(self._newest(self.game, but=draft.key))]
            case DraftAction.DOWNLOAD:
                return [Download(self.file.filename, draft.text)]
            case _:
                assert_never(action)

    def _move_to(self, game: str) -> Effects:
        draft = self.draft
        self._shown[self.game] = self._document_of(self._newest(self.game, but=draft.key))
        effects = self._show(draft._replace(game=game))
        if draft.key:
            self._save(self.code)
        title = catalog.GAMES[game].title
        return [*effects, Say(f"{self.file.filename} is now a {title} bot.", shown=True)]

    def _first_bot(self, game: str) -> Draft:
        return Draft(game, DEFAULT_NAME, FIRST_BOTS[game])

    def _newest(self, game: str, but: str = "") -> Draft:
        return next(
            (draft for draft in self.drafts(game) if draft.key != but), self._first_bot(game)
        )

    def _as_it_stands(self, game: str) -> Draft:
        """The bot that was last shown for `game`, unless it has since been deleted or moved."""
        if game not in self._shown:
            return self._newest(game)
        shown = self._shown[game].draft
        stored = drafts.find(self._context(), shown.key) if shown.key else shown
        return stored if stored and stored.game == game else self._newest(game)

    def _document_of(self, draft: Draft) -> Document[str]:
        """What another tab has made of a draft can be undone here."""
        known = self._documents.get(draft.key) or Document(draft.text, draft)
        return replace(
            known if known.value == draft.text else known.edited(draft.text), draft=draft
        )

    def _show(self, draft: Draft) -> Effects:
        self.game, self._typed_at = draft.game, -inf
        self._shown[self.game] = self._document_of(draft)
        return [ShowCode()]

    def _save(self, code: Document[str]) -> None:
        """An empty file is a bot too, so unlike a cleared maze it stays in its draft."""
        context, before = self._context(), drafts.find(self._context(), code.draft.key)
        draft = drafts.stamped(context, code.draft._replace(text=code.value))
        if before is None or (before.key, before.game) != (draft.key, draft.game):
            draft = draft._replace(name=drafts.free_name(context, draft))
        self._shown[self.game] = self._documents[draft.key] = replace(code, draft=draft)
        is_written = self._store(*draft.store())
        (self._unwritten.discard if is_written else self._unwritten.add)(draft.key)
