"""What the player may see. Nothing in it depends on a covered mine until the game is over."""

from typing import NamedTuple

from lusoria.core.game import Status
from lusoria.games.mines import rules
from lusoria.games.mines.grid import Cell, Cells
from lusoria.games.mines.page.score import Score, score_of
from lusoria.games.mines.page.ui import MinesTimeline, Ui
from lusoria.games.mines.rules import Setup


class Sight(NamedTuple):
    settings: Setup
    """The size and the rules, without the mines."""
    status: Status
    cursor: int
    rows: tuple[str, ...]
    mines_left: int
    is_laid: bool
    analysis_only: bool
    start: Cell | None
    """The cell to mark, on a board that is laid and untouched."""
    exploded: Cells
    flags: Cells
    last_move: Cell | None
    score: Score | None
    """Once the last move has ended the game, wherever the cursor is."""


def observe(timeline: MinesTimeline, ui: Ui) -> Sight:
    state, end, setup = timeline.state, timeline.end, timeline.setup
    has_score = end.is_over and bool(timeline.moves)
    last = timeline.moves[timeline.cursor - 1] if timeline.cursor else None
    return Sight(
        setup.blank,
        state.status,
        timeline.cursor,
        ("#" * setup.width,) * setup.height if ui.paused else rules.rows(state),
        0 if state.status == "won" else setup.mines - state.flags.bit_count(),
        is_laid=state.layout is not None,
        analysis_only=bool(setup.clues),
        start=state.start if state.status == "new" else None,
        exploded=state.opened & (state.layout or 0) if state.status == "lost" else 0,
        flags=state.flags,
        last_move=(last.x, last.y) if last else None,
        score=score_of(end, len(timeline.moves), ui.attempt) if has_score else None,
    )
