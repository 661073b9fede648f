"""The player's total over the collection. As in the contest, each maze counts once."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from lusoria.games.maze.page.drafts import stored_json
from lusoria.games.maze.rules import Walk
from lusoria.ui.context import Context
from lusoria.ui.effects import Effect, Say, Store

_KEY = "scores"
FORGET = Store(_KEY, None)


class Score(NamedTuple):
    points: int
    steps: int


def stored_scores(context: Context) -> dict[str, Score]:
    """By maze name. Whatever is corrupt is left out."""
    stored = stored_json(context, _KEY)
    return {
        name: Score(*pair)
        for name, pair in (stored.items() if isinstance(stored, dict) else ())
        if isinstance(pair, list) and len(pair) == 2 and all(type(n) is int for n in pair)
    }


def banked(walk: Walk, context: Context) -> tuple[dict[str, Score], list[Effect]]:
    """The scores once `walk` has left its maze. A maze that merely shares a name earns nothing."""
    from lusoria.games.maze.collection import NAMES, load

    scores, name = stored_scores(context), walk.maze.name
    if name in scores or name not in NAMES or load(name) != walk.maze:
        return scores, []
    scores[name] = Score(walk.bag, walk.steps)
    news = Say(f"Your total over the collection is now {total(scores):,}.", shown=True)
    return scores, [Store(_KEY, json.dumps(scores)), news]


def total(scores: Mapping[str, Score]) -> int:
    return sum(score.points for score in scores.values())
