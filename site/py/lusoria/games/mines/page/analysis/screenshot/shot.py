"""A screenshot on the analysis board, and how far its reading has got."""

from typing import NamedTuple

from lusoria.core.pictures import Pixels
from lusoria.games.mines.canvas import Canvas
from lusoria.games.mines.screenshot.sighting import Box, Sighting


class Shot(NamedTuple):
    pixels: Pixels
    address: str
    progress: float | None = 0.0
    """None once the reading is over."""
    sighting: Sighting | None = None
    corners: tuple[tuple[float, float], ...] | None = None
    """Those that the player has marked, in pixels, while they are marking."""
    size: tuple[int, int] = (9, 9)
    """The columns and rows between the corners."""

    def sighting_of(self, canvas: Canvas) -> Sighting | None:
        """An undo or a change of size can leave another board on the table."""
        return self.sighting if self.sighting and self.sighting.canvas.size == canvas.size else None

    @property
    def marked_box(self) -> Box | None:
        if len(self.corners or ()) < 2:
            return None
        (left, right), (top, bottom) = map(sorted, zip(*self.corners or (), strict=True))
        return left, top, right, bottom
