"""What the page's controls do."""

from enum import StrEnum


class Action(StrEnum):
    CANCEL = "cancel"
    START = "start"
    PLAY = "play"
    WATCH = "watch"
    AGAIN = "again"
    NO_TIPS = "no-tips"
    STOP = "stop"
    SKIP = "skip"
    PLAY_ON = "play-on"
    PAUSE = "pause"
    BRANCH = "branch"
    TAKE = "take"
    HAND_OVER = "hand-over"


class TurnAction(StrEnum):
    """What only the person who is up may do."""

    BEGIN = "begin"
    CORNER = "corner"
    CONFIRM = "confirm"
    AMOUNT = "amount"
    NUDGE = "nudge"
    COMMIT = "commit"
    CARD = "card"
    DROP = "drop"
    BULK = "bulk"
    AUTO = "auto"
