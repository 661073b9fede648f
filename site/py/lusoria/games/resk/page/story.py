"""The game in words: the readable log, what an order will do, and the scrubber's marks."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from lusoria.core.text import counted
from lusoria.games.resk import rules
from lusoria.games.resk.combat import Fight
from lusoria.games.resk.orders import CARD_PRICES, COMMIT, CONNECT, INSURGENCY, Move, Order
from lusoria.games.resk.page.ui import Entry, Highlights, ReskTimeline
from lusoria.games.resk.state import EMPTY, NEUTRAL, SEATS, State, title
from lusoria.ui.view import Mark

_TURNS_TOLD = 8
_MOST_MOVES_TOLD = 32
_MOST_CARD_MARKS = 48


def holding(owner: int, troops: int) -> str:
    """
    >>> holding(0, 1200), holding(NEUTRAL, 10), holding(EMPTY, 0)
    ('Red 1,200', 'neutral 10', 'empty')
    """
    if owner == EMPTY:
        return "empty"
    return f"{'neutral' if owner == NEUTRAL else title(owner)} {troops:,}"


def fight_result(attackers: int, fight: Fight | None) -> str:
    if fight is None:
        return "joins your troops"
    if fight.taken:
        return f"takes it with {fight.attackers:,}"
    return f"fails, losing {attackers - fight.attackers:,} and leaving {fight.defenders:,}"


def queued(state: State) -> list[str]:
    """Each order in the queue, with how it will end."""
    fights = {place: fight for place, _, fight in rules.resolve(state).attacks}
    return [
        f"Commit {amount:,} to tile {tile}"
        if verb == COMMIT
        else f"{amount:,} from {tile} to {target}: {fight_result(amount, fights.get(place))}"
        for place, (verb, tile, target, amount) in enumerate(state.queue)
    ]


def recent(timeline: ReskTimeline) -> list[Entry]:
    """The latest turns before the cursor. A person's turn may be many moves."""
    moves, cursor = timeline.moves, timeline.cursor
    earliest = max(0, cursor - _MOST_MOVES_TOLD)
    starts = [at for at in range(earliest + 1, cursor) if moves[at].seat != moves[at - 1].seat]
    first = starts[-_TURNS_TOLD] if len(starts) >= _TURNS_TOLD else earliest
    return since(timeline, first)[:_TURNS_TOLD]


def since(timeline: ReskTimeline, first: int) -> list[Entry]:
    """What the moves from `first` up to the cursor did, newest first."""
    state = timeline.state_at(first)
    entries = []
    for move in timeline.moves[first : timeline.cursor]:
        text, after = tell(state, move)
        if text:
            entries.append(Entry(state.round, move.seat, text, state.owners))
        state = after
    return entries[::-1]


def just_taken(state: State, told: Sequence[Entry], is_up: bool) -> tuple[int, ...]:
    """What changed hands in the last turn or, for a person who is up, in the others' turns."""
    others = [*takewhile(lambda entry: entry.seat != state.seat, told)] if is_up else []
    entries = others or told[:1]
    owners = zip(entries[-1].owners_before, state.owners, strict=True) if entries else ()
    return tuple([tile for tile, (before, now) in enumerate(owners) if before != now])


def tell(state: State, move: Move) -> tuple[str, State]:
    """What `move` did, or "" if it only queued orders, and the state after it."""
    deeds = list(_cards([order for order in move.orders if order[0] in CARD_PRICES]))
    after = rules.check(state, move)
    if not after.pool:
        deeds = [*deeds, *_conquests(after)] or ["held its ground"]
        after = rules.end_turn(after)
    if not deeds:
        return "", after
    fell = (f" {title(s)} is eliminated." for s in SEATS if after.fallen[s] and not state.fallen[s])
    return f"{title(move.seat)} {listed(deeds)}.{''.join(fell)}", after


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def _cards(cards: Sequence[Order]) -> Iterator[str]:
    for verb, count in Counter(order[0] for order in cards).items():
        _, tile, target, _ = next(order for order in cards if order[0] == verb)
        tiles = f"tile {tile}" if count == 1 else f"{count:,} tiles"
        if verb == CONNECT:
            yield f"linked {tiles} to {target}" if count == 1 else f"built {count:,} links"
        else:
            yield f"raised rebels on {tiles}" if verb == INSURGENCY else f"cut off {tiles}"


def _conquests(state: State) -> Iterator[str]:
    if not state.round:
        yield f"opened on tile {state.queue[0][1]}"
        return
    attacks = rules.resolve(state).attacks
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
        label = ", ".join(f"{count:,} × {verb}" for verb, count in played.items())
        yield Mark(spot[0][0], f"Cards: {label}", "card")
