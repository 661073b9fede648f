"""What a match puts around a game's own view: sending, waiting, the score and the seats."""

from enum import StrEnum

from lusoria.core.seated import NAME_LENGTH
from lusoria.shell.friend import wording
from lusoria.shell.friend.match import Held
from lusoria.ui import icons
from lusoria.ui.actions import Common
from lusoria.ui.markup import NOTHING, Content, Markup, el, join
from lusoria.ui.view import Dialog, View
from lusoria.ui.widgets import button, card

SEATS = "match:seats"
DIFFERENCES = {
    "yours differ": "In this link your own earlier moves differ from those on this device.",
    "theirs differ": "In this link a friend’s earlier move differs from the one you were sent.",
}


class MatchAction(StrEnum):
    SEND = "match:send"
    COPY = "match:copy"
    TAKE_BACK = "match:take-back"
    NAME = "match:name"
    SIT = "match:sit"
    REMATCH = "match:rematch"


_COPY = button("Copy link", MatchAction.COPY, icon=icons.COPY, look="once")
_AGAIN = button("Send again", MatchAction.SEND, icon=icons.SHARE, look="once")
_TAKE_BACK = button("Take back", MatchAction.TAKE_BACK, icon=icons.UNDO, look="once")
_NAME = el(
    "input",
    data_act=MatchAction.NAME,
    aria_label="Your name (optional)",
    placeholder="Your name (optional)",
    maxlength=NAME_LENGTH,
    autocomplete="nickname",
    class_="match-name",
)


def around(view: View, held: Held, asks_name: bool) -> View:
    view = view._replace(panel=join(_card(held), view.panel), undo=False)
    score, friend = wording.score(held), el("bdi", wording.addressee(held))
    if held.seat is None:
        if held.up is None:
            return view
        sit = button("Take a seat", Common.DIALOG, SEATS, icon=icons.FRIENDS)
        watching = _line("You are watching.", f"{wording.name_of(held, held.up)} is to move.")
        return view._replace(message=watching if held.up in held.names else NOTHING, controls=sit)
    if held.turn == "unsent":
        message = join(_unsent(view, held, friend), _NAME if asks_name else NOTHING)
        label = "Send your move" if held.moves else "Send the invitation"
        send = button(label, MatchAction.SEND, icon=icons.SHARE, look="primary")
        controls = join(_TAKE_BACK if held.moves else NOTHING, _COPY, send)
        return view._replace(message=message, controls=controls)
    if held.turn == "theirs":
        message = _line(("Waiting for ", friend, "."), f"Their move will come as a link. {score}")
        return view._replace(message=message, controls=join(_COPY, _AGAIN))
    if held.turn == "over":
        rematch = button("Rematch", MatchAction.REMATCH, icon=icons.RESTART, look="primary")
        message = join(view.message, el("p", score, class_="muted") if held.timeline.at_end else "")
        return view._replace(
            message=message, controls=join(view.controls, rematch), menu=join(_AGAIN, view.menu)
        )
    return view


def _unsent(view: View, held: Held, friend: Markup) -> Markup:
    if held.up is None:
        return join(view.message, el("p", "Now send it to ", friend, "."))
    if not held.moves:
        return _line(("This time ", friend, " goes first."), wording.score(held))
    return el("p", el("strong", "Send your move to ", friend, "."))


def _line(lead: Content, rest: str) -> Markup:
    return el("p", el("strong", lead), " ", rest)


def _card(held: Held) -> Markup:
    seats = (
        el("li", f"{held.game.seat_names[seat]}: ", el("bdi", _holder(held, seat)))
        for seat in held.people
    )
    score = wording.score(held)
    return card(
        f"Match · {wording.nickname(held.series)}",
        el("ul", seats, class_="match-seats"),
        el("p", score) if score else NOTHING,
        tab="Match",
    )


def _holder(held: Held, seat: int) -> str:
    return "you" if seat == held.seat else held.names[seat] or "a friend"


def seats_dialog(held: Held) -> Dialog:
    seats = (
        button(
            f"Play as {f'{name} ({side})' if name else side}", MatchAction.SIT, seat, look="once"
        )
        for seat, name in held.names.items()
        for side in [held.game.seat_names[seat]]
    )
    about = (
        "This match is being played on other devices. If you are one of its players, take your "
        "seat to carry on here."
    )
    watch = button("Watch", Common.CLOSE, icon=icons.EYE, look="primary")
    return Dialog(
        "Watch, or take a seat?", join(el("p", about), el("div", watch, seats, class_="form"))
    )


def difference_dialog(news: str) -> Dialog:
    kept = "Both games are kept. This is the link’s, and the other is among your games."
    done = button("Carry on", Common.CLOSE, look="primary")
    return Dialog("Two versions of this game", join(el("p", DIFFERENCES[news], " ", kept), done))
