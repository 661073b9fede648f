"""Resk for the Open box and the command line."""

from collections.abc import Iterator
from functools import partial

from lusoria.core.reading import Candidate, Likeness, Reading
from lusoria.core.record import Record
from lusoria.core.rng import Rng
from lusoria.core.seated import BY_LINK, IDENTITIES
from lusoria.core.source import Source
from lusoria.core.timeline import Timeline
from lusoria.core.toolkit import Options, Report, Toolkit
from lusoria.games.resk.combat import needed
from lusoria.games.resk.formats import log
from lusoria.games.resk.game import GAME
from lusoria.games.resk.grid import bridges
from lusoria.games.resk.options import OPTIONS, new_setup
from lusoria.games.resk.orders import Move, spell
from lusoria.games.resk.state import (
    COLOURS,
    PERSON,
    SEEDS,
    Setup,
    State,
    standings,
    title,
)

_LETTERS = "RBGYn."


class ReskToolkit(Toolkit[Setup, State, Move]):
    options = (*OPTIONS, BY_LINK)

    def new(self, options: Options, rng: Rng) -> Record[Setup, Move]:
        if options.get(BY_LINK.name):
            people = [PERSON] * GAME.most_people
            setup = new_setup({"players": "2", **options}, people, rng.below(SEEDS))
            return GAME.invitation(setup, rng.below(IDENTITIES))
        return Record(GAME.name, new_setup(options, (), rng.below(SEEDS)))

    def candidates(self, source: Source, options: Options) -> Iterator[Candidate]:
        if log.is_log(source):
            read = partial(_reading, source, options)
            yield Candidate(GAME.name, "a Resk log", Likeness.TYPICAL, read)

    def show(self, timeline: Timeline[Setup, State, Move], notes: bytes = b"") -> Report:
        state, names = timeline.state, timeline.setup.names
        letters = "".join(_LETTERS[owner] for owner in state.owners)
        size = state.size
        starts = range(0, size * size, size)
        rows = [letters[at : at + size] for at in starts]
        placed = standings(state)
        table = (
            f"{row.place}. {title(row.seat):<6} {row.tiles:>3} tiles {row.troops:>9,} troops "
            f"{row.cash:>5,} cash  {_printable(names[row.seat])}"
            + (f" (out in round {row.fell_in_round})" if row.fell_in_round else "")
            for row in placed
        )
        facts = {
            "size": size,
            "rounds": state.rounds,
            "round": state.round,
            "order": [COLOURS[seat] for seat in state.order],
            "to_move": None if state.over else COLOURS[state.seat],
            "pool": state.pool,
            "actions": state.actions,
            "failed_attacks": "free" if state.free_attacks else "costly",
            "standings": [
                {
                    "colour": COLOURS[row.seat],
                    "name": names[row.seat],
                    "place": row.place,
                    "tiles": row.tiles,
                    "troops": row.troops,
                    "cash": row.cash,
                    "eliminated_in_round": row.fell_in_round,
                }
                for row in placed
            ],
            "rows": rows,
            "troops": [list(state.troops[at : at + size]) for at in starts],
            "bridges": [list(bridge) for bridge in bridges(state.links, state.cut)],
            "cut": sorted(state.cut),
        }
        drawing = (" ".join(row) for row in rows)
        return Report("\n".join((GAME.summary(state), *drawing, *map(str.rstrip, table))), facts)

    def analyse(
        self, timeline: Timeline[Setup, State, Move], options: Options, notes: bytes = b""
    ) -> Report:
        """Which tiles the seat that is up can take in one attack, and what `best` would do."""
        from lusoria.games.resk.driver import suggestion

        state = timeline.state
        if state.over:
            facts: dict[str, object] = {"to_move": None, "takeable": [], "best": []}
            return Report(f"{GAME.summary(state)}.", facts)
        takeable = {
            target
            for tile in state.territory(state.seat)
            for target in state.links[tile]
            if state.owners[target] != state.seat
            and state.spare(tile) >= needed(state.troops[target])
        }
        best = [spell(order) for order in suggestion(state, timeline.setup.seed).orders]
        facts = {"to_move": COLOURS[state.seat], "takeable": sorted(takeable), "best": best}
        heading = f"{title(state.seat)} is up. Tiles one attack can take: {len(takeable)}."
        return Report("\n".join((heading, "The best bot would play:", *best)), facts)


def _reading(source: Source, options: Options) -> Reading:
    reading = Reading(log.read(source, options), used=frozenset(each.name for each in OPTIONS))
    is_stated = "failed-attacks" in options or log.states_rules(source)
    if is_stated or not reading.record.setup.free_attacks:
        return reading
    assumed = "This log does not say what failed attacks cost: they are free, as in the original."
    return reading._replace(assumptions=(assumed,), corrections={"failed-attacks": "free"})


def _printable(name: str) -> str:
    return "".join(filter(str.isprintable, name))


TOOLKIT = ReskToolkit()
