"""What the controls of Minesweeper's screen do."""

from enum import StrEnum


class Action(StrEnum):
    START = "start"
    NO_GUESS = "no-guess"
    RESTART = "restart"
    SAME_BOARD = "same-board"
    DAILY = "daily"
    ANALYSE = "analyse"
    PAUSE = "pause"
    HINT = "hint"
    ODDS = "odds"
    FLAG_MODE = "flag-mode"
    GUESS = "guess"
    LONG_PAUSE = "long-pause"
    RESULT = "result"
    COPY_RESULT = "copy-result"
    COPY_DAILY = "copy-daily"
