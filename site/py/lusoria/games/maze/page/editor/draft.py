"""A maze being edited: its sketch and text, what is wrong with it, and its history."""

from typing import NamedTuple

from lusoria.core.errors import BadInput, IllegalMove
from lusoria.games.maze.art.plan import Area
from lusoria.games.maze.art.sketch import Fault, Sketch, sketch_of
from lusoria.games.maze.model import Maze, Place
from lusoria.games.maze.page.editor import text_box
from lusoria.games.maze.page.editor.sheet import Sheet, blank_sheet, canvas_for, grown
from lusoria.ui import drafts

MOST_UNDOS = 100
_EMPTY = Sketch({}, frozenset())


class Version(NamedTuple):
    """One state of the drawing. Text with a `typo` is kept, beside the last sketch that it gave."""

    sketch: Sketch
    canvas: Area
    text: str = ""
    comments: str = ""
    typo: Fault | None = None
    typed_in: str = ""
    """The field that it was last typed into. A run of typing in one field is one undo."""


class Draft(NamedTuple):
    now: Version
    sheet: Sheet
    """Shows `now`, or the stroke that is being dragged."""
    past: tuple[Version, ...] = ()
    future: tuple[Version, ...] = ()
    tool: str = "dig"
    reward: int = 10
    anchor: Place | None = None
    """The first tile of a door or a portal, or the latest cell of a drag."""
    is_dragging: bool = False
    on_table: Sketch | None = None
    """The sketch whose maze the Record holds."""
    stored: drafts.Draft | None = None
    in_panel: "Draft | None" = None
    """An earlier draft that the panel still shows, since a long text is slow to lay out."""

    @property
    def sketch(self) -> Sketch:
        return self.sheet.survey.sketch

    @property
    def faults(self) -> tuple[Fault, ...]:
        return (self.now.typo,) if self.now.typo else self.sheet.survey.faults

    @property
    def fault_count(self) -> int:
        return 1 if self.now.typo else self.sheet.survey.fault_count

    @property
    def is_maze(self) -> bool:
        return self.sheet.survey.is_maze and not self.now.typo

    @property
    def says_more_than_the_record(self) -> bool:
        now = self.now
        return bool(now.sketch is not self.on_table or now.typo or now.comments or now.typed_in)

    def maze(self) -> Maze | None:
        """Unlike an edit, this costs as much as the maze is large."""
        return self.sketch.build()[0] if self.is_maze else None

    def dragged(self, sketch: Sketch, to: Place) -> "Draft":
        self._check_text_is_read()
        return self._replace(sheet=self.sheet.showing(sketch), anchor=to, is_dragging=True)

    def painted(self, sketch: Sketch) -> "Draft":
        now = self.now
        if sketch == now.sketch:
            return self.at_rest()
        self._check_text_is_read()
        has_more = len(sketch.tiles) > len(now.sketch.tiles)
        laid = sketch.tiles.keys() - now.sketch.tiles if has_more else ()
        sheet = self.sheet.showing(sketch, grown(now.canvas, laid))
        text = now.comments + sheet.drawing()
        version = Version(sketch, sheet.canvas, text, now.comments)
        return self._replace(sheet=sheet)._followed_by(version)

    def typed(self, text: str) -> "Draft":
        return self._typed_in("text", _read(text, self.now))

    def named(self, name: str) -> "Draft":
        """Only the name's line changes, so whatever else was typed stays as it is."""
        now, sketch = self.now, self.sketch._replace(name=name)
        if text_box.is_drawing(now.text):
            version = now._replace(sketch=sketch, text=text_box.with_name(now.text, name))
        else:
            version = self.painted(sketch).now
        return self._typed_in("name", version)

    def cleared(self) -> "Draft":
        return self._followed_by(_blank())

    def at_rest(self) -> "Draft":
        """With no stroke or join under way."""
        sheet = self.sheet.showing(self.now.sketch, self.now.canvas)
        return self._replace(sheet=sheet, anchor=None, is_dragging=False)

    def undone(self) -> "Draft":
        if self.is_dragging or not self.past:
            return self.at_rest()
        future = (self.now, *self.future)
        return self._replace(now=self.past[-1], past=self.past[:-1], future=future).at_rest()

    def redone(self) -> "Draft":
        if not self.future:
            return self
        return self._followed_by(self.future[0])._replace(future=self.future[1:])

    def _followed_by(self, version: Version) -> "Draft":
        past = (*self.past, self.now)[-MOST_UNDOS:]
        return self._replace(now=version, past=past, future=()).at_rest()

    def _typed_in(self, field: str, version: Version) -> "Draft":
        version = version._replace(typed_in=field)
        if self.now.typed_in == field and self.past:
            return self._replace(now=version, future=()).at_rest()
        return self._followed_by(version)

    def _check_text_is_read(self) -> None:
        if self.now.typo:
            raise IllegalMove(
                "Painting would replace the typed drawing, which has a fault. Mend it, or Undo."
            )


def draft_of_maze(maze: Maze) -> Draft:
    sketch = sketch_of(maze)
    if sketch is None:
        raise BadInput(text_box.NOT_FLAT)
    sheet = blank_sheet(canvas_for(sketch)).showing(sketch)
    now = Version(sketch, sheet.canvas, sheet.drawing())
    return Draft(now, sheet, on_table=sketch)


def draft_of_text(text: str) -> Draft:
    now = _read(text, _blank())
    return Draft(now, blank_sheet(now.canvas).showing(now.sketch))


def _blank() -> Version:
    return Version(_EMPTY, canvas_for(_EMPTY))


def _read(text: str, before: Version) -> Version:
    try:
        sketch, comments = text_box.read(text)
        return Version(sketch, canvas_for(sketch), text, comments, typed_in="text")
    except BadInput as error:
        return before._replace(text=text, typo=Fault(str(error).removesuffix(".")), typed_in="text")
