"""What the maze's page holds beside the walk, and what its view is given of the walk."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from lusoria.core.timeline import Timeline
from lusoria.games.maze.art.fog import Window
from lusoria.games.maze.art.layers import Walker
from lusoria.games.maze.art.visible import Layout, VisibleTiles
from lusoria.games.maze.model import Place
from lusoria.games.maze.notes import Notes
from lusoria.games.maze.rules import Move, Setup, Walk
from lusoria.ui.drafts import Draft
from lusoria.ui.reaction import Reaction

MazeTimeline = Timeline[Setup, Walk, Move]
TAKEN_OVER = "-"
"""In place of who was watched, once the player has carried that walk on."""
COUNTED = "counted"
EXPLORERS = {f"the {name} explorer": name for name in ("random", "starter", "best")}
"""Each bot's name, by what `watching` holds for it."""
TABS = {"plain": "Plain", "collection": "Treasure", "draw": "Your own"}
STEP_KEYS = {
    key: direction
    for keys in (("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"), "wdsa")
    for direction, key in enumerate(keys)
}
PLAIN_KEYS = (*STEP_KEYS, "n")
KEYS = (*PLAIN_KEYS, *"cetfh")


class Action(StrEnum):
    """What is done in this walk."""

    COLLECT = "collect"
    EXIT = "exit"
    EXIT_ANYWAY = "exit-anyway"
    COLLECT_AND_EXIT = "collect-and-exit"
    TAG = "tag"
    PORTAL = "portal"
    VIEW = "view"
    HEAT = "heat"
    ROUTE = "route"
    FIND_PAR = "find-par"


class Choice(StrEnum):
    """What leads to another walk, or to another screen."""

    TAB = "tab"
    PLAIN = "plain"
    NEXT = "next"
    SEARCH = "search"
    PRINT = "worksheet"
    PICK = "pick"
    FORGET = "forget"
    SETTING = "setting"
    GENERATE = "generate"
    RESTART = "restart"
    WATCH_ROUTE = "watch-route"
    EXPLORE = "explore"
    EDIT = "edit"
    OPEN_DRAFT = "open-draft"


class Par(NamedTuple):
    """The best route that the solver found from the start."""

    moves: tuple[Move, ...]
    steps: str
    exact: bool
    lower_bound: int


class Score(NamedTuple):
    points: int
    steps: int


@dataclass(frozen=True)
class Ui:
    layout: Layout
    view: str = "whole"
    heat: bool = False
    shows_route: bool = False
    watching: str = ""
    is_exploring: bool = False
    """Whether the explorer that is watched has more moves to come."""
    par: Par | None = None
    par_failed: bool = False
    tab: str = "plain"
    busy: str = ""
    """What the worker is making."""
    settings: Mapping[str, str] = field(default_factory=dict)
    """The dialog's forms, as they were last filled in."""
    scores: Mapping[str, Score] = field(default_factory=dict)
    score_status: str = ""
    """Once the walk has left a maze of the collection: `COUNTED`, or why it does not count."""
    drafts: Sequence[Draft] = ()
    """Those in storage, as the dialog lists them."""
    upright: bool = False
    stride: Walker = field(default_factory=Walker)
    """What the walker walked at the last change."""
    seconds: float = 0.0
    running_since: float | None = None
    """When `seconds` was last brought up to date, if the clock is running."""

    @property
    def is_plain(self) -> bool:
        return self.layout.outline is not None and not (self.fog or self.heat)

    @property
    def fog(self) -> bool:
        return self.view != "whole"

    @property
    def viewing(self) -> Notes:
        """The way of looking, which carries over from one maze to the next. A split does not."""
        return Notes("fog" if self.view == "fog" else "whole", self.heat)

    @property
    def notes(self) -> Notes:
        return Notes(
            self.view, self.heat, self.shows_route, self.watching, seconds=int(self.seconds)
        )


class Sight(NamedTuple):
    slabs: tuple[VisibleTiles, ...]
    """The whole maze, with or without the fog before it."""
    window: Window | None
    """The fog alone, in place of `slabs`."""
    walker: Walker
    portals: tuple[tuple[Place, Place], ...]
    """From the walker's tile to the far end of each portal there."""
    thread: tuple[Place, ...]
    """In a plain maze, the line that the player has drawn."""
    hand: int
    bag: int
    within_reach: int
    steps: int
    tag: int | None
    can_collect: bool
    can_exit: bool
    ending: str
    """How the walk ended, once it has."""
    at_end: bool


MazeReaction = Reaction[Setup, Walk, Move, Ui]
