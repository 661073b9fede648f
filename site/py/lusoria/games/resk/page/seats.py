"""Who holds each seat, how the address keeps that, and setting the bots to work."""

from collections.abc import Mapping, Sequence
from functools import partial

from lusoria.core.errors import BadInput, quote
from lusoria.core.record import Record
from lusoria.core.text import whole_number
from lusoria.games.resk.bots import BOTS
from lusoria.games.resk.game import GAME
from lusoria.games.resk.orders import Move
from lusoria.games.resk.page.ui import NOBODY, PERSON, Aim, ReskReaction, ReskTimeline, Ui
from lusoria.games.resk.state import (
    COLOURS,
    LARGEST_SEED,
    SEATS,
    SEEDS,
    Setup,
    shuffled_order,
    title,
)
from lusoria.ui.effects import Append, Ask, Autoplay, Cancel, Play, Say, Seek, Show

JOB = "bots"
PLAYING = (PERSON, "starter", "turtle", "starter")
WATCHING = ("raider", "turtle", "raider", "starter")
_HOLDERS = (PERSON, NOBODY, *BOTS)
_STOP = "stop"


def to_notes(ui: Ui) -> bytes:
    return ",".join((*ui.holders, *[_STOP] * ui.stop_when_decided)).encode()


def from_notes(notes: bytes) -> Ui | None:
    words = notes.decode("latin-1").split(",", 8)
    if len(words) < len(SEATS):
        return None
    holders = tuple(word if word in _HOLDERS else NOBODY for word in words[: len(SEATS)])
    return Ui(holders, _STOP in words[len(SEATS) :])


def first_holders(timeline: ReskTimeline) -> tuple[str, ...]:
    """The holders of a game that came without notes."""
    names = timeline.setup.names
    if timeline.moves or timeline.setup.position:
        return tuple(name if name in BOTS else NOBODY for name in names)
    return tuple(name if name in BOTS else PERSON for name in names) if any(names) else PLAYING


def captions(setup: Setup, holders: Sequence[str]) -> list[str]:
    """What to call each seat's holder."""
    you = "you" if holders.count(PERSON) == 1 else PERSON
    return [
        you if holder == PERSON else holder or name
        for holder, name in zip(holders, setup.names, strict=True)
    ]


def new_game(
    holders: tuple[str, ...], seed: int, free_attacks: bool = False
) -> Record[Setup, Move]:
    return Record(GAME.name, Setup(shuffled_order(seed), free_attacks, holders, seed))


def opening_seed(holders: Sequence[str], chance: int) -> int:
    """A seed under which a person opens, if one plays."""
    seed = chance % SEEDS
    while PERSON in holders and holders[shuffled_order(seed)[0]] != PERSON:
        seed += 1
    return seed


def from_form(fields: Mapping[str, str], chance: int) -> Record[Setup, Move]:
    holders = tuple(_holder(fields.get(colour, "")) for colour in COLOURS)
    typed = fields.get("seed", "").strip()
    seed = whole_number(typed, "A seed", most=LARGEST_SEED) if typed else chance % SEEDS
    return new_game(holders, seed, bool(fields.get("free")))


def hand_over(reaction: ReskReaction, names: Mapping[str, str]) -> None:
    """Give each seat that `names` has, by its colour, to a person or a bot."""
    ui, timeline = reaction.ui, reaction.timeline
    wanted = {seat: names.get(COLOURS[seat], ui.holders[seat]) for seat in SEATS}
    given = {seat: _holder(name) for seat, name in wanted.items() if name != ui.holders[seat]}
    reaction.do(Show(""))
    if not given:
        return
    reaction.set(holders=tuple(given.get(seat, ui.holders[seat]) for seat in SEATS), aim=Aim())
    changes = (
        f"{title(seat)} is now played by {'a person' if holder == PERSON else holder}."
        for seat, holder in given.items()
    )
    reaction.do(Say(" ".join(changes)))
    if ui.is_persons_turn(timeline.state) and timeline.state.seat in given and not timeline.at_end:
        reaction.do(Play(()))
        return
    wake_bots(reaction)
    taken = {seat for seat, holder in given.items() if holder == PERSON}
    if taken and not timeline.at_end:
        later = range(timeline.cursor, len(timeline.moves))
        turn = next((at for at in later if timeline.moves[at].seat in taken), later.stop)
        reaction.do(Autoplay(False), Seek(turn))


def wake_bots(reaction: ReskReaction) -> None:
    """Drop what the bots were doing, and let them go on from the last move if one is up."""
    ui, timeline = reaction.ui, reaction.timeline
    end, setup = timeline.end, timeline.setup
    if ui.is_working:
        reaction.set(is_working=False)
        reaction.do(Cancel(JOB))
    if end.over or ui.holders[end.seat] not in BOTS or (ui.stop_when_decided and end.is_decided):
        return
    from lusoria.games.resk import driver

    if any(ui.holders[seat] == PERSON for seat in end.survivors):
        # Three turns take less than a frame, and far less than waking the worker.
        reaction.do(Append(driver.replies(end, setup.seed, ui.holders)))
    else:
        played = len(timeline.moves)
        job = partial(driver.play_on, setup, played, end, ui.holders, ui.stop_when_decided)
        reaction.set(is_working=True)
        reaction.do(Ask(JOB, job, lasting=True))
    if timeline.at_end:
        reaction.do(Autoplay(True))


def _holder(name: str) -> str:
    if name != PERSON and name not in BOTS:
        raise BadInput(f"A seat goes to a person or to a built-in bot, not to {quote(name)}.")
    return name
