"""Who made each seat's moves. A result belongs to them, whoever holds the seat now."""

from itertools import groupby, islice

from lusoria.core.text import counted
from lusoria.games.resk.game import verdict
from lusoria.games.resk.page.ui import ReskTimeline, Spell, Ui
from lusoria.games.resk.state import PERSON, SEATS, standings, title

_PLACES = {2: "second", 3: "third", 4: "fourth"}
_HOLDERS_NAMED = 3


def spells_after(timeline: ReskTimeline, ui: Ui, kept: int) -> tuple[Spell, ...]:
    """`ui.spells`, once the present holders have made every move after the first `kept`."""
    spells = [spell for spell in ui.spells if spell.cursor < kept]
    last = dict(enumerate(timeline.setup.names)) | {spell.seat: spell.holder for spell in spells}
    for cursor, (seat, _) in enumerate(timeline.moves[kept:], kept):
        if last[seat] != ui.holders[seat]:
            last[seat] = ui.holders[seat]
            spells.append(Spell(cursor, seat, ui.holders[seat]))
    return tuple(spells)


def own_seat(timeline: ReskTimeline, ui: Ui) -> int | None:
    """The seat whose result is the viewer's: they alone played it, and no person another."""
    if ui.company:
        return ui.company.seat
    played = {seat: _spells_of(timeline, ui, seat) for seat in timeline.end.order}
    match [spells for spells in played.values() if any(s.holder == PERSON for s in spells)]:
        case [[Spell(cursor, seat, _)]] if cursor >= ui.own_from:
            return seat
    return None


def result(timeline: ReskTimeline, ui: Ui) -> str:
    """How the game stands or has ended, with the viewer's own part in it."""
    state, seat = timeline.state, own_seat(timeline, ui)
    names = ui.company.names if ui.company else {}
    stands = verdict(state, lambda each: names.get(each) or title(each)) + "."
    if seat is None:
        return stands
    placed = standings(state)
    [own] = (row for row in placed if row.seat == seat)
    if own.fell_in_round is not None:
        return f"You were eliminated in round {own.fell_in_round}. {stands}"
    if not state.is_decided or sum(row.place == 1 for row in placed) > 1 == own.place:
        return stands
    if own.place == 1:
        return f"You win with {counted(own.tiles, 'tile')}!"
    return f"{stands} You came {_PLACES[own.place]}, with {own.tiles}."


def captions(timeline: ReskTimeline, ui: Ui) -> list[str]:
    """For each seat, those who have played it, and who is to play on."""
    if ui.company:
        people = ui.company.names
        named = [people.get(seat, name) for seat, name in enumerate(timeline.setup.names)]
        return ["you" if seat == ui.company.seat else name for seat, name in enumerate(named)]
    played = [_spells_of(timeline, ui, seat) for seat in SEATS]
    if not timeline.state.over:
        for seat in timeline.state.survivors:
            played[seat].append(Spell(len(timeline.moves), seat, ui.holders[seat]))
    is_alone = sum(any(spell.holder == PERSON for spell in spells) for spells in played) == 1

    def caption(spells: list[Spell]) -> str:
        holders = (next(run) for holder, run in groupby(spells, lambda s: s.holder) if holder)
        names = [
            "you" if holder == PERSON and is_alone and cursor >= ui.own_from else holder
            for cursor, _, holder in holders
        ]
        return ", then ".join(names) if len(names) <= _HOLDERS_NAMED else "several"

    return list(map(caption, played))


def _spells_of(timeline: ReskTimeline, ui: Ui, seat: int) -> list[Spell]:
    """The setup's name comes first, if it moved before another took the seat."""
    moves = timeline.moves
    later = [spell for spell in ui.spells if spell.seat == seat]
    before = enumerate(islice(moves, later[0].cursor if later else None))
    first = next((cursor for cursor, move in before if move.seat == seat), None)
    return later if first is None else [Spell(first, seat, timeline.setup.names[seat]), *later]
