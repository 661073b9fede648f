"""A setup and its moves as bytes. docs/resk.md gives the layout.

Orders are stored as columns of like bytes, which deflate well and are quick to read.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from lusoria.core.errors import OverLimit
from lusoria.core.limits import check_move_count
from lusoria.core.packing import BitReader, BitWriter, malformed
from lusoria.games.resk.grid import SIDE, TILES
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
from lusoria.games.resk.state import NAME_LENGTH, SEATS, Setup

_FAR = None
_KINDS: tuple[tuple[str, int | None], ...] = (
    (COMMIT, 0),
    (MOVE, -SIDE),
    (MOVE, -1),
    (MOVE, 1),
    (MOVE, SIDE),
    (MOVE, _FAR),
    (CONNECT, _FAR),
    (INSURGENCY, 0),
    (DISCONNECT, 0),
)
"""A verb, and the step from the order's tile to its target."""
_KIND_NUMBERS = {kind: number for number, kind in enumerate(_KINDS)}
_PAGES = 3
"""A hop between tiles needs more than a byte: the code holds which 256 it falls in."""
_CODES = tuple(
    (verb, step, page * 256, verb in CARD_PRICES) for verb, step in _KINDS for page in range(_PAGES)
)
_LARGE = 255
_FREE_ATTACKS, _NAMED, _FROM_POSITION, _UNKNOWN_FEATURE = 1, 2, 4, 8


def pack(setup: Setup, moves: Sequence[Move]) -> bytes:
    out = BitWriter()
    _write_setup(out, setup)
    if moves:
        for column in zip(*map(_columns, moves), strict=True):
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
    if not len(codes) == len(hops) == len(amounts) or max(codes, default=0) >= len(_CODES):
        raise malformed("its orders are damaged")
    rows = zip(codes, hops, amounts, strict=True)
    return setup, tuple(_read_moves(BitReader(heads), rows, BitReader(extras)))


def _write_setup(out: BitWriter, setup: Setup) -> None:
    named = any(setup.names)
    out.number(
        setup.free_attacks * _FREE_ATTACKS
        + named * _NAMED
        + (setup.position is not None) * _FROM_POSITION
    )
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
    order = tuple(source.choice(SEATS) for _ in range(source.bits(2) + 1))
    if len(set(order)) < len(order):
        raise malformed("a colour takes two seats")
    free_attacks, seed = bool(features & _FREE_ATTACKS), source.number()
    names = tuple(source.text() if features & _NAMED else "" for _ in SEATS)
    position = read_position(source, order, free_attacks) if features & _FROM_POSITION else None
    return Setup(order, free_attacks, tuple(name[:NAME_LENGTH] for name in names), seed, position)


# The address is rewritten often while a game grows, and all but the newest moves are unchanged.
@lru_cache(maxsize=2048)
def _columns(move: Move) -> tuple[bytes, ...]:
    head, extras = BitWriter(), BitWriter()
    head.number((len(move.orders) - 1) * len(SEATS) + move.seat)
    codes, hops, amounts = bytearray(), bytearray(), bytearray()
    last = 0
    for verb, tile, target, amount in move.orders:
        kind = _KIND_NUMBERS.get((verb, target - tile))
        if kind is None:
            kind = _KIND_NUMBERS[verb, _FAR]
            extras.number(target)
        page, hop = divmod((tile - last) % TILES, 256)
        last = tile
        codes.append(kind * _PAGES + page)
        hops.append(hop)
        if amount >= _LARGE:
            extras.number(amount - _LARGE)
            amount = _LARGE
        amounts.append(amount)
    return head.finish(), bytes(codes), bytes(hops), bytes(amounts), extras.finish()


def _read_moves(
    heads: BitReader, rows: Iterator[tuple[int, int, int]], extras: BitReader
) -> Iterator[Move]:
    while heads.bits_left:
        last, seat = divmod(heads.number(), len(SEATS))
        orders: list[Order] = []
        tile = 0
        for code, hop, amount in islice(rows, min(last, TURN_ACTIONS) + 1):
            verb, step, page, is_card = _CODES[code]
            tile = (tile + page + hop) % TILES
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
