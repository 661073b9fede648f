"""The player's challenge runs. The shell keeps each as a game, and says whether it counts."""

import re
from collections.abc import Iterator
from dataclasses import replace

from lusoria.games.rota import challenge
from lusoria.games.rota.challenge import GAMES_TO_WIN
from lusoria.games.rota.coach import RotaTimeline
from lusoria.games.rota.page.ui import ChallengeRecord, RotaReaction, unfinished
from lusoria.games.rota.state import Deal
from lusoria.ui.context import Context
from lusoria.ui.effects import Store

NO_HELP = "Undo and the coach are off during a challenge."
_BEST_KEY = "best-run"
_HASH_PREFIX = "hash/"
_HASH = re.compile(r"[0-9a-f]{64,2000}")
_STREAKS = {str(games): games for games in range(GAMES_TO_WIN + 1)}
_MOST_OFFERED = 3


def is_live(timeline: RotaTimeline) -> bool:
    return timeline.setup.mode == "challenge" and not timeline.end.ending


def is_untouched(timeline: RotaTimeline) -> bool:
    """Whether a run holds no more than the computer's opening move."""
    return is_live(timeline) and len(timeline.moves) <= (timeline.setup.start.turn == "c")


def hash_of(timeline: RotaTimeline) -> str | None:
    return challenge.certificate(timeline.record(), timeline.setup.names[0])


def score(reaction: RotaReaction) -> None:
    """Keep the best streak and the hash of a run that counts, or note why it does not."""
    timeline, stored = reaction.timeline, reaction.context.stored
    reaction.ui = replace(
        reaction.ui, uncounted="" if is_untouched(timeline) else reaction.uncounted
    )
    if reaction.ui.uncounted:
        return
    if timeline.end.games_won > _streak(stored(_BEST_KEY)):
        reaction.do(Store(_BEST_KEY, str(timeline.end.games_won)))
    if (earned := hash_of(timeline)) and stored(_hash_key(earned)) != earned:
        reaction.do(Store(_hash_key(earned), earned))


def overview(context: Context) -> ChallengeRecord:
    furthest_first = sorted(_own_runs(context), key=lambda run: -run[1])
    hashes = (context.stored(key) or "" for key in sorted(context.names(_HASH_PREFIX)))
    return ChallengeRecord(
        _streak(context.stored(_BEST_KEY)),
        tuple(furthest_first[:_MOST_OFFERED]),
        tuple(filter(_HASH.fullmatch, hashes)),
    )


def merge(key: str, mine: str | None, theirs: str) -> str | None:
    if key == _BEST_KEY and theirs in _STREAKS:
        return str(max(_streak(mine), _streak(theirs)))
    return theirs if _HASH.fullmatch(theirs) and key == _hash_key(theirs) else None


def _own_runs(context: Context) -> Iterator[tuple[str, int]]:
    for saved, record in unfinished(context):
        if record.setup.mode == "challenge" and not saved.uncounted:
            yield saved.key, sum(isinstance(step, Deal) for step in record.moves)


def _streak(text: str | None) -> int:
    return _STREAKS.get(text or "", 0)


def _hash_key(earned: str) -> str:
    return _HASH_PREFIX + earned[:16]
