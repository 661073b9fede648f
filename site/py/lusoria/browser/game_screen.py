"""A game in the page: feeds its session, carries out the effects and draws the view."""

import json
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from lusoria.browser.background import Background
from lusoria.browser.dialogs import DIALOGS
from lusoria.browser.faults import reported, spawn
from lusoria.browser.glue import STORAGE, context, dom, glue, notices, perform
from lusoria.browser.screen import Screen
from lusoria.catalog import GAMES
from lusoria.core.limits import LINK_CHARACTERS
from lusoria.core.record import Record
from lusoria.shell import frame
from lusoria.shell.saves import Slot
from lusoria.shell.session import Began, Outgoing, Refuse, Session
from lusoria.ui.effects import After, Ask, Cancel, Focus
from lusoria.ui.events import Act, Elapsed, Event
from lusoria.ui.view import Dialog

if TYPE_CHECKING:
    from lusoria.browser.share_box import ShareBox

_REDRAW_SECONDS = 0.05
_TOO_LONG = "This game has passed the 2 MB limit of a link. Keep it with Share, as a replay file."


class GameScreen(Screen):
    def __init__(self, record: Record[Any, Any], opened_from: str = "") -> None:
        """Raises before anything in the page has changed, if the record cannot be played."""
        super().__init__()
        self._entry = GAMES[record.game]
        self.session = Session(self._entry.page, partial(context, record.game))
        self._opening = self.session.open(record)
        self._slot = Slot(STORAGE, record.game, opened_from)
        self._background = Background([record.game], self._elapsed, self._outcome)
        self._share: ShareBox | None = None

    def show(self) -> None:
        table = frame.table(self.session, with_board=False)
        glue.screens.show(self._entry.name, self._entry.title, frame.game_bar(self._entry), table)
        self.painter.assume(frame.regions(self.session))
        self._carry_out(self._opening)

    def handle(self, event: Event) -> None:
        if isinstance(event, Act) and event.name.startswith("shell:"):
            self._use_tool(event)
        else:
            self._carry_out(self.session.handle(event))

    def deliver(self, job: int, pickled: bytes | None) -> None:
        self._background.deliver(job, pickled)

    def save(self) -> str:
        link = self.session.link()
        if len(link) > LINK_CHARACTERS:
            notices.refuse(_TOO_LONG)
            return ""
        game, end = self.session.page.game, self.session.timeline.end
        if game.status(end) == "playing":
            moment = self.session.context()
            self._slot.save(link, game.summary(end), moment.now, moment.seed)
        else:
            self._slot.clear()
        return link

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
        for effect in effects:
            match effect:
                case Refuse(reason):
                    notices.refuse(reason)
                    # A refused control must fall back to what the view says.
                    self.painter.assume({})
                case Began(left):
                    self._begin(left)
                case Ask():
                    self._background.ask(effect)
                case After():
                    self._background.wait(effect)
                case Cancel(name):
                    self._background.cancel(name)
                case Focus():
                    at_once = True
                case _:
                    perform(effect, self._entry.name)
        if at_once:
            self._draw()
        else:
            self.painter.soon(self._draw, _REDRAW_SECONDS)
        for effect in effects:
            if isinstance(effect, Focus):
                perform(effect, self._entry.name)
        glue.address.changed()

    def _begin(self, left: str | None) -> None:
        if left:
            glue.address.push(left)
            self._slot = Slot(STORAGE, self._entry.name)

    def _draw(self) -> None:
        session = self.session
        self.painter.paint(frame.regions(session), session.view.board, session.dialog)
        dom.endDrawing(session.timeline.status, json.dumps(list(session.view.keys)))
