"""What the analysis board says of a position."""

from math import log10

from lusoria.core.text import counted
from lusoria.games.mines.canvas import Canvas
from lusoria.games.mines.page.analysis.jobs import Inconsistency, Survey
from lusoria.games.mines.page.analysis.ui import Ui
from lusoria.games.mines.page.board import place_text


def verdict(canvas: Canvas, ui: Ui) -> tuple[str, str]:
    """A headline, and the rest."""
    found, advice = ui.found, ui.advice
    if canvas.is_blank:
        return "Paint a position.", "Choose a number, then tap or drag. Or type on a cell."
    if found is None:
        return "", advice.reason if advice else "Working out the odds…"
    if isinstance(found, Inconsistency):
        return "Contradiction.", found.reason
    if ui.inspected:
        x, y = ui.inspected
        chance = found.chances[y * canvas.size[0] + x]
        about = "" if found.layouts else "about "
        what = "It is open." if chance is None else f"Its risk is {about}{percent(chance)}."
        return f"{place_text(x, y, ui.turned)}.", what
    if advice and ui.explains:
        return "", advice.reason
    if safe := found.chances.count(0):
        mines = found.chances.count(1)
        also = f"{counted(mines, 'is a certain mine', 'are certain mines')}." if mines else ""
        return f"{counted(safe, 'cell is', 'cells are')} safe.", also
    if all(chance in (None, 1) for chance in found.chances):
        return "Cleared.", "Every covered cell is a mine."
    headline = "No cell is safe." if found.layouts else "No safe cell was found."
    if advice is None or advice.cell is None:
        return headline, "Looking for the best guess…"
    x, y = advice.cell
    risk = percent(found.chances[y * canvas.size[0] + x] or 0)
    place = place_text(x, y, ui.turned).lower()
    return headline, f"The best guess is {place}, at {'' if found.layouts else 'about '}{risk}."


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
        return "Approximate: this position is past the work limit. A 0 or a 100 is still proven."
    if survey.layouts == 1:
        return "Exact: just one layout fits."
    power = int(log10(survey.layouts))
    rough = f"about {survey.layouts / 10**power:.1f}e{power}"
    count = rough if power >= 12 else f"{survey.layouts:,}"
    return f"Exact: {count} layouts fit, and each is as likely as any other."
