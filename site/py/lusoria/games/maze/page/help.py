"""The rules, with a key to what is on the board."""

from lusoria.games.maze.art import shapes
from lusoria.games.maze.art.plan import WALL
from lusoria.games.maze.model import Tile
from lusoria.ui.markup import Markup, el, join
from lusoria.ui.widgets import key_list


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
    editor_keys = {
        "1 to 8": "Choose a tool",
        "Arrows, Enter": "Move about, use the tool",
        "WASD": "Dig that way; with another tool, open or shut that side",
        "Delete": "Erase the tile",
    }
    return join(
        el(
            "p", "Bank every reward and get out, in as few steps as you can. Par is the best route."
        ),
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
        el("h3", "In the editor"),
        key_list(editor_keys),
        el(
            "p",
            "The rules and the example come from HighTech ICT's A-maze-ing contest, "
            "with which we have no tie.",
            class_="muted",
        ),
    )
