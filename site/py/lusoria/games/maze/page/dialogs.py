"""The rules, and the dialogs: another maze, a tag, and two questions before something is lost."""

from collections.abc import Sequence
from enum import StrEnum
from functools import partial

from lusoria.core.text import counted
from lusoria.games.maze.art import shapes
from lusoria.games.maze.art.plan import WALL
from lusoria.games.maze.formats.drawing import glance_at
from lusoria.games.maze.generator import ALGORITHMS, Settings
from lusoria.games.maze.generator.algorithms import Grid
from lusoria.games.maze.generator.plain import LEVELS, SIZES
from lusoria.games.maze.model import Tile
from lusoria.games.maze.page import scores
from lusoria.games.maze.page.ui import TABS, Action, Choice, Sight, Ui
from lusoria.ui import icons, widgets
from lusoria.ui.actions import Common
from lusoria.ui.drafts import Draft
from lusoria.ui.markup import Markup, el, join
from lusoria.ui.view import Dialog
from lusoria.ui.widgets import button, field, form, key_list, row


def rules() -> Markup:
    def sign(tile: Tile) -> Markup:
        return shapes.marks([shapes.Contents((0, 0), tile)], heat=False)

    stud = shapes.portals([shapes.Cut((0, 0), (WALL, 1, WALL, WALL))])
    legend = (
        (shapes.WALKER, "You. Tap a tile to walk there."),
        (sign(Tile(10)), "A reward. Step on it and it goes into your hand."),
        (sign(Tile(collects=True)), "A collection point. Collect moves your hand into your bag."),
        (sign(Tile(is_exit=True)), "An exit. You keep your bag, and lose what is still in hand."),
        (el("g", stud, transform="translate(-58)"), "A portal. It leads to the same letter."),
    )
    keys = {
        "Arrows, WASD": "Step",
        "C, E": "Collect, exit",
        "T": "Write a number on this tile",
        "F, H": "Fog, heat map",
        "N": "Another maze",
    }
    return join(
        el(
            "p",
            "Find the way from one gap to the other. Draw it with a finger or the mouse, and draw "
            "back to rub it out. The arrow keys run to the next fork.",
        ),
        el("h3", "Treasure mazes"),
        el("p", "Collect every reward and get out, in as few steps as you can."),
        el(
            "div",
            (
                (el("svg", shape, viewBox="-44 -44 88 88", aria_hidden=True), el("p", meaning))
                for shape, meaning in legend
            ),
            class_="maze-legend",
        ),
        el("p", "In fog you see only the tiles you have visited and those behind their doors."),
        key_list(keys),
        el(
            "p",
            "Their rules and the example come from HighTech ICT's A-maze-ing contest, "
            "with which we have no tie.",
            class_="muted",
        ),
    )


def dialog(name: str, sight: Sight, ui: Ui) -> Dialog:
    if name == "tag":
        return _tag(sight)
    if name == "leave":
        return _leave(sight)
    if name == "forget":
        return _forget(ui)
    if ui.tab == "draw":
        body = own_mazes(ui.drafts, Choice.OPEN_DRAFT)
    elif ui.tab == "collection":
        body = join(_collection(ui), _folded("Generate one", _generator(ui)))
    else:
        body = _plain(ui)
    return Dialog(
        "Another maze", join(widgets.choices("Kind", "tab", TABS, ui.tab, Choice.TAB), body)
    )


def _plain(ui: Ui) -> Markup:
    def size(name: str, grid: Grid) -> Markup:
        columns, rows = grid if ui.upright else grid[::-1]
        return _entry(name.title(), el("small", f"{columns} × {rows}"), Choice.PLAIN, name)

    levels, level = {name: name.title() for name in LEVELS}, ui.settings.get("level", "normal")
    custom = join(
        row(_number(ui, "Columns", "columns", 30), _number(ui, "Rows", "rows", 30)),
        el("button", "Make it", type="submit", class_="button primary"),
    )
    return el(
        "form",
        widgets.choices("Difficulty", "level", levels, level, Choice.SETTING),
        el("ul", (size(*named) for named in SIZES.items()), class_="maze-list maze-sizes"),
        _folded("Another size", el("div", custom, class_="form")),
        class_="form",
        data_act=Choice.PLAIN,
        novalidate=True,
    )


def _folded(summary: str, content: Markup) -> Markup:
    return el("details", el("summary", summary), content, class_="maze-folded")


def _number(ui: Ui, label: str, name: str, default: int) -> Markup:
    typed = ui.settings.get(name, default)
    return field(label, name, typed, inputmode="numeric", data_act=Choice.SETTING)


def _tag(sight: Sight) -> Dialog:
    tag = "" if sight.tag is None else sight.tag
    number = field("A whole number", "tag", tag, inputmode="numeric", autofocus=True)
    note = el("p", "It stays on this tile, as a note to yourself.", class_="muted")
    return Dialog("Tag this tile", form(Action.TAG, number, note, submit="Write it"))


def _leave(sight: Sight) -> Dialog:
    unfound = sight.within_reach - sight.bag - sight.hand
    warnings = (
        f"You have {counted(sight.hand, 'point')} in hand." if sight.hand else "",
        f"{counted(unfound, 'point')} can still be picked up." if unfound else "",
        "Only what is in the bag counts.",
    )
    collect = button(
        "Collect, then exit", Action.COLLECT_AND_EXIT, look="" if unfound else "primary"
    )
    answers = row(
        button("Stay", Common.CLOSE, look="" if sight.can_collect and not unfound else "primary"),
        collect if sight.can_collect else None,
        button("Exit and lose them", Action.EXIT_ANYWAY),
    )
    return Dialog("Leave points behind?", join(el("p", " ".join(filter(None, warnings))), answers))


def _forget(ui: Ui) -> Dialog:
    warning = (
        f"Your total of {scores.total(ui.scores):,} is erased, with your best walk of each maze."
    )
    answers = row(
        button("Keep it", Choice.TAB, "collection"), button("Forget", Choice.FORGET, look="primary")
    )
    return Dialog("Start over?", join(el("p", warning), answers))


def _collection(ui: Ui) -> Markup:
    from lusoria.games.maze.collection import LISTED

    def entry(name: str, tiles: int, points: int) -> Markup:
        note = el("small", f"{tiles:,} tiles · {counted(points, 'point')}")
        if score := ui.scores.get(name):
            banked = f"Banked {score.points:,} of {points:,} in {counted(score.steps, 'step')}"
            note = el("small", banked, class_="maze-banked")
        return _entry(name, note, Choice.PICK, name)

    most = sum(points for _, points in LISTED.values())
    return join(
        el(
            "div",
            el(
                "p",
                el("strong", f"Your total: {scores.total(ui.scores):,} of {most:,}."),
                " Your best walk of each maze counts.",
            ),
            button("Forget", Common.DIALOG, "forget", enabled=bool(ui.scores)),
            class_="maze-total",
        ),
        el("ul", (entry(name, *listed) for name, listed in LISTED.items()), class_="maze-list"),
    )


def _generator(ui: Ui) -> Markup:
    usual, number = Settings(), partial(_number, ui)
    textures = {name: f"{way.title}: {way.texture}" for name, way in ALGORITHMS.items()}
    return form(
        Choice.GENERATE,
        widgets.select(
            "Texture", "algorithm", textures, ui.settings.get("algorithm", ""), Choice.SETTING
        ),
        row(number("Columns", "columns", usual.width), number("Rows", "rows", usual.height)),
        row(
            number("Loops, %", "loops", usual.loops),
            number("Rewards, %", "rewards", usual.rewards),
            number("Portals", "portals", usual.portals),
        ),
        field(
            "Seed, to get the same maze again",
            "seed",
            ui.settings.get("seed", ""),
            placeholder="Any",
            data_act=Choice.SETTING,
        ),
        submit="Generate",
    )


def own_mazes(drafts: Sequence[Draft], open_draft: StrEnum) -> Markup:
    """`open_draft` is sent with a draft's key, or with none for a blank maze."""
    entries = [_entry(*_draft_title(draft.text), open_draft, draft.key) for draft in drafts]
    games = el("a", "Your games", href="#games")
    tidy = el("p", "Each is kept until you delete it, under ", games, ".", class_="muted")
    return join(
        el("p", "Draw one, or open a drawing, a JSON graph, micromouse text or a # grid."),
        row(
            button("Blank maze", open_draft, icon=icons.PENCIL, look="primary"),
            button("Open", Common.OPEN, icon=icons.OPEN),
        ),
        (el("h3", "Your drafts"), el("ul", entries, class_="maze-list"), tidy) if drafts else None,
    )


def _draft_title(text: str) -> tuple[str, Markup]:
    name, tiles = glance_at(text)
    return name or "Untitled", el("small", counted(tiles, "tile"))


def _entry(title: str, note: Markup, act: StrEnum, value: str | int) -> Markup:
    pick = el("button", title, note, type="button", class_="button", data_act=act, data_value=value)
    return el("li", pick)
