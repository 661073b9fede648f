"""The player's total over the collection. As in the contest, each maze counts once."""

import json
from collections.abc import Mapping

from lusoria.core.text import stored_json
from lusoria.games.maze.page.ui import MazeReaction, Score
from lusoria.ui.context import Context
from lusoria.ui.effects import Say, Show, Store

_KEY = "scores"


def stored(context: Context) -> dict[str, Score]:
    """By maze name. Whatever is corrupt is left out."""
    kept = stored_json(context.stored(_KEY))
    return {
        name: Score(*pair)
        for name, pair in (kept.items() if isinstance(kept, dict) else ())
        if isinstance(pair, list) and len(pair) == 2 and all(type(n) is int for n in pair)
    }


def bank(reaction: MazeReaction) -> None:
    """Count the walk that has just left its maze. One that merely shares a name earns nothing."""
    from lusoria.games.maze.collection import includes

    walk, scores = reaction.state, stored(reaction.context)
    name = walk.maze.name
    if name not in scores and includes(walk.maze):
        scores[name] = Score(walk.bag, walk.steps)
        news = Say(f"Your total over the collection is now {total(scores):,}.", shown=True)
        reaction.do(Store(_KEY, json.dumps(scores)), news)
    reaction.set(scores=scores)


def forget(reaction: MazeReaction) -> None:
    reaction.set(scores={})
    reaction.do(Store(_KEY, None), Show("new"), Say("Total forgotten.", shown=True))


def total(scores: Mapping[str, Score]) -> int:
    return sum(score.points for score in scores.values())
