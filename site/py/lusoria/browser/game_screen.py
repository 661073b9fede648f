"""A game in the page: feeds its session, carries out the effects and draws the view."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from pyscript import document

from lusoria.browser.background import Background
from lusoria.browser.banners import BANNERS
from lusoria.browser.dialogs import DIALOGS
from lusoria.browser.faults import reported, spawn
from lusoria.browser.glue import dom, glue, notices
from lusoria.browser.screen import Screen
from lusoria.browser.world import STORAGE, ask_to_persist, context, perform
from lusoria.catalog import GAMES
from lusoria.core.limits import LINK_CHARACTERS
from lusoria.shell import banners, frame
from lusoria.shell.session import Began, Outgoing, Place, Refuse, Session
from lusoria.ui.effects import After, Ask, Cancel, Focus, Store
from lusoria.ui.events import Act, Elapsed, Event, Hidden, Restored, Unsaved
from lusoria.ui.view import Dialog

if TYPE_CHECKING:
    from lusoria.browser.share_box import ShareBox

_REDRAW_SECONDS = 0.05
_WORTH_KEEPING = 3
_TOO_LONG = "This game has passed the 2 MB limit of a link. Keep it with Share, as a replay file."


class GameScreen(Screen):
    def __init__(self, game: str, begin: Callable[[Session], list[Outgoing]]) -> None:
        """Raises before anything in the page has changed, if the game cannot be played."""
        super().__init__()
        self._entry = GAMES[game]
        self.session = Session(self._entry.page, partial(context, game), STORAGE)
        self._opening = begin(self.session)
        self._background = Background([game], self._elapsed, self._outcome)
        self._share: ShareBox | None = None
        self._standing: tuple[str, str, Sequence[str]] | None = None

    def show(self) -> None:
        table = frame.table(self.session, with_board=False)
        glue.screens.show(self._entry.name, self._entry.title, frame.game_bar(self._entry), table)
        self.painter.assume(frame.regions(self.session))
        self._carry_out(self._opening)
        if document.hidden:
            self.handle(Hidden(True))
        self._offer_further()

    def handle(self, event: Event) -> None:
        if isinstance(event, Act) and event.name.startswith("shell:"):
            self._use_tool(event)
            return
        session = self.session
        timeline, was_replaying = session.timeline, session.replaying
        self._carry_out(session.handle(event))
        if isinstance(event, Act) and not event.name.startswith("replay:"):
            has_begun = session.replaying and not was_replaying
            if has_begun or session.timeline is not timeline:
                dom.showBoard()

    def deliver(self, job: int, pickled: bytes | None) -> None:
        self._background.deliver(job, pickled)

    def refresh(self, key: str) -> None:
        self._offer_further()
        if key:
            self.handle(Restored(key.partition("/")[2]))

    def save(self) -> Place:
        place, saved = self.session.save(), self.session.keeper.saved
        if saved and (saved.finished or saved.moves >= _WORTH_KEEPING):
            ask_to_persist()
        self._offer_further()
        if len(place.fragment) > LINK_CHARACTERS:
            notices.refuse(_TOO_LONG)
            return place._replace(fragment="")
        return place

    def _offer_further(self) -> None:
        copy = self.session.keeper.further(self.session.timeline)
        BANNERS.show("further", copy and banners.further(copy))

    def close(self) -> None:
        super().close()
        self._background.cancel_all()

    def _use_tool(self, act: Act) -> None:
        from lusoria.browser.share_box import ShareBox

        if act.name == "shell:rules":
            DIALOGS.cover(Dialog(f"How to play {self._entry.title}", self.session.page.rules()))
        elif act.name in ("shell:share", "shell:choose"):
            if act.name == "shell:share" or self._share is None:
                self._share = ShareBox(self.session)
            else:
                self._share.choose(int(act.value))
            self._share.show()
            spawn(self._share.add_qr_code())
        elif self._share:
            self._share.handle(act)

    def _elapsed(self, name: str) -> None:
        with reported():
            self._carry_out(self.session.handle(Elapsed(name)))

    def _outcome(self, name: str, kind: str, value: Any) -> None:
        # A job may yield far faster than the page can be drawn.
        self._carry_out(self.session.receive(name, kind, value), at_once=kind != "yielded")

    def _carry_out(self, effects: Sequence[Outgoing], at_once: bool = True) -> None:
        unsaved = []
        for effect in effects:
            match effect:
                case Refuse(reason):
                    notices.refuse(reason)
                    # A refused control must fall back to what the view says.
                    self.painter.assume({})
                case Began(left):
                    BANNERS.change_screen()
                    if left:
                        glue.address.push(" ".join(left))
                case Ask():
                    self._background.ask(effect)
                case After():
                    self._background.wait(effect)
                case Cancel(name):
                    self._background.cancel(name)
                case Focus():
                    at_once = True
                case Store(key):
                    if not perform(effect, self._entry.name):
                        unsaved.append(key)
                case _:
                    perform(effect, self._entry.name)
        for key in unsaved:
            self.session.handle(Unsaved(key))
        if at_once:
            self._draw()
        else:
            self.painter.soon(self._draw, _REDRAW_SECONDS)
        for effect in effects:
            if isinstance(effect, Focus):
                perform(effect, self._entry.name)
        glue.address.changed()

    def _draw(self) -> None:
        session, view = self.session, self.session.view
        self.painter.paint(frame.regions(session), view.board, session.dialog)
        if (standing := (session.timeline.status, view.layout, view.keys)) != self._standing:
            self._standing = standing
            dom.setStanding(json.dumps(standing))
