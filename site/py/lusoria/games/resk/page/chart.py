"""Territory over time."""

from functools import lru_cache

from lusoria.games.resk.page.board import OWNER_CLASSES
from lusoria.games.resk.state import State, title
from lusoria.ui.markup import Markup, el, join

_LEFT, _TOP, _WIDTH, _HEIGHT = 28, 8, 262, 104
_ROUND_SCALES = (16, 32, 64, 128)
_TILE_SCALES = (50, 100, 200, 400)


def chart(state: State, marked_round: int | None = None) -> Markup:
    """Each seat's tiles after every round up to `state`, with a rule at `marked_round`."""
    rounds = _scale(_ROUND_SCALES, state.round - 1, state.rounds)
    now = ", ".join(f"{title(seat)} {state.tile_counts[seat]}" for seat in state.order)
    return el(
        "svg",
        _plot(state.history, state.round, rounds, len(state.owners), state.order),
        None
        if marked_round is None
        else el("path", class_="resk-chart-now", d=f"M{_x(marked_round, rounds)} {_TOP}v{_HEIGHT}"),
        class_="resk-chart",
        viewBox="0 0 300 130",
        role="img",
        aria_label=f"Tiles by round. Latest: {now}.",
    )


# A seek moves only the rule.
@lru_cache(maxsize=1)
def _plot(
    history: tuple[tuple[int, ...], ...], now: int, rounds: int, land: int, seats: tuple[int, ...]
) -> Markup:
    first = now - len(history)
    tiles = _scale(_TILE_SCALES, max(map(max, history), default=0), land)

    def y(count: int) -> int:
        return _TOP + _HEIGHT - _HEIGHT * count // tiles

    def line(seat: int) -> Markup:
        corners = (f"{_x(at, rounds)},{y(held[seat])}" for at, held in enumerate(history, first))
        return el("polyline", class_=OWNER_CLASSES[seat], points=" ".join(corners))

    levels = (0, max(tiles // 50, 1) * 25, tiles)
    grid = "".join(f"M{_LEFT} {y(level)}h{_WIDTH}" for level in levels)
    return join(
        el("path", class_="resk-chart-grid", d=grid),
        (el("text", level, x=_LEFT - 4, y=y(level) + 3, text_anchor="end") for level in levels),
        (
            el("text", number, x=_x(number, rounds), y=_TOP + _HEIGHT + 13, text_anchor="middle")
            for number in range(0, rounds + 1, max(rounds // 4, 1))
        ),
        map(line, seats),
    )


def _x(round_number: int, rounds: int) -> float:
    return round(_LEFT + _WIDTH * min(round_number, rounds) / rounds, 1)


def _scale(scales: tuple[int, ...], reached: int, limit: int) -> int:
    """Where an axis ends: at the first scale that holds `reached`, and never past `limit`."""
    return next((scale for scale in scales if reached <= scale < limit), limit)
