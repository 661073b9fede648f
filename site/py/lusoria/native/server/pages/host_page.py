"""The host's page. Each form posts to a route of `server/host.py`, with the key."""

from lusoria import catalog
from lusoria.core.text import counted
from lusoria.games.resk.bots import BOTS
from lusoria.games.resk.game import GAME
from lusoria.games.resk.state import COLOURS
from lusoria.native.server.pages import frame
from lusoria.native.server.server_state import ServerState
from lusoria.ui import icons
from lusoria.ui.markup import Content, Markup, el
from lusoria.ui.widgets import field, row, select

_TITLE = "The host’s page"
_RESET_WARNINGS = {
    "resk": "Deal a new Resk game? This one stays as a replay.",
    "maze": "Erase every maze player, with their points and replays?",
    "rota": "Erase every ROTA session, score and replay?",
}


def locked() -> frame.Sheet:
    form = el(
        "form",
        el("p", "The server printed the host’s key when it started."),
        field("Host’s key", "key", "", type="password"),
        el("button", "Unlock", class_="button primary"),
        class_="card",
        data_unlock=True,
    )
    return frame.Sheet(_TITLE, el("div", form, class_="live-prose"))


def unlocked(server: ServerState) -> frame.Sheet:
    panels = (
        _game(
            server,
            "resk",
            f"{GAME.summary(server.resk.main.state)}.",
            _seats(server),
            _clock(server),
        ),
        _game(
            server, "maze", f"{counted(len(server.maze.ranking()), 'player')}.", _secrecy(server)
        ),
        _game(server, "rota", f"{counted(len(server.rota.scores()), 'player')}."),
    )
    return frame.Sheet(_TITLE, el("div", panels, class_="live-prose"))


def _game(server: ServerState, name: str, summary: str, *settings: Content) -> Markup:
    title, is_paused = catalog.GAMES[name].title, server.games[name].is_paused
    word, icon = ("Resume", icons.PLAY) if is_paused else ("Pause", icons.PAUSE)
    reset = _form(
        f"reset?game={name}", icons.RESTART, f"Reset {title}", warning=_RESET_WARNINGS[name]
    )
    return frame.panel(
        title,
        el("p", summary),
        row(_form(f"{word.lower()}?game={name}", icon, f"{word} {title}"), reset),
        settings,
        is_paused=is_paused,
    )


def _seats(server: ServerState) -> Markup:
    def menu(colour: str, chosen: str) -> Markup:
        options = {f"{colour}={bot}": bot or "A player" for bot in ("", *BOTS)}
        return select(colour.title(), "seats", options, f"{colour}={chosen}")

    return _form("bots", icons.CHECK, "Set the seats", *map(menu, COLOURS, server.resk.bots))


def _clock(server: ServerState) -> Markup:
    label = "Seconds for a turn, or 0 for no clock"
    seconds = field(label, "seconds", f"{server.resk.clock:g}", inputmode="decimal")
    return _form("clock", icons.CLOCK, "Set the clock", seconds)


def _secrecy(server: ServerState) -> Markup:
    if server.maze.is_revealed:
        return _form("conceal", icons.EYE, "Hide the layouts")
    if not any(offer.is_secret for offer in server.maze.offers.values()):
        return el("p", "The shipped mazes are public, so there is nothing to hide.", class_="muted")
    warning = "Show every maze, and every replay, to everyone?"
    return _form("reveal", icons.EYE, "Reveal the layouts", warning=warning)


def _form(action: str, icon: Markup, label: str, *fields: Markup, warning: str = "") -> Markup:
    send = el("button", icon, label, class_="button")
    return el(
        "form",
        fields,
        send,
        class_="row",
        data_post=f"/host/{action}",
        data_warning=warning or None,
    )
