"""A state as bytes, for a link that holds a position and not the moves that led to it."""

from lusoria.core.packing import BitReader, BitWriter, malformed
from lusoria.games.resk.grid import Links, corners, grid_links, uncut
from lusoria.games.resk.orders import COMMIT, MOVE, Order
from lusoria.games.resk.rules import TURN_ACTIONS
from lusoria.games.resk.state import EMPTY, SEATS, State, opening_pool

_LARGEST_COUNT = 10**12


def bare(state: State) -> State:
    """`state` without the past that a position leaves out."""
    queued = len(state.queue)
    return state._replace(history=(), turn_actions=queued, actions=queued)


def write_position(out: BitWriter, state: State) -> None:
    tiles, grid = range(len(state.owners)), grid_links(state.size)
    out.choice(state.seat, SEATS)
    out.flag(state.over)
    out.blob(state.owners)
    for number in (state.round, state.pool, *state.cash, *state.fallen):
        out.number(number)
    for troops in filter(None, state.troops):
        out.number(troops - 1)
    out.bits(sum(1 << tile for tile in state.cut), len(tiles) + -len(tiles) % 8)
    bridged = [state.links[tile][len(uncut(grid[tile], tile, state.cut)) :] for tile in tiles]
    for ends in bridged:
        out.number(len(ends))
    for ends in bridged:
        for end in ends:
            out.choice(end, tiles)
    out.number(len(state.queue))
    for _, tile, target, amount in state.queue:
        out.choice(tile, tiles)
        out.choice(target, tiles)
        out.number(amount - 1)


def read_position(source: BitReader, empty: State) -> State:
    """A position in the game that would otherwise start with `empty`."""
    tiles = range(len(empty.owners))
    seat, over, owners = source.choice(SEATS), source.flag(), source.blob()
    if len(owners) != len(tiles) or max(owners) > EMPTY:
        raise malformed("its map is damaged")
    round_number, pool = source.number(), source.number()
    cash, fallen = (tuple(source.number() for _ in SEATS) for _ in range(2))
    troops = tuple(0 if owner == EMPTY else source.number() + 1 for owner in owners)
    cut_bits = source.bits(len(tiles) + -len(tiles) % 8)
    cut = frozenset(tile for tile in tiles if cut_bits >> tile & 1)
    links = _read_links(source, empty.links, cut)
    queue = _read_queue(source, tiles)
    sent = [0] * len(tiles)
    for verb, tile, _, amount in queue:
        sent[tile] += amount * (verb == MOVE)
    state = empty._replace(seat=seat, round=round_number, pool=pool, over=over, fallen=fallen)
    state = state._replace(owners=owners, troops=troops, links=links, cut=cut, cash=cash)
    state = bare(state._replace(queue=queue, sent=tuple(sent)))
    if not _is_playable(state):
        raise malformed("its position cannot arise")
    return state


def _read_links(source: BitReader, grid: Links, cut: frozenset[int]) -> Links:
    tiles = range(len(grid))
    counts = [source.number() for _ in tiles]
    if max(counts) >= len(tiles):
        raise malformed("a tile has too many links")
    links = [
        uncut(grid[tile], tile, cut) + tuple(source.choice(tiles) for _ in range(count))
        for tile, count in enumerate(counts)
    ]
    linked = [set(ends) for ends in links]
    for tile, ends in enumerate(links):
        one_way = any(end == tile or tile not in linked[end] for end in ends)
        if one_way or len(linked[tile]) < len(ends):
            raise malformed("its links do not pair up")
    return tuple(grid[tile] if ends == grid[tile] else ends for tile, ends in enumerate(links))


def _read_queue(source: BitReader, tiles: range) -> tuple[Order, ...]:
    count = source.number()
    if count > TURN_ACTIONS:
        raise malformed("too many orders are queued")
    queue = []
    for _ in range(count):
        tile, target = source.choice(tiles), source.choice(tiles)
        queue.append((COMMIT if tile == target else MOVE, tile, target, source.number() + 1))
    return tuple(queue)


def _is_playable(state: State) -> bool:
    """Whether the rules can go on from `state` without ever getting stuck."""
    tiles = state.tile_counts
    ordered_from = {tile for _, tile, _, _ in state.queue}
    if not (
        state.seat in state.survivors
        and state.round <= state.rounds + state.over
        and 0 < state.pool <= len(state.owners)
        and max(*state.troops, *state.cash, *(order[3] for order in state.queue)) < _LARGEST_COUNT
        and max(state.fallen) <= (state.rounds + 1) * len(SEATS)
        and not any(tiles[seat] for seat in SEATS if seat not in state.survivors)
        and all(state.spare(tile) >= 0 for tile in ordered_from)
    ):
        return False
    if state.round:
        return tiles[state.seat] > 0 and all(
            state.owners[tile] == state.seat for tile in ordered_from
        )
    opened = state.order[: state.order.index(state.seat)]
    held = [tile for tile, owner in enumerate(state.owners) if owner != EMPTY]
    return (
        sorted(state.owners[tile] for tile in held) == sorted(opened)
        and ordered_from <= set(corners(state.size)) - set(held)
        and len(ordered_from) <= 1
        and state.pool <= opening_pool(state.order, state.seat)
        and not any((state.over, *state.fallen, *(state.cash[s] for s in SEATS if s not in opened)))
    )
