"""The game in words: the readable log, what an order will do, and the scrubber's marks."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress, count, takewhile
from operator import ne
from string import ascii_uppercase

from lusoria.core.text import counted
from lusoria.games.resk import rules
from lusoria.games.resk.combat import Fight
from lusoria.games.resk.grid import corners
from lusoria.games.resk.orders import CARD_PRICES, COMMIT, CONNECT, INSURGENCY, Move, Order
from lusoria.games.resk.page.ui import Highlights, LogEntry, ReskTimeline, Strike
from lusoria.games.resk.state import EMPTY, NEUTRAL, SEATS, State, title
from lusoria.ui.view import Mark

_TURNS_TOLD = 8
_MOST_MOVES_TOLD = 32
_MOST_CARD_MARKS = 48
_CORNER_NAMES = ("top left", "top right", "bottom left", "bottom right")


def holder_name(owner: int) -> str:
    return "neutral" if owner == NEUTRAL else title(owner)


def place_name(size: int, tile: int) -> str:
    """A tile by the letter and the number on the map's edge.

    >>> place_name(9, 76)
    'E9'
    """
    row, column = divmod(tile, size)
    return f"{ascii_uppercase[column]}{row + 1}"


def corner_name(state: State, tile: int) -> str:
    return _CORNER_NAMES[corners(state.size).index(tile)]


def march(troops: int, holder: int, fight: Fight | None) -> str:
    """What moving onto a tile of `holder` will do. There is no `fight` for one of our own.

    >>> march(13, 1, Fight(False, 8, 1))
    'Attack the Blue tile with 13: it holds out with 1, and you lose 5.'
    """
    if fight is None:
        return f"Move {counted(troops, 'troop')} to a tile of yours."
    if holder == EMPTY:
        return f"Take the empty tile with {counted(troops, 'troop')}."
    attack = f"Attack the {holder_name(holder)} tile with {troops:,}"
    if fight.taken:
        return f"{attack}: you take it, with {fight.attackers:,} left."
    lost = f"{troops - fight.attackers:,}" if troops > fight.attackers else "none"
    return f"{attack}: it holds out with {fight.defenders:,}, and you lose {lost}."


def queued(state: State) -> list[str]:
    """Each order in the queue, with how it will end."""
    fights = {place: (holder, fight) for place, holder, fight in rules.resolve(state).attacks}
    return [
        f"Commit {counted(amount, 'new troop')}."
        if verb == COMMIT
        else march(amount, *fights.get(place, (state.seat, None)))
        for place, (verb, _, _, amount) in enumerate(state.queue)
    ]


def recent(timeline: ReskTimeline) -> list[LogEntry]:
    """The latest turns before the cursor. A person's turn may be many moves."""
    moves, cursor = timeline.moves, timeline.cursor
    earliest = max(0, cursor - _MOST_MOVES_TOLD)
    starts = [at for at in range(earliest + 1, cursor) if moves[at].seat != moves[at - 1].seat]
    first = starts[-_TURNS_TOLD] if len(starts) >= _TURNS_TOLD else earliest
    return since(timeline, first)[:_TURNS_TOLD]


def since(timeline: ReskTimeline, first: int) -> list[LogEntry]:
    """What the moves from `first` up to the cursor did, newest first."""
    state = timeline.state_at(first)
    entries = []
    for move in timeline.moves[first : timeline.cursor]:
        text, after = tell(state, move)
        if text:
            entries.append(LogEntry(state.round, move.seat, text, state.owners))
        state = after
    return entries[::-1]


def just_taken(state: State, told: Sequence[LogEntry], is_up: bool) -> tuple[int, ...]:
    """What changed hands in the last turn or, for a person who is up, in the others' turns."""
    others = [*takewhile(lambda entry: entry.seat != state.seat, told)] if is_up else []
    entries = others or told[:1]
    before = entries[-1].owners_before if entries else state.owners
    return tuple(compress(count(), map(ne, before, state.owners)))


def strikes(timeline: ReskTimeline, first: int) -> Iterator[tuple[int, Strike]]:
    """Each tile that the moves from `first` up to the cursor took or attacked."""
    state = timeline.state_at(first)
    for move in timeline.moves[first : timeline.cursor]:
        after = rules.check(state, move)
        if not after.pool:
            for place, holder, _ in rules.resolve(after).attacks:
                _, source, target, _ = after.queue[place]
                yield target, Strike(state.turn, move.seat, source, holder != EMPTY)
            after = rules.end_turn(after)
        state = after


def tell(state: State, move: Move) -> tuple[str, State]:
    """What `move` did, or "" if it only queued orders, and the state after it."""
    deeds = list(_cards([order for order in move.orders if order[0] in CARD_PRICES]))
    after = rules.check(state, move)
    if not after.pool:
        deeds = [*deeds, *_conquests(after, rules.resolve(after).attacks)] or ["held its ground"]
        after = rules.end_turn(after)
    if not deeds:
        return "", after
    fell = (f" {title(s)} is eliminated." for s in SEATS if after.fallen[s] and not state.fallen[s])
    return f"{title(move.seat)} {listed(deeds)}.{''.join(fell)}", after


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def _cards(cards: Sequence[Order]) -> Iterator[str]:
    for verb, times in Counter(order[0] for order in cards).items():
        if verb == CONNECT:
            yield f"built {counted(times, 'link')}"
        else:
            deed = "raised rebels on" if verb == INSURGENCY else "cut off"
            yield f"{deed} {counted(times, 'tile')}"


def _conquests(state: State, attacks: Sequence[rules.Attack]) -> Iterator[str]:
    if not state.round:
        yield f"opened in the {corner_name(state, state.queue[0][1])} corner"
        return
    taken = Counter(holder for _, holder, fight in attacks if fight.taken)
    losers = [seat for seat in SEATS if taken[seat]]
    took = f"took {counted(taken.total(), 'tile')}"
    if len(taken) == len(losers) == 1:
        yield f"{took} from {title(losers[0])}"
    elif losers:
        yield f"{took} ({', '.join(f'{taken[seat]} from {title(seat)}' for seat in losers)})"
    elif taken:
        yield took
    if failed := len(attacks) - taken.total():
        yield f"lost {counted(failed, 'fight')}"


def highlights(known: Highlights, timeline: ReskTimeline, kept: int) -> Highlights:
    """`known` brought up to date. The first `kept` moves are as they were."""
    moves = timeline.moves
    kept = min(kept, known.length)
    cards = [card for card in known.cards if card[0] <= kept]
    for cursor, move in enumerate(moves[kept:], kept + 1):
        cards += [(cursor, order[0]) for order in move.orders if order[0] in CARD_PRICES]
    falls = {seat: cursor for cursor, seat in known.falls if cursor <= kept}
    for seat in SEATS:
        if timeline.end.fallen[seat] and seat not in falls:
            falls[seat] = _fall(timeline, seat)
    marks = [
        *_card_marks(cards, len(moves)),
        *(Mark(at, f"{title(seat)} is eliminated", "fall") for seat, at in falls.items() if at),
    ]
    fell = tuple((cursor, seat) for seat, cursor in falls.items())
    return Highlights(len(moves), tuple(cards), fell, tuple(marks))


def _fall(timeline: ReskTimeline, seat: int) -> int:
    cursors = range(len(timeline.moves) + 1)
    return bisect_left(cursors, 1, key=lambda cursor: timeline.state_at(cursor).fallen[seat])


def _card_marks(cards: Sequence[tuple[int, str]], length: int) -> Iterator[Mark]:
    """Cards that would crowd one spot of the scrubber share a mark."""
    spots: dict[int, list[tuple[int, str]]] = {}
    for card in cards:
        spots.setdefault(card[0] * _MOST_CARD_MARKS // length, []).append(card)
    for spot in spots.values():
        played = Counter(verb for _, verb in spot)
        label = ", ".join(f"{times:,} × {verb}" for verb, times in played.items())
        yield Mark(spot[0][0], f"Cards: {label}", "card")
