"""The row under the thumb, and the Menu's items.

The row always has four buttons, so nothing shifts. Play again takes the place of Hint, where a tap
too many on the fresh board does no harm.
"""

from lusoria.games.mines.page import symbols
from lusoria.games.mines.page.actions import Action
from lusoria.games.mines.page.help import reviewing
from lusoria.games.mines.page.race import view as race_view
from lusoria.games.mines.page.ui import Sight, Ui
from lusoria.ui import icons
from lusoria.ui.actions import Common
from lusoria.ui.markup import NOTHING, Markup, join
from lusoria.ui.widgets import button, card_button

_ODDS = icons.drawn(
    "M18.5 5.5l-13 13M7 4.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5"
    "M17 14.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5"
)
_NEW = button("New", Common.DIALOG, "new", icon=icons.NEW, key="N")
_TRAIN = button("Train", Common.GO, "#train", icon=symbols.TRAIN)
_RESULT = button("Result", Action.RESULT, icon=icons.CHECK)


def row(sight: Sight, ui: Ui) -> Markup:
    if raced := ui.settled_race(sight):
        return join(_NEW, race_view.buttons(raced))
    if sight.is_over:
        return _after_game(sight, ui)
    if (guess := ui.guess_at(sight.cursor)) and not ui.replayed:
        return join(reviewing.steps(ui.guesses, guess), _play_again(ui, "once"), _RESULT)
    hint = button(
        "Hint", Action.HINT, icon=icons.HINT, enabled=not (ui.paused or ui.waiting), key="H"
    )
    flag = symbols.flag_switch(Action.FLAG_MODE, ui.flag_mode)
    if sight.score:
        # An undo may lead to more play, so a flag mode that is on stays in sight.
        return join(_NEW, flag if ui.flag_mode else hint, _play_again(ui, "once"), _RESULT)
    return join(_NEW, _TRAIN if sight.status == "new" else _pause(ui), hint, flag)


def menu(sight: Sight, ui: Ui) -> Markup:
    is_begun, is_seen = sight.status != "new", not ui.paused
    analyse = "Analyse position" if is_begun else "Analysis board"
    return join(
        _play_again(ui, "") if sight.status == "playing" and not sight.score else NOTHING,
        button("Odds", Action.ODDS, icon=_ODDS, pressed=ui.shows_odds, enabled=is_seen, key="O"),
        button(analyse, Action.ANALYSE, icon=icons.PENCIL, enabled=is_seen, key="A"),
        _TRAIN if is_begun or sight.score else NOTHING,
    )


def _pause(ui: Ui) -> Markup:
    label, icon = ("Resume", icons.PLAY) if ui.paused else ("Pause", icons.PAUSE)
    is_timed = ui.paused or ui.zero_time is not None
    return button(label, Action.PAUSE, icon=icon, enabled=is_timed, key="P")


def _after_game(sight: Sight, ui: Ui) -> Markup:
    won = sight.status == "won"
    if ui.reviewed and not ui.guesses:
        review = card_button("Review", "Review", icons.CHART)
    else:
        cursor = ui.guesses[0 if won else -1].cursor if ui.reviewed else None
        can_press = ui.reviewed or ui.review_failed
        review = button("Review", Action.GUESS, cursor, icon=icons.CHART, enabled=can_press)
    if ui.attempt.daily and sight.score and not ui.uncounted:
        last = button("Copy result", Action.COPY_RESULT, icon=icons.COPY)
    elif won and sight.can_race and not ui.uncounted:
        last = button("Challenge", Common.SHARE, icon=icons.SHARE)
    else:
        last = button("Watch", Common.REPLAY, icon=icons.PLAY, enabled=bool(sight.score))
    return join(_NEW, review, _play_again(ui, "primary"), last)


def _play_again(ui: Ui, look: str) -> Markup:
    if ui.attempt.clicks:
        return button("Play it", Action.SAME_BOARD, icon=icons.RESTART, look=look)
    return button("Play again", Action.RESTART, icon=icons.RESTART, look=look, key="R")
