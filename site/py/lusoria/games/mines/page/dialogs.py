"""New game, and how to play."""

from lusoria.games.mines.page.actions import Action
from lusoria.games.mines.rules import LEVELS, MOST_SIDE, Setup
from lusoria.ui import icons
from lusoria.ui.markup import Markup, el, join
from lusoria.ui.view import Dialog
from lusoria.ui.widgets import button, choices, field, form, key_list, switch

_GRADES = {
    "": "Any\nup to two",
    "single": "Single\none number",
    "pairs": "Pairs\ntwo numbers",
    "deep": "Deep\nthree or more",
}


def sizes(setup: Setup) -> Markup:
    """The fields of a form: `level`, and for a custom board `width`, `height` and `mines`.

    Classic is so like Beginner that it is offered only to someone who is playing it.
    """
    levels = {
        name: f"{name.capitalize()}\n{width}×{height}, {mines} mines"
        for name, (width, height, mines) in LEVELS.items()
        if name != "classic" or name == setup.level
    }
    levels["custom"] = f"Custom\nup to {MOST_SIDE}×{MOST_SIDE}"
    numbers = (
        field(name.capitalize(), name, value, inputmode="numeric")
        for name, value in zip(("width", "height", "mines"), setup[:3], strict=True)
    )
    return join(
        el("div", choices("Board", "level", levels, setup.level or "custom"), class_="mines-sizes"),
        el("div", numbers, class_="row mines-custom"),
    )


def new_game(setup: Setup) -> Dialog:
    first_clicks = {"opening": "Clears an area", "safe": "Is only safe"}
    settings = form(
        Action.START,
        sizes(setup),
        switch("No guessing: logic is enough", "no-guess", setup.no_guess),
        el("div", choices("Hardest step", "logic", _GRADES, setup.logic), class_="mines-grades"),
        el(
            "div",
            choices("The first click", "first-click", first_clicks, setup.first_click),
            class_="mines-first-click",
        ),
        submit="Start",
    )
    return Dialog(
        "New game", join(settings, button("Play today's board", Action.DAILY, icon=icons.CALENDAR))
    )


def rules() -> Markup:
    lines = (
        "Open every cell that hides no mine. A number counts the mines in the eight cells "
        "around it. Your first click is safe, unless the board came with its mines: then only a "
        "marked start cell is.",
        "Flag a mine with a right click, a long press, or a tap in flag mode.",
        "Tap a number whose mines are all flagged to open its other neighbours, in flag mode too. "
        "The middle button, or both buttons together, does the same.",
        "Hint explains a safe move, and Odds gives each cell's chance of a mine. After a game, "
        "the review tells you whether you were unlucky or wrong.",
        "3BV is the fewest clicks that clear the board without flags. Efficiency is 3BV over "
        "the clicks you made.",
    )
    keys = {
        "Arrows": "Move about the board",
        "Enter, Space": "Open a cell, or a number's neighbours",
        "F": "Flag the cell",
        "M": "Flag mode",
        "R, F2": "Play again",
        "N": "Choose another game",
        "P": "Pause",
        "H": "Hint",
        "O": "Odds",
        "A": "Analyse the position",
    }
    credit = (
        "Minesweeper as most know it is by Curt Johnson and Robert Donner. No-guess boards "
        "follow Simon Tatham's Mines. We have no tie to them."
    )
    listed = el("ul", (el("li", line) for line in lines))
    lessons = el(
        "p", "New to it? ", el("a", "Three short lessons", href="#exercise/open"), " show how."
    )
    return join(lessons, listed, key_list(keys), el("p", credit, class_="muted"))
