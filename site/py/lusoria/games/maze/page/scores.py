"""The player's total over the collection: the best walk of each maze that was begun here."""

import json
from collections.abc import Mapping
from dataclasses import replace

from lusoria.core.text import counted, stored_json
from lusoria.games.maze.page.ui import COUNTED, MazeReaction, Score
from lusoria.ui.context import Context
from lusoria.ui.effects import Say, Show, Store

NOT_COUNTED = "Not counted in your total."
_KEY = "scores"


def stored(context: Context) -> dict[str, Score]:
    return _read(context.stored(_KEY))


def bank(reaction: MazeReaction) -> None:
    """Count the walk that has just left its maze. One that merely shares a name earns nothing."""
    from lusoria.games.maze.collection import includes

    walk, scores = reaction.state, stored(reaction.context)
    if not includes(walk.maze):
        return
    if reason := _why_not(reaction):
        reaction.ui = replace(reaction.ui, score_status=reason)
        reaction.do(Say(f"{NOT_COUNTED} {reason}"))
        return
    best = _best(scores, {walk.maze.name: Score(walk.bag, walk.steps)})
    reaction.ui = replace(reaction.ui, scores=best, score_status=COUNTED)
    points, steps = best[walk.maze.name]
    news = f"Your best here is still {counted(points, 'point')} in {counted(steps, 'step')}."
    if best != scores:
        reaction.do(Store(_KEY, json.dumps(best)))
        news = f"Your best walk here. Total: {total(best):,}."
    reaction.do(Say(news, shown=True))


def _why_not(reaction: MazeReaction) -> str:
    """A walk that has counted may be undone and bettered, since a maze only has one score."""
    if reaction.ui.watching:
        return "It began as one to watch."
    if reaction.timeline.setup.progress is not None:
        return "It began from a shared position."
    return "" if reaction.ui.score_status == COUNTED else reaction.context.uncounted()


def merged(key: str, mine: str | None, theirs: str) -> str | None:
    """The better walk of each maze, for a backup."""
    from lusoria.games.maze.collection import LISTED

    possible = {
        name: score
        for name, score in _read(theirs).items()
        if name in LISTED and 0 <= score.points <= LISTED[name].reward and score.steps >= 0
    }
    if key != _KEY or not possible:
        return None
    best = _best(_read(mine), possible)
    return mine if best == _read(mine) else json.dumps(best)


def _best(scores: Mapping[str, Score], others: Mapping[str, Score]) -> dict[str, Score]:
    """Most points, then fewest steps."""
    better = {
        name: max(scores.get(name, other), other, key=lambda score: (score.points, -score.steps))
        for name, other in others.items()
    }
    return {**scores, **better}


def _read(text: str | None) -> dict[str, Score]:
    """By maze name. Whatever is corrupt is left out."""
    kept = stored_json(text)
    return {
        name: Score(*pair)
        for name, pair in (kept.items() if isinstance(kept, dict) else ())
        if isinstance(pair, list) and len(pair) == 2 and all(type(n) is int for n in pair)
    }


def forget(reaction: MazeReaction) -> None:
    reaction.ui = replace(reaction.ui, scores={})
    reaction.do(Store(_KEY, None), Show("new"), Say("Total forgotten.", shown=True))


def total(scores: Mapping[str, Score]) -> int:
    return sum(score.points for score in scores.values())
