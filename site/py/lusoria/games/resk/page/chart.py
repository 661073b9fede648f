"""Territory over time."""

from lusoria.games.resk.grid import TILES
from lusoria.games.resk.page.board import OWNER_CLASSES
from lusoria.games.resk.state import LAST_ROUND, State, title
from lusoria.ui.markup import Markup, el

_LEFT, _TOP, _WIDTH, _HEIGHT = 28, 8, 262, 104
_ROUND_SCALES = (16, 32, 64, 128, LAST_ROUND)
_TILE_SCALES = (50, 100, 200, 400, TILES)


def chart(state: State, marked_round: int | None = None) -> Markup:
    """Each seat's tiles after every round up to `state`, with a rule at `marked_round`."""
    history = state.history
    first = state.round - len(history)
    rounds = next(scale for scale in _ROUND_SCALES if scale >= state.round - 1)
    most = max(map(max, history), default=0)
    tiles = next(scale for scale in _TILE_SCALES if scale >= most)

    def x(round_number: int) -> float:
        return round(_LEFT + _WIDTH * min(round_number, rounds) / rounds, 1)

    def y(count: int) -> int:
        return _TOP + _HEIGHT - _HEIGHT * count // tiles

    def line(seat: int) -> Markup:
        counts = [counts[seat] for counts in history]
        corners = (
            f"{x(first + at)},{y(count)}"
            for at, count in enumerate(counts)
            if counts[max(at - 1, 0) : at + 2] != [count] * 3
        )
        return el("polyline", class_=OWNER_CLASSES[seat], points=" ".join(corners))

    levels = (0, tiles // 50 * 25, tiles)
    grid = "".join(f"M{_LEFT} {y(level)}h{_WIDTH}" for level in levels)
    now = ", ".join(f"{title(seat)} {state.tile_counts[seat]}" for seat in state.order)
    return el(
        "svg",
        el("path", class_="resk-chart-grid", d=grid),
        (el("text", level, x=_LEFT - 4, y=y(level) + 3, text_anchor="end") for level in levels),
        (
            el("text", number, x=x(number), y=_TOP + _HEIGHT + 13, text_anchor="middle")
            for number in range(0, rounds + 1, rounds // 4)
        ),
        map(line, state.order),
        None
        if marked_round is None
        else el("path", class_="resk-chart-now", d=f"M{x(marked_round)} {_TOP}v{_HEIGHT}"),
        class_="resk-chart",
        viewBox="0 0 300 130",
        role="img",
        aria_label=f"Tiles by round. Latest: {now}.",
    )
