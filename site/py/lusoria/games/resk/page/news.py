"""What follows a change of the timeline: the bots' reply, and what is seen, heard and said."""

from dataclasses import replace

from lusoria.core.text import counted
from lusoria.games.resk.game import GAME
from lusoria.games.resk.page import credit, seats, story, tips
from lusoria.games.resk.page.ui import Aim, ReskReaction, ReskTimeline
from lusoria.games.resk.state import SEATS, title
from lusoria.ui.effects import Autoplay, Cue, Say
from lusoria.ui.events import Changed

_LARGEST_ANIMATED_FOR_BOTS = 12


def on_change(reaction: ReskReaction, change: Changed) -> None:
    ui, timeline = reaction.ui, reaction.timeline
    if change.cause == "open":
        if seats.bots_start_on_open(timeline, ui.holders):
            seats.start_bots(reaction, seats.usual_mode(timeline.setup))
        return
    kept = change.before if change.cause == "play" else ui.highlights.length
    reaction.ui = replace(
        ui,
        highlights=story.highlights(ui.highlights, timeline, kept),
        spells=credit.spells_after(timeline, ui, kept),
        own_from=min(ui.own_from, kept),
        is_live=bool(ui.persons(timeline.end.order)),
    )
    if timeline.end.over and ui.persons(timeline.end.order):
        tips.learn(reaction, *tips.LESSONS)
    if change.cause == "play":
        _show_play(reaction, change.before)
        if not _announce_news(reaction, change.before):
            reaction.do(Say(_latest(timeline, change.before)))
        if not reaction.state.turn_actions:
            reaction.ui = replace(reaction.ui, aim=Aim())
    if change.cause == "play" or ui.bots == "idle":
        seats.start_bots(reaction, "stepping" if ui.bots == "stepping" else "working")


def on_seek(reaction: ReskReaction, before: int) -> None:
    ui, timeline, state = reaction.ui, reaction.timeline, reaction.state
    is_up = ui.is_persons_turn(state)
    reaction.ui = replace(reaction.ui, aim=Aim(None if is_up else ui.aim.tile))
    if ui.bots == "stepping" and not timeline.at_end:
        seats.stop_bots(reaction)
    elif ui.bots == "rushing" and not timeline.at_end:
        reaction.ui = replace(reaction.ui, bots="working")
    _show_play(reaction, before)
    if _announce_news(reaction, before):
        return
    if timeline.at_end and is_up and not state.turn_actions:
        told = [entry.text for entry in story.recent(timeline)[: len(state.survivors) - 1]]
        up = f"{title(state.seat)}’s turn, with {counted(state.pool, 'troop')} to commit."
        reaction.do(Say(" ".join((*told[::-1], up))))


def _show_play(reaction: ReskReaction, before: int) -> None:
    """Animate the last few moves, if the cursor has just stepped over them, and sound live ones."""
    ui, timeline, state = reaction.ui, reaction.timeline, reaction.state
    is_step = 0 < timeline.cursor - before <= len(SEATS)
    is_small = state.size <= _LARGEST_ANIMATED_FOR_BOTS or ui.persons(state.order)
    fresh = dict(story.strikes(timeline, before)) if is_step and is_small else {}
    since = state.turn - len(SEATS) if fresh else state.turn
    running = {tile: strike for tile, strike in ui.strikes.items() if since <= strike.turn}
    is_live = ui.is_live and is_step
    strikes = running | fresh if is_step else {}
    reaction.ui = replace(ui, strikes=strikes, is_live=is_live and not timeline.at_end)
    if not is_live:
        return
    if state.is_decided and not timeline.state_at(before).is_decided:
        own, winners = credit.own_seat(timeline, ui), GAME.winners(state)
        has_won = own in winners if own is not None else ui.persons(winners)
        reaction.do(Cue("win" if has_won else "lose"))
    elif any(strike.is_fight for strike in fresh.values()):
        reaction.do(Cue("hit"))
    else:
        reaction.do(Cue("step" if fresh else "tap"))


def _announce_news(reaction: ReskReaction, before: int) -> bool:
    """Tell of the eliminations or the result that the cursor has come to, if there are any."""
    ui, state, cursor = reaction.ui, reaction.state, reaction.timeline.cursor
    fallen = [seat for at, seat in ui.highlights.falls if before < at <= cursor]
    is_out = bool(ui.persons(fallen)) and not ui.persons(state.survivors)
    if is_out or (fallen and ui.stop_when_decided and state.is_decided):
        reaction.do(Autoplay(False), Say(credit.result(reaction.timeline, ui)))
    elif state.over:
        reaction.do(Say(credit.result(reaction.timeline, ui)))
    elif fallen and cursor - before <= len(state.order):
        names = story.listed([title(seat) for seat in fallen])
        reaction.do(Say(f"{names} {'are' if fallen[1:] else 'is'} eliminated.", shown=True))
    else:
        return False
    return True


def _latest(timeline: ReskTimeline, before: int) -> str:
    """What the move just played did, for a screen reader."""
    state = timeline.state
    if told := story.since(timeline, before):
        return told[0].text
    return f"{counted(len(state.queue), 'order')} queued, {state.pool} in the pool."
