"""The tournament's screen: who is in, how far the run is, and then the results."""

import json
from functools import lru_cache

from lusoria import report
from lusoria.catalog import GAMES
from lusoria.core.text import counted
from lusoria.report import page
from lusoria.runner.results import Tournament
from lusoria.shell import rows
from lusoria.shell.actions import AppAction
from lusoria.tournament.model import Action, Classroom, Run
from lusoria.tournament.style import STYLE
from lusoria.ui import icons
from lusoria.ui.actions import Common
from lusoria.ui.markup import NOTHING, Markup, el, join
from lusoria.ui.view import Dialog
from lusoria.ui.widgets import button, card, choices, form, row, switch
from lusoria.workshop import settings
from lusoria.workshop.actions import RunAction

NAME, TITLE = "tournament", "Tournament"
SKELETON = join(el("style", Markup(STYLE)), el("div", id="tournament", class_="tournament"))
_MOST_BOTS_HEAD_TO_HEAD = 60
_DOWNLOADS = {"Report": report.PAGE, report.STANDINGS: report.STANDINGS, report.GAMES: report.GAMES}


def screen(room: Classroom) -> Markup:
    if room.tournament:
        return _results(room, room.tournament)
    return _progress(room.run) if room.run else _entering(room)


def dialog(room: Classroom) -> Dialog | None:
    match room.dialog:
        case "settings":
            solvers = switch("Bots may use our solvers", "solvers", "solvers" in room.settings)
            body = settings.settings_form(room.game, room.settings, solvers, room.entrants)
            return Dialog("Options", body)
        case "links":
            box = el("textarea", name="links", rows=8, wrap="off", spellcheck="false")
            label = el("span", "One on each line. A name before a link names its bot.")
            body = form(Action.LINKS, el("label", label, box, class_="field"), submit="Add")
            return Dialog("The students’ links", body)
        case "games" if room.tournament:
            return Dialog(" against ".join(room.chosen), _games(room, room.tournament))
    return None


def _entering(room: Classroom) -> Markup:
    titles = {name: entry.title for name, entry in GAMES.items()}
    picker = el("input", type="file", multiple=True, class_="unseen")
    drop = el(
        "div",
        el("h2", "Drop your class’s bots here"),
        page.note(
            "Python files, a folder, or the zip from a course site. Nothing is uploaded, "
            "and no code runs until you press Run."
        ),
        row(
            el("label", icons.OPEN, el("span", "Choose files"), picker, class_="button"),
            button("A folder", Action.FOLDER),
            button("Paste links", Common.DIALOG, "links"),
        ),
        class_="tournament-drop",
    )
    names = el("ul", (el("li", each.name) for each in room.entrants), class_="tournament-names")
    return join(
        choices("Game", "game", titles, room.game, Action.GAME),
        drop,
        row(
            button(
                "Run", RunAction.RUN, icon=icons.PLAY, look="primary", enabled=bool(room.entrants)
            ),
            button("Options", Common.DIALOG, "settings", icon=icons.SETTINGS),
            button("Clear", Action.CLEAR) if room.entrants or room.skipped else NOTHING,
        ),
        join(el("h2", _plan(room)), names) if room.entrants else NOTHING,
        page.skipped(room.skipped, f"Not in: {len(room.skipped):,}"),
        _earlier(room),
    )


def _plan(room: Classroom) -> str:
    batch = settings.batch_of(room.game, room.entrants, room.settings, 0)
    games = counted(settings.games_of(batch, room.settings), "game")
    return f"In: {counted(len(room.entrants), 'bot')}, for {games}"


def _earlier(room: Classroom) -> Markup:
    items = [
        el(
            "li",
            el(
                "button",
                icons.CHART,
                el(
                    "div",
                    el("strong", each.name),
                    el("span", f"{GAMES[each.game].title} · {rows.date(each.time)}"),
                ),
                type="button",
                data_act=AppAction.RESUME,
                data_value=f"{NAME}/{each.key}",
            ),
            class_="saved",
        )
        for each in room.earlier()
    ]
    return card("Earlier tournaments", el("ul", items)) if items else NOTHING


def _progress(run: Run) -> Markup:
    played, bots = len(run.played), counted(len(run.batch.entrants), "bot")
    words = f"{played:,} of {run.matches:,} games" if played else f"Starting {bots}…"
    if 0 < run.tried < len(run.batch.entrants):
        words = f"Tried {run.tried} of {bots}…"
    return el(
        "div",
        el("h2", words),
        el("progress", value=played or None, max=run.matches, aria_label="Games played"),
        page.note("Each bot plays in a sandbox of its own. Keep this page open."),
        row(button("Stop", RunAction.STOP, icon=icons.STOP)),
        class_="tournament-drop",
    )


def _results(room: Classroom, tournament: Tournament) -> Markup:
    partial = f"Partial results: it was {tournament.shortfall}, so this order is not final."
    unkept = "This tournament is too large to keep in this browser. Download it before you leave."
    downloads = (
        button(label, Action.DOWNLOAD, name, icon=icons.DOWNLOAD)
        for label, name in _DOWNLOADS.items()
    )
    title = f"{GAMES[tournament.batch.game].title} tournament"
    return join(
        el("h2", title, id="tournament-results", tabindex=-1),
        page.note(page.about(tournament), " · kept in Your games" * bool(room.key)),
        el("p", partial, class_="faults") if tournament.shortfall else NOTHING,
        NOTHING if room.key else el("p", unkept, class_="faults"),
        row(
            button("Go on", Action.GO_ON, icon=icons.PLAY, look="primary")
            if room.can_go_on
            else NOTHING,
            downloads,
            button("New tournament", Action.NEW, icon=icons.NEW),
        ),
        _tables(tournament),
    )


@lru_cache(maxsize=1)
def _tables(tournament: Tournament) -> Markup:
    def link(label: str, *bots: str, standing: str | None = None) -> Markup:
        value = json.dumps(bots)
        return el(
            "button",
            label,
            type="button",
            data_act=Action.GAMES_OF,
            data_value=value,
            data_standing=standing,
        )

    is_small = len(tournament.batch.players) <= _MOST_BOTS_HEAD_TO_HEAD
    return join(
        page.standings(tournament, lambda bot: link(bot, bot, standing=bot)),
        page.skipped(tournament.skipped),
        page.head_to_head(tournament, link)
        if is_small
        else page.note("The head-to-head table of so many bots is in the report."),
    )


def _games(room: Classroom, tournament: Tournament) -> Markup:
    """Alone on a board, two bots never meet, so each has its own table."""
    is_solo = len(tournament.batch.seats) == 1
    groups = [[bot] for bot in room.chosen] if is_solo else [room.chosen]

    def copy(link: str) -> Markup:
        return button(
            "Copy its link", Action.COPY, room.address + link, icon=icons.COPY, look="icon-only"
        )

    def table(bots: list[str]) -> Markup:
        games = [(each, each.link) for each in tournament.results if {*bots} <= {*each.bots}]
        return join(
            el("h3", bots[0]) if groups[1:] else NOTHING, page.games_of(bots[0], games, copy)
        )

    return el("div", map(table, groups), class_="tournament tournament-games")
