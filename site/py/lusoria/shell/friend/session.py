"""A match by link on the table: this device moves for one seat, and then sends the game on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, assert_never

from lusoria.core import links
from lusoria.core.errors import BadInput, IllegalMove
from lusoria.core.record import Record
from lusoria.core.seated import SeatedGame, tidy_name
from lusoria.core.timeline import AnyTimeline, Timeline
from lusoria.shell import saves
from lusoria.shell.friend import store, view
from lusoria.shell.friend.arrival import arrive
from lusoria.shell.friend.match import Held
from lusoria.shell.friend.view import MatchAction
from lusoria.shell.session import Outgoing, Place, Steps
from lusoria.shell.storage import Storage
from lusoria.shell.watching import MoveCause, Watching
from lusoria.ui.company import NO_HELP, Company
from lusoria.ui.context import Context
from lusoria.ui.effects import Autoplay, Go, Say, Send, Show, Start
from lusoria.ui.events import Act, Answer, Event, Gesture, Key, Refreshed, Shared
from lusoria.ui.interface import Share
from lusoria.ui.page import AnyPage
from lusoria.ui.saved import SavedGame
from lusoria.ui.view import Dialog, View

_SENDING = "match:sending"
_TOLD: Mapping[str, str] = {
    "old": "That link is an old one. This is the game as it stands.",
    "moved elsewhere": "Some of your moves in that link were made on another device.",
}


class Corresponding(Watching):
    """Every change is stored at once, since the next link will open in another tab."""

    def __init__(
        self, page: AnyPage, surroundings: Callable[[], Context], storage: Storage
    ) -> None:
        super().__init__(page, surroundings)
        self._actions += (MatchAction,)
        self._storage = storage
        self.held: Held
        self._stored: Held | None = None
        """`held`, as it was when it was last written or read."""
        self._text: str | None = None
        """What was then under its key."""
        self._asks_name = store.own_name(storage) is None
        self._unsent: Held | None = None
        """What to go back to if the share sheet is cancelled."""

    @property
    def view(self) -> View:
        held = replace(self.held, timeline=self.timeline)
        return view.around(super().view, held, self._asks_name)

    @property
    def locked(self) -> str:
        return "" if self.held.up is None else NO_HELP

    @property
    def is_watched(self) -> bool:
        return False

    @property
    def saved(self) -> SavedGame | None:
        return saves.parse(self.held.key, self._text)

    def context(self) -> Context:
        held = self.held
        is_settled = held.up is None and (held.seat is None or held.turn == "over")
        return self._surroundings()._replace(company=Company(held.names, held.seat, is_settled))

    def record(self) -> Record[Any, Any]:
        return self.held.record()

    def shares(self) -> Sequence[Share]:
        whole = Share("This match", "Every move, to answer or to watch.", self.record())
        return (whole, *(() if self.locked else super().shares()))

    def save(self) -> Place:
        return Place(self.link(), self.held.key)

    def open(self, record: Record[Any, Any]) -> list[Outgoing]:
        """Raises if `record` breaks a rule."""
        game = self.page.game
        if not (record.party and isinstance(game, SeatedGame)):
            raise BadInput("That is not a match by link.")
        timeline = Timeline.of(game, replace(record, undone=0))
        outgoing = self._run(self._arrive(Held(game, timeline, record.identity, record.party)))
        self._store()
        return outgoing

    def handle(self, event: Event) -> list[Outgoing]:
        if later := self._changed_elsewhere():
            is_further = len(later.moves) > len(self.held.moves)
            return self._run(self._show(later, in_motion=is_further))
        outgoing = super().handle(event)
        self._store()
        return outgoing

    def _changed_elsewhere(self) -> Held | None:
        key = self.held.key
        if not key or (text := self._storage.get(key)) == self._text:
            return None
        self._text, later = text, store.read(self.held.game, saves.parse(key, text))
        if later is None or later.identity != self.held.identity:
            self.held = self._stored = replace(self.held, key="")
            return None
        self._stored = later
        return later

    def _store(self) -> None:
        if self.held is not self._stored:
            name = store.own_name(self._storage)
            held = self.held.named(name) if name else self.held
            if held.seat is not None and not held.key:
                held = store.revived(self._storage, held)
            self.held = self._stored = store.write(self._storage, held, self._surroundings().now)
            self._text = self._storage.get(self.held.key) if self.held.key else None

    def _arrive(self, linked: Held) -> Steps:
        held, news = arrive(self._storage, linked)
        yield from self._show(held, in_motion=news not in ("known", "old"))
        if news in _TOLD:
            yield Say(_TOLD[news], shown=True)
        elif news in view.DIFFERENCES:
            yield Show(news)
        elif news == "stranger" and held.up is not None:
            yield Show(view.SEATS)

    def _show(self, held: Held, in_motion: bool = False) -> Steps:
        """In motion, it plays what has happened since this seat last moved."""
        self.held, unseen = held, 0
        if in_motion and held.moves:
            unseen = (
                1 if held.seat is None else len(held.moves) - held.after_last_move_by(held.seat)
            )
        yield from self._begin(replace(held.record(), undone=unseen))
        self._stance = ""
        yield Autoplay(bool(unseen))

    def _dialog(self, name: str) -> Dialog:
        if name == view.SEATS:
            return view.seats_dialog(self.held)
        return view.difference_dialog(name) if name in view.DIFFERENCES else super()._dialog(name)

    def _react(self, event: Event) -> Steps:
        match event:
            case Act(MatchAction() as action, value):
                return self._act(action, value)
            case Answer(name) if name == _SENDING:
                if self._unsent and self._unsent.moves is self.held.moves:
                    return self._tell(self._unsent.told)
                return ()
            case Shared() if self.held.turn == "unsent":
                return self._tell(len(self.held.moves))
            case Shared() | Refreshed() | Act(_, view.SEATS):
                return ()
        return super()._react(event)

    def _tell_page(self, event: Event) -> Steps:
        if isinstance(event, Gesture | Key | Act) and self.locked:
            # Whoever acts while a friend's move is being shown does not have to wait for it.
            yield from self._seek(len(self.timeline.moves))
        yield from self._update(event)

    def _perform(self, effect: Outgoing) -> Steps | None:
        if isinstance(effect, Start):
            return [Go(links.to_link(self.page.game, effect.record))]
        return super()._perform(effect)

    def _check_turn(self) -> None:
        held = self.held
        if held.seat is None or held.turn != "yours" or self.timeline.cursor < held.told:
            raise IllegalMove("It is not your move." if self.locked else "This match is over.")

    def _move(self, timeline: AnyTimeline, cause: MoveCause) -> Steps:
        self.held = replace(self.held, timeline=timeline)
        return super()._move(timeline, cause)

    def _act(self, action: MatchAction, value: str) -> Steps:
        held = self.held
        match action:
            case MatchAction.SEND | MatchAction.COPY:
                yield from self._send(by_sheet=action is MatchAction.SEND)
            case MatchAction.TAKE_BACK:
                kept = held.after_last_move_by(held.seat) - 1
                if held.turn != "unsent" or kept < max(held.told, 0):
                    raise IllegalMove("A move that has been sent cannot be taken back.")
                yield from self._show(replace(held, timeline=held.timeline.seek(kept).play()))
                yield Say("Your move is taken back.")
            case MatchAction.NAME:
                store.set_own_name(self._storage, value)
                self.held = held.named(tidy_name(value))
            case MatchAction.SIT:
                if held.seat is None and int(value) in held.people:
                    yield from self._show(replace(held, seat=int(value), told=len(held.moves)))
            case MatchAction.REMATCH:
                if held.turn == "over":
                    yield Go(links.to_link(held.game, held.rematch()))
            case _:
                assert_never(action)

    def _send(self, by_sheet: bool) -> Steps:
        """It counts as sent at once, since a phone may close the page while the friend is told."""
        if self.held.turn == "yours":
            raise IllegalMove("Make your move first.")
        if store.own_name(self._storage) is None:
            store.set_own_name(self._storage, "")
        self._unsent, self._asks_name = self.held, False
        yield from self._tell(len(self.held.moves))
        yield Send(_SENDING, self._surroundings().address + self.link(), by_sheet)

    def _tell(self, count: int) -> Steps:
        """The page sees a finished match afresh, since its review may wait for the sending."""
        is_news, self.held = count != self.held.told, replace(self.held, told=count)
        return self._show(self.held) if is_news and self.held.up is None else ()
