"""What follows a change of the timeline: the computer's reply, and what is heard and said."""

from collections.abc import Iterator
from dataclasses import replace

from lusoria.core.rng import seeded
from lusoria.games.rota import challenge, coach, wording
from lusoria.games.rota.bots import OPPONENTS, any_best
from lusoria.games.rota.page import runs
from lusoria.games.rota.page.ui import (
    RotaReaction,
    Ui,
    is_between_games,
    is_computers_turn,
    is_match_open,
    is_persons_turn,
    moved_pieces,
    names,
    own_side,
)
from lusoria.games.rota.rules import OTHER, Move
from lusoria.games.rota.state import State
from lusoria.ui.effects import (
    After,
    Cancel,
    Cue,
    Play,
    Say,
    Seek,
)
from lusoria.ui.events import Changed

_REPLY = "reply"
_THINKING_SECONDS = 0.35
_BRISK_SECONDS = 0.18
_SECONDS_BETWEEN_GAMES = 1.0


def on_change(reaction: RotaReaction, change: Changed) -> None:
    timeline, was_played = reaction.timeline, change.cause == "play"
    reaction.ui = replace(
        reaction.ui,
        pieces=moved_pieces(reaction.ui.pieces, timeline.state.position),
        selected=0,
        carried=False,
        verdict=reaction.ui.verdict if was_played else "",
    )
    _schedule_reply(reaction)
    if was_played:
        reaction.ui = replace(reaction.ui, is_own=True)
        reaction.do(*_cues(reaction))
    if change.cause != "seek":
        _review(reaction)
        if timeline.setup.mode == "challenge":
            runs.score(reaction)
    if change.cause == "open" and runs.is_live(timeline) and not timeline.at_end:
        reaction.do(Seek(len(timeline.moves)))
    if change.cause != "open":
        place = "" if was_played else f"Move {timeline.cursor} of {len(timeline.moves)}. "
        reaction.do(Say(place + _announcement(timeline.state, reaction.ui)))


def _review(reaction: RotaReaction) -> None:
    timeline, retried = reaction.timeline, reaction.ui.retried
    is_over = timeline.end.ending and not is_match_open(timeline.end, reaction.ui)
    if is_over and timeline.setup.mode != "puzzle":
        reaction.ui = replace(reaction.ui, mistakes=coach.mistakes(timeline))
    else:
        reaction.ui = replace(
            reaction.ui, mistakes=() if retried is None else coach.mistake_at(timeline, retried)
        )


def _cues(reaction: RotaReaction) -> Iterator[Cue]:
    state, step = reaction.state, reaction.timeline.moves[-1]
    if isinstance(step, Move):
        yield Cue("slide" if step.origin else "tap")
    if state.ending in ("solved", "complete"):
        yield Cue("win")
    elif state.ending == "missed":
        yield Cue("bump")
    elif state.ending and state.winner:
        yield Cue("lose" if own_side(state, reaction.ui) == OTHER[state.winner] else "win")
    elif is_between_games(state):
        yield Cue("reward")


def _announcement(state: State, ui: Ui) -> str:
    called = names(state, ui)
    mover = called[OTHER[state.position.turn]]
    made = wording.move_made(mover, state.last) if state.last else "A fresh board."
    offer = wording.offer(state, called)
    survived = "Game survived." if is_between_games(state) else ""
    return f"{made} {wording.result(state, called) or offer or survived}".strip()


def _schedule_reply(reaction: RotaReaction) -> None:
    """Every change of the timeline replaces the timer, so no stale reply can arrive."""
    state = reaction.state
    if not reaction.timeline.at_end or state.ending or is_persons_turn(state):
        reaction.do(Cancel(_REPLY))
    elif is_between_games(state):
        reaction.do(After(_REPLY, _SECONDS_BETWEEN_GAMES))
    else:
        is_brisk = state.setup.mode == "challenge"
        reaction.do(After(_REPLY, _BRISK_SECONDS if is_brisk else _THINKING_SECONDS))


def reply(reaction: RotaReaction) -> None:
    """The computer's move, or in a challenge the next deal."""
    state, rng = reaction.state, seeded(reaction.context.seed, _REPLY)
    if is_between_games(state):
        reaction.do(Play(challenge.advance(state, rng, int(reaction.context.now))))
    elif is_computers_turn(state):
        opponent = any_best if state.setup.mode == "challenge" else OPPONENTS[state.setup.level]
        reaction.do(Play((opponent(state.position, rng),)))
