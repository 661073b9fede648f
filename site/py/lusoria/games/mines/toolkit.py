"""Minesweeper for the Open box and the command line."""

from lusoria.core.record import Record
from lusoria.core.rng import Rng
from lusoria.core.source import Source
from lusoria.core.timeline import Timeline
from lusoria.core.toolkit import Options, Report, Toolkit
from lusoria.games.mines import rules
from lusoria.games.mines.game import GAME, MinesRecord, cleared_percent, whole_percent
from lusoria.games.mines.options import OPTIONS, new_setup
from lusoria.games.mines.rules import Move, Setup, State


class MinesToolkit(Toolkit[Setup, State, Move]):
    options = OPTIONS

    def new(self, options: Options, rng: Rng) -> MinesRecord:
        return Record(GAME.name, new_setup(options, rng))

    def read(self, source: Source, options: Options) -> MinesRecord | None:
        from lusoria.games.mines import formats

        return formats.read(source)

    def show(self, timeline: Timeline[Setup, State, Move]) -> Report:
        from lusoria.games.mines.formats.text import layout_rows, write_plain

        state, layout = timeline.state, timeline.end.layout
        start = state.start or timeline.end.start
        facts = {
            "width": state.setup.width,
            "height": state.setup.height,
            "mines": state.setup.mines,
            "no_guess": state.setup.no_guess,
            "rows": list(rules.rows(state)),
            "layout": None if layout is None else list(layout_rows(state.grid, layout)),
            "start": None if start is None else list(start),
            "bbbv": None if layout is None else rules.bbbv(state.grid, layout),
        }
        text = write_plain(state).rstrip()
        if state.status == "new" and state.start is not None:
            text += f"\nStart at {state.start}."
        return Report(text, facts)

    def analyse(self, timeline: Timeline[Setup, State, Move], options: Options) -> Report:
        from lusoria.games.mines.solver.guess import best_cell
        from lusoria.games.mines.solver.odds import odds

        state = timeline.state
        rows, mines = rules.clue_rows(state), state.setup.mines
        found = odds(rows, mines)
        lines = [
            " ".join(map(_cell_odds, row, chances))
            for row, chances in zip(rows, found.probabilities, strict=True)
        ]
        if not found.exact:
            lines.append("These odds are approximate: the position is past the work limit.")
        if state.status == "new" and state.start is not None:
            best = state.start
            lines.append(f"Best: {best}, the marked start cell.")
        elif cleared_percent(state) < 100:
            best = best_cell(rows, mines)
            chance = found.probabilities[best[1]][best[0]] or 0.0
            lines.append(f"Best: {best}, " + (f"{chance:.1%} a mine." if chance else "safe."))
        else:
            best = None
            lines.append("No safe cell is left to open.")
        facts = {
            "probabilities": [list(row) for row in found.probabilities],
            "best": None if best is None else list(best),
            "exact": found.exact,
        }
        return Report("\n".join(lines), facts)


def _cell_odds(symbol: str, chance: float | None) -> str:
    return f"{symbol if chance is None else f'{whole_percent(chance)}%':>4}"


TOOLKIT = MinesToolkit()
