"""The host's page. Each form posts to a route of `server/host.py`, with the key.

The page is fetched again every few seconds. A form keeps what was typed as long as its markup
stays the same, so figures that change stand outside the forms.
"""

import math
import time
from collections.abc import Sequence

from lusoria import catalog
from lusoria.core.text import counted, legible
from lusoria.games.resk.bots import BOTS
from lusoria.games.resk.game import GAME
from lusoria.games.resk.state import COLOURS
from lusoria.native.server.host import COUNTDOWN_SECONDS
from lusoria.native.server.pages import frame
from lusoria.native.server.players import NAME_CHARACTERS, Name
from lusoria.native.server.server_state import ServerState
from lusoria.ui import icons
from lusoria.ui.markup import Content, Markup, classes, el
from lusoria.ui.widgets import field, row, select

_TITLE = "The host’s page"
_MOST_LISTED = 300
_RESET_WARNINGS = {
    "resk": "Deal a new Resk game? This one stays as a replay.",
    "maze": "Erase every maze player, with their points and replays?",
    "rota": "Erase every ROTA session, score and replay?",
}
_START_WARNINGS = {
    "all": "Start afresh? The players and points so far are erased, and Resk is dealt anew.",
    "resk": "Start Resk afresh? A game under way stays as a replay.",
    "maze": "Start the maze afresh? Its players and points so far are erased.",
    "rota": "Start ROTA afresh? Its players and scores so far are erased.",
}


def locked() -> frame.WebPage:
    form = el(
        "form",
        el("p", "The server printed the host’s key when it started."),
        field("Host’s key", "key", "", type="password"),
        el("button", "Unlock", class_="button primary"),
        class_="card",
        data_unlock=True,
    )
    return frame.WebPage(_TITLE, el("div", form, class_="live-prose"))


def unlocked(server: ServerState) -> frame.WebPage:
    panels = _start(server), _resk(server), _maze(server), _rota(server)
    return frame.WebPage(_TITLE, el("div", panels, class_="live-prose live-host"))


def _start(server: ServerState) -> Markup:
    titles = {"all": "All three"} | {name: catalog.GAMES[name].title for name in server.games}
    games = (
        el("option", title, value=name, data_warning=_START_WARNINGS[name])
        for name, title in titles.items()
    )
    form = _form(
        "start",
        icons.PLAY,
        "Start the contest",
        el("label", el("span", "Games"), el("select", games, name="game"), class_="field"),
        field("Countdown, seconds", "seconds", COUNTDOWN_SECONDS, inputmode="decimal"),
        look="primary",
    )
    about = (
        "Start resets the games and counts down on the projector. Bots that call meanwhile wait, "
        "and all go at zero. To give guests longer, hold them first."
    )
    words = ("Hold", icons.CLOCK), ("Pause", icons.PAUSE), ("Resume", icons.PLAY)
    controls = (_form(f"{word.lower()}?game=all", icon, f"{word} all") for word, icon in words)
    return frame.panel("The contest", el("p", about), form, row(controls))


def _game(server: ServerState, name: str, summary: str, *settings: Content) -> Markup:
    title, gate = catalog.GAMES[name].title, server.games[name].gate

    def control(word: str, icon: Markup, warning: str = "") -> Markup:
        return _form(f"{word.lower()}?game={name}", icon, f"{word} {title}", warning=warning)

    # The button that undoes a press takes its place, and so keeps the focus.
    controls = row(
        control("Resume", icons.PLAY) if gate.mode == "held" else control("Hold", icons.CLOCK),
        control("Resume", icons.PLAY) if gate.mode == "paused" else control("Pause", icons.PAUSE),
        control("Reset", icons.RESTART, _RESET_WARNINGS[name]),
    )
    if gate.opens_in is not None:
        summary = f"Starts in {math.ceil(gate.opens_in)} s. Hold calls that off."
    return frame.panel(
        title, el("p", summary), controls, settings, tools=frame.csv_link(name), gate=gate
    )


def _resk(server: ServerState) -> Markup:
    resk = server.resk

    def seat(colour: str, chosen: str) -> Markup:
        options = {f"{colour}={bot}": bot or "A player" for bot in ("", *BOTS)}
        return select(colour.title(), "seats", options, f"{colour}={chosen}")

    def team(colour: str) -> Markup:
        name = _name_field(f"{colour.title()}’s team", resk.aliases.get(colour))
        return _form(f"team?colour={colour}", icons.PENCIL, f"Name {colour.title()}", name)

    label = "Seconds for a turn, or 0 for no clock"
    clock = field(label, "seconds", f"{resk.clock:g}", inputmode="decimal")
    return _game(
        server,
        "resk",
        f"{GAME.summary(resk.main.state)}.",
        el("div", map(team, COLOURS), class_="live-teams"),
        _form("bots", icons.CHECK, "Set the seats", *map(seat, COLOURS, resk.bots)),
        _form("clock", icons.CLOCK, "Set the clock", clock),
    )


def _maze(server: ServerState) -> Markup:
    maze, standings = server.maze, server.maze.standings()
    summary, admit = counted(len(standings), "player"), None
    if maze.tokens.is_limited:
        summary += f", and {counted(len(maze.tokens), 'token')} admitted"
        token = field("A token, and after # a note", "token", "", placeholder="cy-3 # Cy")
        admit = _form("token", icons.NEW, "Add the token", token)
    players = [
        _player(
            "maze",
            name,
            maze.aliases.get(player.token),
            f"registered as {player.name}" if name.text != player.name else "",
            maze.tokens.note(player.token),
            f"{counted(player.score, 'point')}, best {player.best:,}",
            f"last call {time.strftime('%H:%M:%S', time.localtime(player.acted))}",
        )
        for _, name, player, _ in sorted(standings[:_MOST_LISTED], key=lambda row: row.name.id)
    ]
    listed = _players("maze", players, len(standings))
    return _game(server, "maze", f"{summary}.", _secrecy(server), admit, listed)


def _rota(server: ServerState) -> Markup:
    aliases, standings = server.rota.players.aliases, server.rota.players.standings()
    players = [
        _player("rota", row.name, aliases.get(row.email), row.email, counted(row.games, "game"))
        for row in sorted(standings[:_MOST_LISTED], key=lambda row: row.name.id)
    ]
    listed = _players("rota", players, len(standings))
    return _game(server, "rota", f"{counted(len(standings), 'player')}.", listed)


def _players(game: str, players: Sequence[Markup], count: int) -> Content:
    more = f"These are the leaders. The CSV has the number of all {count:,}."
    return (
        el("ul", players, class_="live-players", id=f"{game}-players") if players else None,
        el("p", more, class_="muted") if count > len(players) else None,
    )


def _player(game: str, name: Name, alias: str, *facts: str) -> Markup:
    who, called = f"game={game}&id={name.id}", f"{legible(name.text)} #{name.id}"
    warning = f"Erase {called}, with their results and replays?"
    return el(
        "li",
        el(
            "div",
            frame.named(name._replace(is_shared=True)),
            el("small", legible(" · ".join(filter(None, facts)))),
        ),
        _form(f"rename?{who}", icons.PENCIL, "Rename", _name_field(f"Name for {called}", alias)),
        _form(f"remove?{who}", icons.CLOSE, f"Remove {called}", warning=warning, look="icon-only"),
        id=f"{game}-player-{name.id}",
        tabindex=-1,
    )


def _name_field(label: str, name: str) -> Markup:
    return field(label, "name", name, maxlength=NAME_CHARACTERS, placeholder="New name")


def _secrecy(server: ServerState) -> Markup:
    if server.maze.is_revealed:
        return _form("conceal", icons.EYE, "Hide the layouts")
    if not any(offer.is_secret for offer in server.maze.offers.values()):
        return el("p", "The shipped mazes are public, so there is nothing to hide.", class_="muted")
    warning = "Show every maze, and every replay, to everyone?"
    return _form("reveal", icons.EYE, "Reveal the layouts", warning=warning)


def _form(
    action: str, icon: Markup, label: str, *fields: Markup, warning: str = "", look: str = ""
) -> Markup:
    return el(
        "form",
        fields,
        el("button", icon, el("span", label), class_=classes("button", look)),
        class_="row",
        data_post=f"/host/{action}",
        data_warning=warning or None,
    )
