"""The maze's leaderboard, and each walker's progress."""

from weakref import WeakKeyDictionary

from lusoria.core.text import counted
from lusoria.games.maze.art import layers, shapes
from lusoria.games.maze.art.visible import Layout
from lusoria.games.maze.rules import Walk
from lusoria.native.server.maze.service import MazeRank, MazeService
from lusoria.native.server.pages import frame
from lusoria.native.server.players import Name
from lusoria.native.server.runs import StoredRun
from lusoria.ui.markup import NOTHING, Content, Markup, el, join
from lusoria.ui.widgets import meter

_MOST_WALKERS = 48
_MOST_TILES_DRAWN = 2500
_LOOKOUTS: WeakKeyDictionary[StoredRun[Walk], Layout] = WeakKeyDictionary()
_DRAWN: WeakKeyDictionary[StoredRun[Walk], tuple[Walk, Markup]] = WeakKeyDictionary()


def leaderboard(service: MazeService, most: int) -> Markup:
    standings = service.standings()
    rows = [
        (row.place, _who(service, row), f"{row.player.best:,}", el("b", f"{row.player.score:,}"))
        for row in standings[:most]
    ]
    return frame.leaderboard("maze", ("Best", "Points"), rows, len(standings) - most, service.gate)


def walkers(service: MazeService) -> Markup:
    """A card for each player who is in a maze, or else for the maze they last left."""
    latest = sorted(service.standings(), key=lambda row: -row.player.acted)[:_MOST_WALKERS]
    cards = [
        _walker(service, row.name, run)
        for row in sorted(latest, key=lambda row: row.name.id)
        if (run := service.latest_run(row.player))
    ]
    return frame.cards(cards, "Walkers appear here as they enter a maze.")


def _who(service: MazeService, standing: MazeRank) -> Markup:
    player = standing.player
    doing: Content = el("span", counted(standing.mazes, "maze"))
    if player.run is not None:
        run = service.run_of(player)
        doing = _explored(run.state), el("span", run.title)
    egg = frame.badge("egg", "Found the Easter egg") if player.egg else None
    calls = el("span", counted(player.calls, "call"))
    return join(frame.named(standing.name), egg, el("small", calls, doing))


def _explored(walk: Walk) -> Markup:
    visited = sum(len(chunk) - chunk.count(0) for chunk in walk.visit_chunks)
    return frame.progress(
        visited, walk.maze.size, f"{visited:,} of {counted(walk.maze.size, 'tile')}"
    )


def _walker(service: MazeService, name: Name, run: StoredRun[Walk]) -> Markup:
    walk, is_shown = run.state, service.is_revealed or not run.is_secret
    drawn: Content
    if is_shown and walk.maze.size <= _MOST_TILES_DRAWN:
        drawn = frame.picture(_drawn(run), f"What has been seen of {run.title}.", "walk")
    else:
        reason = "Too large to draw live." if is_shown else "The host keeps this layout secret."
        drawn = el("p", reason, class_="live-picture live-walk live-veil")
    about = f"{name.text} in {run.title}"
    return el(
        "section",
        el("div", el("h2", frame.named(name)), class_="live-head"),
        el(
            "div",
            el("span", run.title, class_="muted"),
            frame.replay_link(run.id, about) if walk.has_left and is_shown else None,
            class_="live-head live-under",
        ),
        drawn,
        _explored(walk),
        el(
            "div",
            meter("Steps", f"{walk.steps:,}"),
            meter("Hand", f"{walk.hand:,}"),
            meter("Bag", f"{walk.bag:,} of {walk.maze.total_reward:,}"),
            class_="live-readout",
        ),
        class_="card",
        id=f"walker-{name.id}",
    )


def _drawn(run: StoredRun[Walk]) -> Markup:
    """The walk in fog, as the maze's own page draws it."""
    walk = run.state
    if run in _DRAWN and _DRAWN[run][0] is walk:
        return _DRAWN[run][1]
    if run not in _LOOKOUTS:
        _LOOKOUTS[run] = Layout(walk.maze)
    plan, spots = _LOOKOUTS[run].plan, _LOOKOUTS[run].visible(walk, fog=True).spots
    cuts, contents = [spot.cut for spot in spots], [spot.contents for spot in spots]
    marks = shapes.marks(contents, heat=False)
    drawn = shapes.rim(cuts), shapes.floor(cuts), NOTHING, marks, shapes.portals(cuts)
    walker = layers.walker(0, layers.Walker((plan.places[walk.tile],), has_left=walk.has_left))
    slab = layers.stone(plan.columns, plan.rows, [[layer] for layer in drawn], walker)
    size = f"--cols:{plan.columns + 1};--rows:{plan.rows + 1}"
    _DRAWN[run] = walk, el("div", slab, class_="board maze-board", style=size)
    return _DRAWN[run][1]
