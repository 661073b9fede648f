"""Minesweeper for the Open box and the command line."""

from collections.abc import Iterator

from lusoria.core.errors import BadInput
from lusoria.core.reading import Candidate, Reading
from lusoria.core.record import Record
from lusoria.core.rng import Rng
from lusoria.core.source import Source
from lusoria.core.text import counted
from lusoria.core.timeline import Timeline
from lusoria.core.toolkit import Options, Report, Toolkit
from lusoria.games.mines import rules
from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.game import GAME, MinesRecord, cleared_percent, whole_percent
from lusoria.games.mines.options import OPTIONS, new_setup
from lusoria.games.mines.rules import Move, Setup, State

MinesTimeline = Timeline[Setup, State, Move]


class MinesToolkit(Toolkit[Setup, State, Move]):
    options = OPTIONS

    def new(self, options: Options, rng: Rng) -> MinesRecord:
        return Record(GAME.name, new_setup(options, rng))

    def candidates(self, source: Source, options: Options) -> Iterator[Candidate]:
        from lusoria.games.mines.formats.reading import candidates

        return candidates(source, options)

    def read_document(self, text: str, options: Options) -> Reading:
        from lusoria.games.mines.canvas import Canvas
        from lusoria.games.mines.formats.shared import given_board

        canvas = Canvas.from_text(text)
        canvas = canvas._replace(mines=given_board(options).mines or canvas.mines)
        canvas.check()
        doubts = ("The cells that were in doubt are taken as covered.",) if canvas.unsure else ()
        return Reading(canvas.record(), doubts, frozenset({"mines"}))

    def follow(self, name: str, rest: str) -> MinesRecord:
        from lusoria.games.mines import daily

        if name != "daily":
            return super().follow(name, rest)
        if not rest.strip("/"):
            raise BadInput("Name the day of a daily board, as in #daily/2026-12-25.")
        return daily.board(daily.date_from(rest.strip("/")))

    def show(self, timeline: MinesTimeline, notes: bytes = b"") -> Report:
        from lusoria.games.mines.formats.text import layout_rows, write_plain

        state, layout = timeline.state, timeline.end.layout
        start = state.start or timeline.end.start
        facts = {
            "width": state.setup.width,
            "height": state.setup.height,
            "mines": state.setup.mines,
            "no_guess": state.setup.no_guess,
            "logic": state.setup.logic or None,
            "rows": list(rules.rows(state)),
            "layout": None if layout is None else list(layout_rows(state.grid, layout)),
            "start": None if start is None else list(start),
            "bbbv": None if layout is None else rules.bbbv(state.grid, layout),
        }
        text = write_plain(state).rstrip()
        if state.status == "new" and state.start is not None:
            text += f"\nStart at {state.start}."
        return _joined(Report(text, facts), _timing(timeline, notes))

    def analyse(self, timeline: MinesTimeline, options: Options, notes: bytes = b"") -> Report:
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
        position = Report("\n".join(lines), facts)
        game = (part(timeline, notes) for part in (_timing, _review, _patterns))
        return _joined(position, *game)


def _timing(timeline: MinesTimeline, notes: bytes) -> Report:
    from lusoria.games.mines import score

    attempt = Attempt.unpack(notes)
    if not attempt.timed:
        return Report("", {})
    clicks = score.clicks_of(timeline, attempt)
    figures = score.score_of(timeline.end, len(timeline.moves), attempt).figures()
    lines = (
        ", ".join(f"{name} {figure}" for name, figure in figures.items()) + ".",
        "Clicks: {:,} left, {:,} right and {:,} chording.".format(*clicks),
    )
    facts = {"seconds": attempt.milliseconds / 1000, "clicks": clicks._asdict()}
    return Report("\n".join(lines), facts)


def _review(timeline: MinesTimeline, notes: bytes) -> Report:
    """Of a finished game only, so that no verdict gives away a cell."""
    from lusoria.games.mines import review

    if not timeline.end.is_over:
        return Report("", {})
    attempt = Attempt.unpack(notes)
    guesses = list(review.guesses(timeline.setup, timeline.moves))
    times = attempt.move_times(len(timeline.moves))
    lines = [
        f"Move {guess.cursor + 1:,}, at {guess.cell}: {review.kind_of(guess)}, with a risk of "
        f"{review.risk_text(guess)}; {guess.best_cell} was "
        + ("safe." if guess.avoidable else "the best guess.")
        for guess in guesses
    ]
    listed = [
        {
            "move": guess.cursor + 1,
            "seconds": times[guess.cursor] / 1000 if times else None,
            "cell": list(guess.cell),
            "kind": review.kind_of(guess),
            "probability": guess.probability,
            "exact": guess.exact,
            "fatal": guess.fatal,
            "best": list(guess.best_cell),
            "best_probability": guess.best_probability,
        }
        for guess in guesses
    ]
    verdict = [review.of_game(guesses, attempt.undone)] if timeline.moves else []
    return Report("\n".join((*lines, *verdict)), {"review": listed})


def _patterns(timeline: MinesTimeline, notes: bytes) -> Report:
    """Only what the player could see names a move, so an unfinished game gives nothing away."""
    from lusoria.games.mines.steps import by_name, longest, steps

    attempt = Attempt.unpack(notes)
    if not attempt.timed:
        return Report("", {})
    times = attempt.move_times(len(timeline.moves))
    made = list(steps(timeline.setup, timeline.moves, times)) if times else []
    kinds = [
        (name, len(group), sum(step.pause for step in group) / 1000)
        for name, group in by_name(made).items()
    ]
    lines = [f"Reasoning {name}: {counted(n, 'move')}, {time:.2f} s." for name, n, time in kinds]
    lines += (
        f"Paused {step.pause / 1000:.2f} s before move {step.cursor + 1:,}, at {step.cell}: "
        f"{step.name}."
        for step in longest(made)
    )
    listed = [{"name": name, "count": count, "seconds": time} for name, count, time in kinds]
    return Report("\n".join(lines), {"patterns": listed})


def _joined(*reports: Report) -> Report:
    facts = {key: fact for report in reports for key, fact in report.facts.items()}
    return Report("\n".join(report.text for report in reports if report.text), facts)


def _cell_odds(symbol: str, chance: float | None) -> str:
    return f"{symbol if chance is None else f'{whole_percent(chance)}%':>4}"


TOOLKIT = MinesToolkit()
