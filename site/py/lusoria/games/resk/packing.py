"""A setup and its moves as bytes. docs/reference/resk.md gives the layout.

Orders are stored as columns of like bytes, which deflate well and are quick to read.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice

from lusoria.core.errors import OverLimit
from lusoria.core.limits import check_move_count
from lusoria.core.packing import BitReader, BitWriter, malformed
from lusoria.games.resk.grid import FULL_SIZE, SIZES
from lusoria.games.resk.orders import (
    CARD_PRICES,
    COMMIT,
    CONNECT,
    DISCONNECT,
    INSURGENCY,
    MOVE,
    Move,
    Order,
)
from lusoria.games.resk.position import read_position, write_position
from lusoria.games.resk.rules import TURN_ACTIONS
from lusoria.games.resk.state import LAST_ROUND, NAME_LENGTH, SEATS, Setup

_FAR = None
_PAGES = 3
"""A hop between tiles needs more than a byte: the code holds which 256 it falls in."""
_LARGE = 255
_FREE_ATTACKS, _NAMED, _FROM_POSITION, _SIZED, _UNKNOWN_FEATURE = 1, 2, 4, 8, 16


@cache
def _kinds(size: int) -> dict[tuple[str, int | None], int]:
    """The number of each verb with each step from an order's tile to its target."""
    moves = ((MOVE, step) for step in (-size, -1, 1, size, _FAR))
    kinds = ((COMMIT, 0), *moves, (CONNECT, _FAR), (INSURGENCY, 0), (DISCONNECT, 0))
    return {kind: number for number, kind in enumerate(kinds)}


def pack(setup: Setup, moves: Sequence[Move]) -> bytes:
    out = BitWriter()
    _write_setup(out, setup)
    if moves:
        for column in zip(*(_columns(move, setup.size) for move in moves), strict=True):
            out.blob(b"".join(column))
    return out.finish()


def unpack(data: bytes) -> tuple[Setup, tuple[Move, ...]]:
    source = BitReader(data)
    setup = _read_setup(source)
    if source.bits_left < 8:
        return setup, ()
    heads, codes, hops, amounts, extras = (source.blob() for _ in range(5))
    source.finish()
    check_move_count(len(codes))
    are_known = max(codes, default=0) < len(_kinds(setup.size)) * _PAGES
    if not (are_known and len(codes) == len(hops) == len(amounts)):
        raise malformed("its orders are damaged")
    rows = zip(codes, hops, amounts, strict=True)
    return setup, tuple(_read_moves(BitReader(heads), rows, BitReader(extras), setup.size))


def _write_setup(out: BitWriter, setup: Setup) -> None:
    named = any(setup.names)
    out.number(
        setup.free_attacks * _FREE_ATTACKS
        + named * _NAMED
        + (setup.position is not None) * _FROM_POSITION
        + (not setup.is_full_game) * _SIZED
    )
    if not setup.is_full_game:
        out.number(setup.size)
        out.number(setup.rounds)
    out.bits(len(setup.order) - 1, 2)
    for seat in setup.order:
        out.choice(seat, SEATS)
    out.number(setup.seed)
    if named:
        for name in setup.names:
            out.text(name)
    if setup.position is not None:
        write_position(out, setup.position)


def _read_setup(source: BitReader) -> Setup:
    features = source.number()
    if features >= _UNKNOWN_FEATURE:
        raise malformed("it uses a feature of a newer release")
    size, rounds = FULL_SIZE, LAST_ROUND
    if features & _SIZED:
        size, rounds = source.number(), source.number()
    if size not in SIZES or not 1 <= rounds <= LAST_ROUND:
        raise malformed("its size or its number of rounds is out of range")
    order = tuple(source.choice(SEATS) for _ in range(source.bits(2) + 1))
    if len(set(order)) < len(order):
        raise malformed("a colour takes two seats")
    free_attacks, seed = bool(features & _FREE_ATTACKS), source.number()
    names = tuple(source.text()[:NAME_LENGTH] if features & _NAMED else "" for _ in SEATS)
    setup = Setup(order, free_attacks, names, seed, None, size, rounds)
    if features & _FROM_POSITION:
        return setup._replace(position=read_position(source, setup.empty_board()))
    return setup


# The address is rewritten often while a game grows, and all but the newest moves are unchanged.
@lru_cache(maxsize=2048)
def _columns(move: Move, size: int) -> tuple[bytes, ...]:
    kinds, tiles = _kinds(size), size * size
    head, extras = BitWriter(), BitWriter()
    head.number((len(move.orders) - 1) * len(SEATS) + move.seat)
    codes, hops, amounts = bytearray(), bytearray(), bytearray()
    last = 0
    for verb, tile, target, amount in move.orders:
        kind = kinds.get((verb, target - tile))
        if kind is None:
            kind = kinds[verb, _FAR]
            extras.number(target)
        page, hop = divmod((tile - last) % tiles, 256)
        last = tile
        codes.append(kind * _PAGES + page)
        hops.append(hop)
        if amount >= _LARGE:
            extras.number(amount - _LARGE)
            amount = _LARGE
        amounts.append(amount)
    return head.finish(), bytes(codes), bytes(hops), bytes(amounts), extras.finish()


def _read_moves(
    heads: BitReader, rows: Iterator[tuple[int, int, int]], extras: BitReader, size: int
) -> Iterator[Move]:
    tiles = size * size
    meanings = [
        (verb, step, page * 256, verb in CARD_PRICES)
        for verb, step in _kinds(size)
        for page in range(_PAGES)
    ]
    while heads.bits_left:
        last, seat = divmod(heads.number(), len(SEATS))
        orders: list[Order] = []
        tile = 0
        for code, hop, amount in islice(rows, min(last, TURN_ACTIONS) + 1):
            verb, step, page, is_card = meanings[code]
            tile = (tile + page + hop) % tiles
            target = extras.number() if step is None else tile + step
            if amount == _LARGE:
                amount += extras.number()
            orders.append((verb, tile, target, 1 if is_card else amount))
        if last > TURN_ACTIONS:
            raise OverLimit(f"A turn cannot hold more than the limit of {TURN_ACTIONS:,} actions.")
        if len(orders) <= last:
            raise malformed("its orders end early")
        yield Move(seat, tuple(orders))
    if next(rows, None) is not None:
        raise malformed("it has orders left over")
    extras.finish()
