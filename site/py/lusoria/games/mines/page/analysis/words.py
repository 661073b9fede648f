"""What the analysis board says of a position."""

from math import log10

from lusoria.core.text import counted
from lusoria.games.mines.canvas import Canvas
from lusoria.games.mines.grid import Cell
from lusoria.games.mines.page.analysis.jobs import Inconsistency, Survey
from lusoria.games.mines.page.analysis.ui import Ui
from lusoria.games.mines.page.board import place_text


def verdict(canvas: Canvas, ui: Ui) -> tuple[str, str]:
    """A headline, and the rest."""
    found, advice = ui.found, ui.advice
    if canvas.is_blank:
        if ui.shot:
            return "No cell is open yet.", "Open any, and take another screenshot."
        return "Paste a screenshot,", "or paint a position: choose a number, then tap or drag."
    if found is None:
        return "", advice.reason if advice else "Working out the odds…"
    if isinstance(found, Inconsistency):
        return "Contradiction.", found.reason
    if ui.inspected:
        x, y = ui.inspected
        chance = found.chances[y * canvas.size[0] + x]
        about = "" if found.layouts else "about "
        what = "It is open." if canvas.at((x, y)).isdigit() else "Its risk hangs on the mine count."
        if chance is not None:
            what = f"Its risk is {about * (0 < chance < 1)}{percent(chance)}."
        return f"{place_text(x, y, ui.turned)}.", what
    if advice and ui.explains:
        return "", advice.reason + _wrong_flags(canvas, ui)
    if safe := found.chances.count(0):
        mines = found.chances.count(1)
        also = f"{counted(mines, 'is a certain mine', 'are certain mines')}." if mines else ""
        return f"{counted(safe, 'cell is', 'cells are')} safe.", also + _wrong_flags(canvas, ui)
    if found.is_cleared:
        return "Cleared.", "Every covered cell is a mine, so the game is won."
    if not canvas.is_counted:
        needs = "the whole board" if canvas.cut else "the mine count"
        return "No cell is provably safe.", f"The best guess needs {needs}."
    headline = "No cell is safe." if found.layouts else "No safe cell was found."
    if advice is None or advice.cell is None:
        return headline, "Looking for the best guess…"
    x, y = advice.cell
    risk = percent(found.chances[y * canvas.size[0] + x] or 0)
    place = place_text(x, y, ui.turned).lower()
    return headline, f"The best guess is {place}, at {'' if found.layouts else 'about '}{risk}."


def refuted_flags(canvas: Canvas, ui: Ui) -> list[Cell]:
    chances, width = ui.found.chances if isinstance(ui.found, Survey) else (), canvas.size[0]
    safe = ((at % width, at // width) for at, chance in enumerate(chances) if chance == 0)
    return [cell for cell in safe if canvas.at(cell) == "F"]


def _wrong_flags(canvas: Canvas, ui: Ui) -> str:
    told = ui.advice.cell if ui.advice and ui.explains else None
    flags = [cell for cell in refuted_flags(canvas, ui) if cell != told]
    if len(flags) == 1:
        return f" The flag at {place_text(*flags[0], ui.turned).lower()} is wrong."
    return f" The {len(flags)} crossed flags are wrong." if flags else ""


def percent(chance: float) -> str:
    """To two places, and only a certainty is 0 or 100.

    >>> percent(1 / 3), percent(0.5), percent(1e-9), percent(1.0)
    ('33.33%', '50%', '0.01%', '100%')
    """
    shown = chance if chance in (0, 1) else min(max(chance, 0.0001), 0.9999)
    return f"{round(shown * 100, 2):g}%"


def basis(survey: Survey) -> str:
    """
    >>> basis(Survey((), 27 * 10**400))
    'Exact: about 2.7e401 layouts fit, and each is as likely as any other.'
    """
    if survey.layouts is None:
        return "These odds are approximate, but a 0 or a 100 is still proven."
    if survey.layouts == 1:
        return "Exact: just one layout fits."
    power = int(log10(survey.layouts))
    rough = f"about {survey.layouts / 10**power:.1f}e{power}"
    count = rough if power >= 12 else f"{survey.layouts:,}"
    return f"Exact: {count} layouts fit, and each is as likely as any other."
