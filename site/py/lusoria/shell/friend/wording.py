"""A match in words: who is in it, the score, and a name that tells it from any other."""

from lusoria.shell.friend.match import Held

_STONES = (
    "Agate", "Amber", "Basalt", "Beryl", "Bronze", "Chalk", "Copper", "Coral", "Flint", "Garnet",
    "Granite", "Ivory", "Jade", "Jasper", "Marble", "Onyx", "Opal", "Pearl", "Quartz", "Silver",
    "Slate", "Topaz", "Umber",
)  # fmt: skip
_BEASTS = (
    "Badger", "Bear", "Crane", "Dolphin", "Dove", "Eagle", "Falcon", "Fox", "Hare", "Heron", "Ibex",
    "Ibis", "Lark", "Lion", "Lynx", "Otter", "Owl", "Panther", "Raven", "Stag", "Stork", "Swan",
    "Tiger", "Wolf", "Wren",
)  # fmt: skip
_NUMBERS = 97


def nickname(series: int) -> str:
    """The same on every device, and through every rematch.

    >>> nickname(1), nickname(2)
    ('Amber Bear 2', 'Basalt Crane 3')
    """
    stone, beast = _STONES[series % len(_STONES)], _BEASTS[series % len(_BEASTS)]
    return f"{stone} {beast} {series % _NUMBERS + 1}"


def name_of(held: Held, seat: int) -> str:
    return held.names[seat] or held.game.seat_names[seat]


def others(held: Held) -> str:
    """Everyone but this device's player."""
    seats = [seat for seat in held.people if seat != held.seat]
    if len(seats) == 1:
        return held.names[seats[0]] or "your friend"
    *first, last = (name_of(held, seat) for seat in seats)
    return f"{', '.join(first)} and {last}"


def addressee(held: Held) -> str:
    """Who needs the link next."""
    is_one_of_several = held.up in held.names and len(held.people) > 2
    return name_of(held, held.up) if held.up is not None and is_one_of_several else others(held)


def score(held: Held) -> str:
    """Nothing, until a game of the series is over."""
    _, wins, played = held.score()
    by_seat = sorted(zip(held.people, wins, strict=True), key=lambda pair: pair[0] != held.seat)
    counts = (f"{'You' if seat == held.seat else name_of(held, seat)} {n}" for seat, n in by_seat)
    rest = f" after {played} games" if played > max(sum(wins), 1) else ""
    return f"Score: {', '.join(counts)}{rest}." if played else ""
