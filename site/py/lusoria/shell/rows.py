"""A saved game as a row of a list, on the front page and among the player's games."""

import time
from collections.abc import Sequence

from lusoria.catalog import GAMES
from lusoria.core.text import counted
from lusoria.shell.actions import AppAction
from lusoria.ui import icons
from lusoria.ui.markup import NOTHING, Content, Markup, el
from lusoria.ui.saved import SavedGame, Turn
from lusoria.ui.widgets import button

_RESULTS = {"won": "Won", "lost": "Lost"}
_WAITS: dict[Turn | None, str] = {"yours": "your move", "unsent": "not sent", "theirs": "waiting"}
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()  # noqa: SIM905


def game_row(saved: SavedGame, picture: bool = False, others: Sequence[SavedGame] = ()) -> Markup:
    """`others` are the game's earlier lines."""
    title, turn = GAMES[saved.game].title, saved.turn
    again = button("Send again", AppAction.SEND_AGAIN, saved.link, icon=icons.SHARE, look="quiet")
    heading, lines = title if saved.finished else f"Resume {title}", (saved.summary, facts(saved))
    if turn in _WAITS:
        nickname, _, friends = saved.summary.partition(" · ")
        heading, lines = f"{title}: {_WAITS[turn]}", (friends, nickname)
    words = el("div", el("strong", heading), (el("span", line) for line in lines))
    thumbnail = el("div", class_="thumbnail", data_picture=saved.key) if picture else NOTHING
    return el(
        "li",
        el("a", thumbnail, words, href=saved.link),
        again if turn == "theirs" else NOTHING,
        delete_button(f"Remove this {title} game", saved.key),
        _lines(others) if others else NOTHING,
        class_="saved",
        data_saved_game=True,
        data_game=saved.game,
        data_moves=saved.moves,
        data_finished=saved.finished,
        data_your_move=turn == "yours",
        data_waiting=turn == "theirs",
    )


def _lines(lines: Sequence[SavedGame]) -> Markup:
    links = (el("a", facts(line), href=line.link) for line in lines)
    return el("details", el("summary", counted(len(lines), "other line")), links)


def facts(saved: SavedGame) -> str:
    result = f"{_RESULTS.get(saved.status, 'Finished')} · " if saved.finished else ""
    return f"{result}{counted(saved.moves, 'move')} · {date(saved.time)}"


def delete_button(label: str, key: str) -> Markup:
    return button(label, AppAction.DELETE, key, icon=icons.CLOSE, look="icon-only")


def deleted_row(key: str, what: Content) -> Markup:
    """Stands where the row stood, so that nothing moves under a finger, and Undo is not there."""
    undo = button("Undo", AppAction.RESTORE, key, icon=icons.UNDO)
    return el("li", undo, el("span", "Deleted: ", what), class_="saved deleted")


def date(moment: float) -> str:
    year, month, day, hour, minute = time.localtime(moment)[:5]
    return f"{day} {_MONTHS[month - 1]} {year}, {hour:02}:{minute:02}"
