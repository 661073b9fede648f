"""Teaching a first game: one tip at a time, each when it can be tried."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from lusoria.core.text import counted
from lusoria.games.resk import rules
from lusoria.games.resk.combat import needed
from lusoria.games.resk.orders import COMMIT, MOVE, Order
from lusoria.games.resk.page.story import holder_name
from lusoria.games.resk.page.ui import Aim, ReskReaction, Ui
from lusoria.games.resk.state import EMPTY, State
from lusoria.ui.context import Context
from lusoria.ui.effects import Store

ATTACK, BULK = "attack", "bulk"
LESSONS = frozenset({MOVE, COMMIT, ATTACK, BULK})
_KEY = "learnt"


class Tip(NamedTuple):
    text: str
    tiles: tuple[int, ...] = ()
    """What to point at on the map."""


def unlearnt(context: Context) -> frozenset[str]:
    return LESSONS.difference((context.stored(_KEY) or "").split())


def learn(reaction: ReskReaction, *lessons: str) -> None:
    """Retire these tips for good."""
    if not reaction.ui.unlearnt.isdisjoint(lessons):
        left = (reaction.ui.unlearnt & unlearnt(reaction.context)).difference(lessons)
        reaction.ui = replace(reaction.ui, unlearnt=left)
        reaction.do(Store(_KEY, " ".join(sorted(LESSONS - left))))


def lessons_in(state: State, order: Order) -> tuple[str, ...]:
    """What a player has learnt who gives `order` by hand."""
    verb, _, target, _ = order
    is_attack = verb == MOVE and state.owners[target] not in (state.seat, EMPTY)
    return (verb, ATTACK) if is_attack else (verb,)


def tip(state: State, ui: Ui) -> Tip | None:
    """What to tell a person who is up and has nothing chosen."""
    if not (ui.unlearnt and ui.is_persons_turn(state) and state.round and ui.aim == Aim()):
        return None
    if ui.awaits_hand_over(state):
        return None
    return next(_tips(state, ui.unlearnt), None)


def _tips(state: State, lessons: frozenset[str]) -> Iterator[Tip]:
    """Every tip that can be tried now, the most pressing first."""
    owners, troops, _ = rules.resolve(state)
    mine = sorted(state.territory(state.seat), key=state.spare, reverse=True)
    wins = [
        (tile, target)
        for tile in mine
        for target in state.links[tile]
        if owners[target] != state.seat != state.owners[target]
        and state.spare(tile) > needed(troops[target])
    ]
    for tile, target in wins:
        if ATTACK in lessons and owners[target] != EMPTY:
            yield Tip(
                f"Attack by moving in: choose your {troops[tile]:,}, then the "
                f"{holder_name(owners[target])} {troops[target]:,}. Four beat three.",
                (tile, target),
            )
    is_first_turn = COMMIT in lessons and state.round == 1
    for tile, target in wins:
        if (MOVE in lessons or is_first_turn) and not state.queue:
            yield Tip(
                f"Move to win land: choose your {troops[tile]:,} troops, then a tile next to them.",
                (tile,),
            )
        elif is_first_turn:
            yield Tip("That tile will be yours. Now move the rest to this one.", (tile, target))
    if BULK in lessons and wins and state.round > 1 and not state.queue:
        yield Tip("Each tile earns a troop a turn. To spread fast, press Attack, then End turn.")
    if COMMIT in lessons:
        front = (t for t in mine if any(state.owners[n] != state.seat for n in state.links[t]))
        yield Tip(
            f"Commit your pool of {counted(state.pool, 'new troop')}: choose a tile of yours. "
            "An empty pool ends the turn.",
            (next(front, mine[0]),),
        )
    borders = (t for t in mine if any(owners[n] not in (state.seat, EMPTY) for n in state.links[t]))
    if ATTACK in lessons and (border := next(borders, None)) is not None:
        yield Tip(
            "An attack needs four troops for every three defenders. Commit to your border.",
            (border,),
        )
