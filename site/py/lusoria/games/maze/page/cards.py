"""The cards beside a walk: this maze, its best route, the explorers and the collection."""

from lusoria.core.text import counted
from lusoria.games.maze.page import scores
from lusoria.games.maze.page.state import VIEWS, Ui
from lusoria.ui import icons, widgets
from lusoria.ui.markup import Markup, el, join
from lusoria.ui.widgets import button, card

_EXPLORERS = {"random": "Random", "starter": "Starter", "best": "Best"}
_UNFOLDED = "It does not lie flat, so it is shown in pieces. Matching letters are one door."
_last_drawn: list[tuple[Ui, Markup]] = []


def panel(ui: Ui) -> Markup:
    """A step leaves `ui` as it was, so the latest cards are kept."""
    for known, cards in _last_drawn:
        if known is ui:
            return cards
    cards = join(_maze_card(ui), _route_card(ui), _explorer_card(ui), _collection_card(ui))
    _last_drawn[:] = [(ui, cards)]
    return cards


def _maze_card(ui: Ui) -> Markup:
    maze, portals = ui.lookout.maze, ui.lookout.plan.portals
    facts = [counted(maze.size, "tile"), counted(ui.lookout.total_reward, "point")]
    if portals and maze.places is not None:
        facts.append(counted(portals, "portal"))
    return card(
        maze.name or "This maze",
        el("p", " · ".join(facts)),
        el("p", _UNFOLDED, class_="muted") if portals and maze.places is None else None,
        widgets.choices("Show", "view", VIEWS, ui.view, "view"),
        widgets.row(
            widgets.switch("Heat map of visits", "heat", ui.heat, "heat"),
            button("Restart", "restart", icon=icons.RESTART, look="quiet"),
        ),
    )


def _route_card(ui: Ui) -> Markup | None:
    par = ui.par
    if not ui.lookout.can_be_cleared:
        return None
    if ui.par_failed:
        return card("Best route", widgets.row(button("Try again to work it out", "find-par")))
    if par is None:
        verdict = "Working out the par…"
    elif par.exact:
        verdict = f"{counted(len(par.steps), 'step')}, and proven shortest."
    else:
        verdict = (
            f"{len(par.steps):,} steps, not proven shortest. "
            f"No route can take fewer than {par.lower_bound:,}."
        )
    return card(
        "Best route",
        el("p", verdict),
        widgets.row(
            widgets.switch("Draw it on the maze", "route", ui.shows_route, "route"),
            button("Watch", "watch-route", icon=icons.PLAY, look="quiet", enabled=par is not None),
        ),
    )


def _explorer_card(ui: Ui) -> Markup | None:
    if not ui.lookout.can_be_cleared:
        return None
    return card(
        "Watch a blind explorer",
        el("p", "A bot sees only its own tile and what is behind each door.", class_="muted"),
        widgets.row(button(label, "explore", name) for name, label in _EXPLORERS.items()),
    )


def _collection_card(ui: Ui) -> Markup:
    played = f" from {counted(len(ui.scores), 'maze')}" if ui.scores else ""
    return card(
        "Collection",
        widgets.row(
            el("p", "Your total: ", el("strong", f"{scores.total(ui.scores):,}"), played),
            button("Browse", "tab", "collection", look="quiet", icon=icons.OPEN),
        ),
    )
