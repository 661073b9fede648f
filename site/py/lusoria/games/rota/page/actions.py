"""What the page's controls do."""

from enum import StrEnum


class Action(StrEnum):
    NEW = "new"
    START = "start"
    LEVEL = "level"
    PUZZLE = "puzzle"
    BEGIN_RUN = "begin-run"
    RESUME_RUN = "resume-run"
    COPY_HASH = "copy-hash"
    RESIGN = "resign"
    OFFER = "offer"
    ACCEPT = "accept"


class StudyAction(StrEnum):
    """What takes a move back or asks the solver. A live run or match allows none of them."""

    COACH = "coach"
    MOVE = "move"
    RETRY = "retry"
    TRY_AGAIN = "try-again"
    ANSWER = "answer"
    REVIEW = "review"
