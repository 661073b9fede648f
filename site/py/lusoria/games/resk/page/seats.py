"""Who holds each seat, how the address keeps that, and setting the bots to work."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from lusoria.core.errors import BadInput, quote
from lusoria.games.resk.bots import BOTS
from lusoria.games.resk.page.ui import NOBODY, Aim, BotsMode, ReskReaction, ReskTimeline, Spell, Ui
from lusoria.games.resk.state import COLOURS, PERSON, SEATS, Setup, State, title
from lusoria.ui.effects import After, Append, Ask, Autoplay, Cancel, Play, Say, Seek, Show

JOB = "bots"
"""The name of the worker's job, and of the timer between stepped turns."""
PLAYING = (PERSON, "soldier", "turtle", "soldier")
_STAND_IN = "soldier"
_FEW_ROUNDS = 32
_HOLDERS = (PERSON, NOBODY, *BOTS)
_STOP = "stop"
_SPELL = re.compile(r",([0-9]{1,6}):([0-3]):([a-z]{1,20})")


def to_notes(ui: Ui) -> bytes:
    spells = (":".join(map(str, spell)) for spell in ui.spells)
    return ",".join((*ui.holders, *[_STOP] * ui.stop_when_decided, *spells)).encode()


def from_notes(notes: bytes, timeline: ReskTimeline) -> Ui | None:
    text = notes.decode("latin-1")
    words = text.split(",", 8)
    if len(words) < len(SEATS):
        return None
    holders = tuple(word if word in _HOLDERS else NOBODY for word in words[: len(SEATS)])
    spells = (Spell(int(at), int(seat), holder) for at, seat, holder in _SPELL.findall(text))
    made = tuple(s for s in spells if s.cursor < len(timeline.moves) and s.holder in _HOLDERS)
    return Ui(holders, _STOP in words[len(SEATS) :], made)


def first_holders(timeline: ReskTimeline, is_match: bool) -> tuple[str, ...]:
    """The holders of a game that came without notes."""
    setup = timeline.setup
    if not is_match and (timeline.moves or setup.position):
        return tuple(name if name in BOTS else NOBODY for name in setup.names)
    names = setup.names if any(setup.names) else PLAYING
    return tuple(
        NOBODY if seat not in setup.order else name if name in BOTS else PERSON
        for seat, name in enumerate(names)
    )


def is_bot_awaited(ui: Ui, end: State) -> bool:
    """Whether the game goes on with a built-in bot's turn."""
    is_stopped = end.over or (ui.stop_when_decided and end.is_decided)
    return not is_stopped and ui.holders[end.seat] in BOTS


def usual_mode(setup: Setup) -> BotsMode:
    """Bots run ahead only in a game of their own, since a person may want theirs back."""
    return "working" if any(setup.names) and PERSON not in setup.names else "stepping"


def bots_start_on_open(timeline: ReskTimeline, holders: tuple[str, ...]) -> bool:
    """Whether bots may play in a game just opened, where that cannot move the position shown."""
    setup = timeline.setup
    return setup.position is None and (
        not timeline.moves or (holders == setup.names and not timeline.at_end)
    )


def seated(ui: Ui, names: Mapping[str, str]) -> tuple[str, ...]:
    """The holders, once each seat that `names` has, by its colour, is given to that name."""
    return tuple(
        holder if names.get(colour, holder) == holder else read_holder(names[colour])
        for colour, holder in zip(COLOURS, ui.holders, strict=True)
    )


def take(reaction: ReskReaction, seat: int) -> None:
    """Seat a person, and a bot wherever nobody would answer them."""
    holders = reaction.ui.holders
    empty = {COLOURS[each]: _STAND_IN for each in reaction.state.order if holders[each] == NOBODY}
    hand_over(reaction, empty | {COLOURS[seat]: PERSON})


def hand_over(reaction: ReskReaction, names: Mapping[str, str]) -> None:
    """Change the holders. No move is lost: a bot starts from the last one."""
    ui, timeline = reaction.ui, reaction.timeline
    holders = seated(ui, names)
    given = [seat for seat in timeline.state.order if holders[seat] != ui.holders[seat]]
    reaction.do(Show(""))
    if not given:
        return
    reaction.ui = replace(reaction.ui, holders=holders, aim=Aim())
    changes = (
        f"{title(seat)} is now played by {'a person' if holder == PERSON else holder}."
        for seat, holder in enumerate(holders)
        if seat in given
    )
    reaction.do(Say(" ".join(changes)))
    taken = reaction.ui.persons(given)
    if ui.persons(given) and not taken and is_bot_awaited(reaction.ui, timeline.end):
        reaction.do(Seek(len(timeline.moves)))
        start_bots(reaction, "stepping")
        return
    start_bots(reaction, usual_mode(timeline.setup))
    if taken and not timeline.at_end:
        later = range(timeline.cursor, len(timeline.moves))
        turn = next((at for at in later if timeline.moves[at].seat in taken), later.stop)
        reaction.do(Autoplay(False), Seek(turn))


def start_bots(reaction: ReskReaction, mode: BotsMode) -> None:
    """Drop what the bots were doing, and let them go on from the last move if one is up."""
    ui, timeline = reaction.ui, reaction.timeline
    end, setup = timeline.end, timeline.setup
    stop_bots(reaction)
    if not is_bot_awaited(ui, end):
        return
    from lusoria.games.resk import driver

    if ui.persons(end.survivors):
        # Three turns take less than a frame, and far less than waking the worker.
        reaction.do(Append(driver.replies(end, setup.seed, ui.holders)))
    elif mode == "stepping":
        reaction.ui = replace(reaction.ui, bots=mode)
        reaction.do(After(JOB, _turn_seconds(end)))
        return
    else:
        played = len(timeline.moves)
        job = partial(driver.play_on, setup, played, end, ui.holders, ui.stop_when_decided)
        reaction.ui = replace(reaction.ui, bots=mode)
        reaction.do(Ask(JOB, job, lasting=True))
    if timeline.at_end:
        reaction.do(Autoplay(True))


def stop_bots(reaction: ReskReaction) -> None:
    if reaction.ui.bots != "idle":
        reaction.ui = replace(reaction.ui, bots="idle")
        reaction.do(Cancel(JOB))


def step_bots(reaction: ReskReaction) -> None:
    """The timer is up: play one bot's turn unless a dialog hides it, or set the bots going."""
    from lusoria.games.resk.driver import replies

    ui, setup = reaction.ui, reaction.timeline.setup
    if ui.bots != "stepping":
        start_bots(reaction, usual_mode(setup))
    elif not reaction.timeline.at_end:
        stop_bots(reaction)
    elif reaction.dialog:
        start_bots(reaction, "stepping")
    else:
        reaction.do(Play(replies(reaction.state, setup.seed, ui.holders, most=1)))


def read_holder(name: str) -> str:
    if name != PERSON and name not in BOTS:
        raise BadInput(f"A seat goes to a person or to a built-in bot, not to {quote(name)}.")
    return name


def _turn_seconds(state: State) -> float:
    """Slow enough to step in before a short game is over."""
    return 0.75 if state.rounds <= _FEW_ROUNDS else 0.125
