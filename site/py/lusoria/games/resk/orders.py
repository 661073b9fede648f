"""The five orders, and a move: a run of them from one seat."""

from typing import NamedTuple

from lusoria.core.errors import BadInput, quote

COMMIT, MOVE, CONNECT, INSURGENCY, DISCONNECT = VERBS = (
    "commit",
    "move",
    "connect",
    "insurgency",
    "disconnect",
)
CARD_PRICES = {CONNECT: 1, INSURGENCY: 4, DISCONNECT: 4}
_ARGUMENTS = {
    COMMIT: ("tile", "amount"),
    MOVE: ("from", "to", "amount"),
    CONNECT: ("tile", "tile"),
    INSURGENCY: ("tile",),
    DISCONNECT: ("tile",),
}
_NUMBER_BITS = 63

Order = tuple[str, int, int, int]
"""Verb, tile, target and amount. An order that names one tile has it as its target too, and a
card has the amount 1. It is a plain tuple because a game holds tens of thousands."""

Answer = list[tuple[str | int, ...]]
"""A turn as a bot gives it: orders such as `("commit", 0, 25)`."""


class Move(NamedTuple):
    """Orders within one turn: a bot's whole turn, a person's gesture or one request."""

    seat: int
    orders: tuple[Order, ...]


def commit(tile: int, amount: int) -> Order:
    return COMMIT, tile, tile, amount


def move(source: int, target: int, amount: int) -> Order:
    return MOVE, source, target, amount


def connect(one: int, other: int) -> Order:
    return CONNECT, one, other, 1


def insurgency(tile: int) -> Order:
    return INSURGENCY, tile, tile, 1


def disconnect(tile: int) -> Order:
    return DISCONNECT, tile, tile, 1


def as_given(order: Order) -> tuple[str | int, ...]:
    """The verb and only the numbers that it takes, as bots and the log give them."""
    verb, tile, target, amount = order
    if verb == MOVE:
        return order
    if verb == COMMIT:
        return verb, tile, amount
    return (verb, tile, target) if verb == CONNECT else (verb, tile)


def spell(order: Order) -> str:
    """
    >>> spell(move(0, 1, 24)), spell(insurgency(7))
    ('move 0 1 24', 'insurgency 7')
    """
    return " ".join(map(str, as_given(order)))


def read_order(given: object) -> Order:
    """An order from the log's words, as one string or as a verb and numbers. Raises `BadInput`.

    >>> read_order("commit 0 25") == read_order(("commit", 0, 25)) == commit(0, 25)
    True
    """
    parts = list(map(_number_or_word, given.split(maxsplit=4))) if isinstance(given, str) else given
    match parts:
        case ["move", tile, target, amount]:
            verb = MOVE
        case ["commit", tile, amount]:
            verb, target = COMMIT, tile
        case ["connect", tile, target]:
            verb, amount = CONNECT, 1
        case ["insurgency" | "disconnect" as card, tile]:
            verb, target, amount = INSURGENCY if card == INSURGENCY else DISCONNECT, tile, 1
        case _:
            raise _unreadable(given, parts)
    if not type(tile) is type(target) is type(amount) is int:
        raise _unreadable(given, parts)
    if (abs(tile) | abs(target) | abs(amount)) >> _NUMBER_BITS:
        raise BadInput(f"This {verb} order holds a number that is far too large.")
    return verb, tile, target, amount


def _number_or_word(word: str) -> int | str:
    digits = word.removeprefix("-")
    return int(word) if digits.isascii() and digits.isdigit() and len(digits) < 30 else word


def _unreadable(given: object, parts: object) -> BadInput:
    verb = parts[0] if isinstance(parts, list | tuple) and parts else None
    if isinstance(verb, str) and verb in _ARGUMENTS:
        shape = " ".join(name.upper() for name in _ARGUMENTS[verb])
        return BadInput(f"{quote(given)} is not “{verb} {shape}” with whole numbers.")
    return BadInput(f"{quote(given)} is not an order: the verbs are {', '.join(VERBS)}.")
