"""What the maze's page holds beside the walk, and the part of it that the address keeps."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from lusoria.core.errors import BadInput
from lusoria.core.packing import BitReader, BitWriter
from lusoria.core.timeline import Timeline
from lusoria.games.maze.model import clean_name
from lusoria.games.maze.page.scores import Score
from lusoria.games.maze.page.sight import Lookout
from lusoria.games.maze.rules import Move, Setup, Walk
from lusoria.ui.effects import Effect

if TYPE_CHECKING:
    from lusoria.games.maze.page.editor.draft import Draft

MazeTimeline = Timeline[Setup, Walk, Move]
TAKEN_OVER = "-"
"""In place of who was watched, once the player has carried that walk on."""
TABS = {"collection": "Collection", "generate": "Generator", "draw": "Your own"}
VIEWS = {"whole": "Whole maze", "fog": "Fog", "both": "Both"}


class Par(NamedTuple):
    """The best route that the solver found from the start."""

    moves: tuple[Move, ...]
    steps: str
    exact: bool
    lower_bound: int


class Notes(NamedTuple):
    """What a link keeps of the page."""

    view: str = "whole"
    heat: bool = False
    shows_route: bool = False
    watching: str = ""
    """Who makes the moves, where it is not the player."""
    editing: bool = False
    draft: str | None = None
    """The editor's text, while it says more than the Record's maze does."""

    def packed(self) -> bytes:
        if self == Notes():
            return b""
        out = BitWriter()
        out.choice(self.view, tuple(VIEWS))
        for flag in self.heat, self.shows_route, self.editing, self.draft is not None:
            out.flag(flag)
        out.text(self.watching)
        out.text(self.draft or "")
        return out.finish()


def read_notes(data: bytes) -> Notes:
    """Notes that make no sense are dropped, since the maze and the walk stand without them."""
    reader = BitReader(data)
    try:
        view = reader.choice(tuple(VIEWS))
        heat, shows_route, editing, has_draft = (reader.flag() for _ in range(4))
        watching, draft = clean_name(reader.text()), reader.text()
    except BadInput:
        return Notes()
    return Notes(view, heat, shows_route, watching, editing, draft if has_draft else None)


class Ui(NamedTuple):
    lookout: Lookout
    view: str = "whole"
    heat: bool = False
    shows_route: bool = False
    watching: str = ""
    draft: "Draft | None" = None
    """Set while the editor is open."""
    par: Par | None = None
    par_failed: bool = False
    dialog: str = ""
    tab: str = "collection"
    busy: str = ""
    """What the worker is making."""
    settings: Mapping[str, str] = MappingProxyType({})
    """The generator's form, as it was last sent."""
    scores: Mapping[str, Score] = MappingProxyType({})
    drafts: tuple[str, ...] = ()
    """Those in storage, as the dialog lists them."""
    upright: bool = False

    @property
    def fog(self) -> bool:
        return self.view != "whole"

    @property
    def viewing(self) -> Notes:
        """The way of looking, which carries over from one maze to the next."""
        return Notes(self.view, self.heat)

    @property
    def notes(self) -> Notes:
        if self.draft is None:
            return Notes(self.view, self.heat, self.shows_route, self.watching)
        now = self.draft.now
        return self.viewing._replace(editing=True, draft=None if now.maze else now.text)


Update = tuple[Ui, Sequence[Effect]]
