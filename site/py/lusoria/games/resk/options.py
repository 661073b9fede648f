"""The settings of a new game, as the command line and the arena give them."""

from collections.abc import Sequence

from lusoria.core.errors import BadInput, quote
from lusoria.core.rng import Rng
from lusoria.core.toolkit import Option, Options
from lusoria.games.resk.state import NAME_LENGTH, SEATS, SEEDS, Setup, shuffled_order

FAILED_ATTACKS = {"costly": False, "free": True}
"""The names of the two rules, and the `free_attacks` of each."""
OPTIONS = (
    Option(
        "failed-attacks",
        "Resk: whether a failed attack costs troops (the default) or is free, as in the original.",
        tuple(FAILED_ATTACKS),
    ),
)


def new_setup(options: Options, names: Sequence[str], rng: Rng) -> Setup:
    seed = rng.below(SEEDS)
    seated = tuple(names[seat][:NAME_LENGTH] if seat < len(names) else "" for seat in SEATS)
    return Setup(shuffled_order(seed), bool(free_attacks(options)), seated, seed)


def free_attacks(options: Options) -> bool | None:
    """None where `options` do not say."""
    rule = options.get("failed-attacks")
    if rule is not None and rule not in FAILED_ATTACKS:
        raise BadInput(f"Failed attacks are costly or free, not {quote(rule)}.")
    return None if rule is None else FAILED_ATTACKS[rule]
