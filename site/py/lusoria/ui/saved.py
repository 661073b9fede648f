"""One of the player's games, as the browser keeps it."""

from typing import Literal, NamedTuple, get_args

from lusoria.core.links import MATCH_VERSION
from lusoria.core.text import stored_json

Turn = Literal["yours", "unsent", "theirs", "over"]


class SavedGame(NamedTuple):
    key: str
    """Where it is stored: `games/GAME/IDENTITY`, and a number after that for each further line."""
    link: str
    summary: str
    status: str
    moves: int
    time: float
    """When its last move was made."""
    uncounted: str = ""
    """Why its result does not count, if it does not."""
    memo: str = ""

    @property
    def game(self) -> str:
        return self.key.split("/")[1]

    @property
    def identity(self) -> int:
        return int(self.key.split("/")[2].partition("-")[0], 16)

    @property
    def finished(self) -> bool:
        return self.status not in ("new", "playing")

    @property
    def is_match(self) -> bool:
        return self.link.startswith(f"#{self.game}/{MATCH_VERSION}/")

    @property
    def turn(self) -> Turn | None:
        """What a match by link is waiting for."""
        memo = stored_json(self.memo) if self.is_match else None
        turn = memo.get("turn") if isinstance(memo, dict) else None
        return next((each for each in get_args(Turn) if each == turn), None)

    @property
    def is_done_with(self) -> bool:
        """A match is not, until its last move has been sent."""
        return self.finished and self.turn != "unsent"
