"""What a link means to the device that opens it, however late, often or crossed it comes."""

from dataclasses import replace
from itertools import takewhile
from operator import eq
from typing import Literal, NamedTuple

from lusoria.shell.friend import store
from lusoria.shell.friend.match import UNANNOUNCED, Held, shifted
from lusoria.shell.saves import leads_to
from lusoria.shell.storage import Storage

News = Literal[
    "known", "old", "new", "moved elsewhere", "yours differ", "theirs differ", "stranger"
]


class Arrival(NamedTuple):
    held: Held
    news: News


def arrive(storage: Storage, linked: Held) -> Arrival:
    """`linked` is the match as the link has it, with no seat."""
    setup = linked.timeline.setup
    store.restore(storage, linked.game, linked.identity)
    copies = store.copies(storage, linked.game, linked.identity)
    copies = [copy for copy in copies if copy.timeline.setup == setup]
    if ahead := [copy for copy in copies if leads_to(linked.moves, copy.moves)]:
        copy = min(ahead, key=lambda each: len(each.moves))
        is_old = 0 < len(linked.moves) < len(copy.moves)
        return Arrival(_with_names(copy, linked), "old" if is_old else "known")
    if behind := [copy for copy in copies if leads_to(copy.moves, linked.moves)]:
        return _continued(storage, max(behind, key=lambda each: len(each.moves)), linked)
    if copies:
        return _differing(max(copies, key=lambda copy: _agreed(copy, linked)), linked)
    return _unknown(storage, linked)


def _continued(storage: Storage, copy: Held, linked: Held) -> Arrival:
    linked = _with_names(replace(linked, key=copy.key), copy)
    if copy.seat not in linked.movers[len(copy.moves) :]:
        return Arrival(_seated(linked, copy.seat), "new")
    if copy.seat not in copy.movers:
        # The seat was only offered, and someone else has played it first.
        return _unknown(storage, linked)
    return Arrival(_seated(linked, copy.seat), "moved elsewhere")


def _differing(copy: Held, linked: Held) -> Arrival:
    agreed, seat = _agreed(copy, linked), copy.seat
    is_own_move = linked.movers[agreed] == seat
    if is_own_move and seat not in copy.movers[:agreed] and linked.open_seat is not None:
        # Two people took the same seat at once, so each answers the other's game.
        seat = linked.open_seat
    return Arrival(_seated(linked, seat), "yours differ" if is_own_move else "theirs differ")


def _unknown(storage: Storage, linked: Held) -> Arrival:
    seat = _seat_in_rematch(storage, linked) if linked.party.played else linked.open_seat
    return Arrival(linked, "stranger") if seat is None else Arrival(_seated(linked, seat), "new")


def _seat_in_rematch(storage: Storage, linked: Held) -> int | None:
    for earlier in store.copies(storage, linked.game, shifted(linked.identity, -1)):
        if earlier.seat is not None and earlier.people == linked.people:
            return linked.people[linked.people.index(earlier.seat) - 1]
    return None


def _seated(linked: Held, seat: int | None) -> Held:
    """The others know of every move up to this seat's first after theirs."""
    if not linked.moves:
        return replace(linked, seat=seat, told=UNANNOUNCED)
    theirs = linked.after_last_move_by(*(other for other in linked.people if other != seat))
    unanswered = takewhile(lambda mover: mover != seat, linked.movers[theirs:])
    return replace(linked, seat=seat, told=theirs + len(list(unanswered)))


def _with_names(held: Held, other: Held) -> Held:
    """`other` supplies the names that `held` lacks."""
    names = (own or theirs for own, theirs in zip(held.party.names, other.party.names, strict=True))
    return replace(held, party=held.party._replace(names=tuple(names)))


def _agreed(one: Held, other: Held) -> int:
    return len(list(takewhile(bool, map(eq, one.moves, other.moves))))
