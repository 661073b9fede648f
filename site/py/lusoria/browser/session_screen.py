"""A game, a document or a plain screen in the page: feeds its session and draws it."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pyscript import document

from lusoria import catalog
from lusoria.browser.dialogs import DIALOGS
from lusoria.browser.glue import dom, glue, notices
from lusoria.browser.port import BrowserPort
from lusoria.browser.screen import Screen
from lusoria.browser.world import ask_to_persist
from lusoria.core.limits import LINK_CHARACTERS
from lusoria.shell import frame, menu
from lusoria.shell.actions import ReplayAction, ShareAction, TableAction
from lusoria.shell.door import Entered
from lusoria.shell.editing import Editing
from lusoria.shell.effects import carry_out
from lusoria.shell.routes import PICTURE_READER
from lusoria.shell.session import Outgoing, Place, Refuse, Session
from lusoria.shell.showing import Showing
from lusoria.shell.watching import Watching
from lusoria.ui.actions import Common, typed
from lusoria.ui.effects import Focus
from lusoria.ui.events import Act, Elapsed, Event, Hidden, Pictured, Refreshed, Shared
from lusoria.ui.markup import Markup

if TYPE_CHECKING:
    from lusoria.browser.share_box import ShareBox

_REDRAW_SECONDS = 0.05
_WORTH_KEEPING = 3
_TOO_LONG = "This has passed the 2 MB limit of a link. Keep it with Share, as a file."
_Session = TypeVar("_Session", bound=Session)
_AtTable = TypeVar("_AtTable", bound=Watching | Editing)


def screen_of(entered: Entered) -> Screen:
    declared, session, effects = entered
    if isinstance(session, Watching):
        return GameScreen(declared, session, effects)
    if isinstance(session, Editing):
        return TableScreen(declared, session, effects)
    return PlainScreen(declared, session, effects)


class SessionScreen(Screen, ABC, Generic[_Session]):
    def __init__(self, declared: catalog.Screen, session: _Session, opening: list[Outgoing]):
        super().__init__()
        self.session = session
        self._declared, self._opening = declared, opening
        self._port = BrowserPort(declared.game, self._elapsed, self._job_message)
        self._port.packages += declared.needs

    def show(self) -> None:
        self._carry_out(self._opening)
        if document.hidden:
            self.handle(Hidden(True))

    def handle(self, event: Event) -> None:
        self._carry_out(self.session.handle(event))

    def deliver(self, job: int, pickled: bytes | None) -> None:
        self._port.deliver(job, pickled)

    def save(self) -> Place:
        place = self.session.save()
        if len(place.fragment) > LINK_CHARACTERS:
            notices.refuse(_TOO_LONG)
            return place._replace(fragment="")
        return place

    def close(self) -> None:
        super().close()
        self._port.close()

    @abstractmethod
    def _draw(self) -> None: ...

    def _elapsed(self, name: str) -> None:
        self.handle(Elapsed(name))

    def _job_message(self, name: str, kind: str, value: Any) -> None:
        # A job may yield far faster than the page can be drawn.
        self._carry_out(self.session.receive(name, kind, value), at_once=kind != "yielded")

    def _carry_out(self, effects: Sequence[Outgoing], at_once: bool = True) -> None:
        kinds = set(map(type, effects))
        if Refuse in kinds:
            # A refused control must fall back to what the view says.
            self.painter.assume({})
        carry_out((each for each in effects if not isinstance(each, Focus)), self._port)
        if at_once or Focus in kinds:
            self._draw()
            carry_out((each for each in effects if isinstance(each, Focus)), self._port)
        else:
            self.painter.soon(self._draw, _REDRAW_SECONDS)
        glue.address.changed()


class PlainScreen(SessionScreen[Showing]):
    def show(self) -> None:
        name, title = self._declared.name, self._declared.title
        glue.screens.show(name, title, frame.top_bar(title), frame.PLAIN)
        super().show()

    def refresh(self, key: str) -> None:
        self.handle(Refreshed())

    def _draw(self) -> None:
        self.painter.paint({"plain": self.session.view}, None, self.session.dialog)


class TableScreen(SessionScreen[_AtTable]):
    """A screen with a board."""

    _share: "ShareBox | None" = None
    _replay_asked = False
    _status: tuple[str, str, Sequence[str]] | None = None

    def show(self) -> None:
        name, title = self._declared.name, self._declared.title
        table = frame.table(self.session, with_board=False)
        glue.screens.show(name, title, frame.game_bar(title), table)
        self.painter.assume(frame.regions(self.session))
        super().show()

    def handle(self, event: Event) -> None:
        if isinstance(event, Act):
            event = typed(event, Common, TableAction, ShareAction)
        if isinstance(event, Pictured):
            self._port.packages.append(PICTURE_READER)
        match event:
            case Act(TableAction.RULES):
                DIALOGS.cover(frame.rules(self._declared))
            case Act(Common.SHARE):
                from lusoria.browser.share_box import ShareBox

                self._share = ShareBox(self.session, self._port, self._shared)
            case Act(ShareAction() as action, value) if self._share:
                self._share.handle(action, value)
            case _:
                super().handle(event)

    def menu(self) -> Markup:
        return menu.at_table(self.session, self._replay_asked)

    def _shared(self) -> None:
        # A share sheet may outlast the screen.
        if self._share:
            self.handle(Shared())

    def close(self) -> None:
        super().close()
        self._share = None

    def _draw(self) -> None:
        session, view = self.session, self.session.view
        self.painter.paint(frame.regions(session, self._replay_asked), view.board, session.dialog)
        if (status := (frame.status(session), view.layout, view.keys)) != self._status:
            self._status = status
            dom.setStanding(json.dumps(status))


class GameScreen(TableScreen[Watching]):
    def handle(self, event: Event) -> None:
        session = self.session
        timeline, was_replaying = session.timeline, session.replaying
        name = event.name if isinstance(event, Act) else None
        if name == TableAction.REPLAY_BAR:
            self._replay_asked = not self._replay_asked
            self._draw()
            dom.focus("#scrubber")
            return
        self._replay_asked |= name == Common.REPLAY
        super().handle(event)
        is_played_on = session.timeline.moves is not timeline.moves and not session.replaying
        if self._replay_asked and is_played_on:
            self._replay_asked = False
            self._draw()
        if name and name not in (*ReplayAction, Common.REPLAY):
            has_begun = session.replaying and not was_replaying
            if has_begun or session.timeline is not timeline:
                dom.showBoard()

    def refresh(self, key: str) -> None:
        if (saved := self.session.saved) and saved.is_match:
            self.handle(Refreshed())

    def save(self) -> Place:
        place, saved = super().save(), self.session.saved
        if saved and (saved.finished or saved.moves >= _WORTH_KEEPING):
            ask_to_persist()
        return place
