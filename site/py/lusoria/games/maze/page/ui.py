"""What the maze's page holds beside the walk, and what its view is given of the walk."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from lusoria.core.timeline import Timeline
from lusoria.games.maze.art.fog import Window
from lusoria.games.maze.art.visible import Layout, VisibleTiles
from lusoria.games.maze.game import MazeRecord
from lusoria.games.maze.model import Place
from lusoria.games.maze.notes import Notes
from lusoria.games.maze.rules import Move, Setup, Walk
from lusoria.ui.drafts import Draft as StoredDraft
from lusoria.ui.reaction import Reaction

if TYPE_CHECKING:
    from lusoria.games.maze.page.editor.draft import Draft

MazeTimeline = Timeline[Setup, Walk, Move]
TAKEN_OVER = "-"
"""In place of who was watched, once the player has carried that walk on."""
COUNTED = "counted"
EXPLORERS = {f"the {name} explorer": name for name in ("random", "starter", "best")}
"""Each bot's name, by what `watching` holds for it."""
TABS = {"collection": "Collection", "generate": "Generator", "draw": "Your own"}


class Par(NamedTuple):
    """The best route that the solver found from the start."""

    moves: tuple[Move, ...]
    steps: str
    exact: bool
    lower_bound: int


class Score(NamedTuple):
    points: int
    steps: int


class Ui(NamedTuple):
    layout: Layout
    view: str = "whole"
    heat: bool = False
    shows_route: bool = False
    watching: str = ""
    is_exploring: bool = False
    """Whether the explorer that is watched has more moves to come."""
    draft: "Draft | None" = None
    """Set while the editor is open."""
    opening: "Draft | None" = None
    """The draft for the Record that is being put on the table, so that it is not read again."""
    walked_draft: "Draft | None" = None
    """The draft as the editor last had it."""
    left: MazeRecord | None = None
    """The walk that was left for the editor."""
    par: Par | None = None
    par_failed: bool = False
    tab: str = "collection"
    busy: str = ""
    """What the worker is making."""
    settings: Mapping[str, str] = MappingProxyType({})
    """The generator's form, as it was last filled in."""
    scores: Mapping[str, Score] = MappingProxyType({})
    standing: str = ""
    """Once the walk has left a maze of the collection: `COUNTED`, or why it does not count."""
    drafts: Sequence[StoredDraft] = ()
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
        text = self.draft.now.text if self.draft.says_more_than_the_record else None
        return self.viewing._replace(editing=True, draft=text)


class Walker(NamedTuple):
    place: Place | None
    has_left: bool
    portals: tuple[tuple[Place, Place], ...]
    """From its tile to the far end of each portal there."""


class Sight(NamedTuple):
    slabs: tuple[VisibleTiles, ...] | Window
    """The whole maze, the fog beside it, or the fog alone."""
    walker: Walker
    hand: int
    bag: int
    within_reach: int
    steps: int
    tag: int | None
    can_collect: bool
    can_exit: bool
    outcome: str
    """How the walk ended, once it has."""
    at_end: bool


MazeReaction = Reaction[Setup, Walk, Move, Ui]
