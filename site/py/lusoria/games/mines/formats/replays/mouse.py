"""From the presses of a mouse to our moves, and to the clicks as competitive players count them."""

from lusoria.core.limits import check_move_count
from lusoria.core.reading import Reading
from lusoria.core.record import Record
from lusoria.games.mines import rules
from lusoria.games.mines.attempt import Attempt, Clicks
from lusoria.games.mines.formats.replays.recording import Event, Kind, Recording
from lusoria.games.mines.formats.shared import laid
from lusoria.games.mines.game import GAME
from lusoria.games.mines.grid import Cells
from lusoria.games.mines.rules import Move

_ROUNDING = 20
"""Milliseconds by which a stated time may differ from the clicks'."""


def play_out(recording: Recording) -> Reading:
    game = _Game(recording, recording.has_marks)
    if game.state.status != "won" and game.has_unflagged:
        # Writers disagree on how to say that question marks are on, so the ending decides.
        game = max(game, _Game(recording, not recording.has_marks), key=_Game.fit)
    state, assumed = game.state, list(recording.assumptions)
    if recording.says_won and state.status != "won":
        assumed.append("The file says that this game was won, but its clicks do not win it.")
    elif not state.is_over:
        assumed.append("This replay stops before its game is over.")
    if "\ufffd" in recording.player:
        assumed.append("The player’s name is in an old code page, so some of its letters are lost.")
    clicks = Clicks(game.lefts, game.rights, game.chords)
    milliseconds, stated = _time(recording, game), recording.milliseconds
    if stated not in (None, milliseconds):
        assumed.append(
            f"The file gives a time of {(stated or 0) / 1000:.2f} s, but its clicks take "
            f"{milliseconds / 1000:.2f} s, which is used."
        )
    notes = Attempt.imported(milliseconds, game.times, clicks).pack()
    # Their programs make the first opening safe, so it is no guess.
    setup = state.setup._replace(start=state.start)
    record = Record(GAME.name, setup, tuple(game.moves), notes=notes)
    return Reading(record, tuple(assumed), player=recording.player)


def _time(recording: Recording, game: "_Game") -> int:
    """The stated time, if the clicks bear it out. A clock may start at the first opening."""
    last = max(game.times, default=0)
    opened = (
        time for move, time in zip(game.moves, game.times, strict=True) if move.kind == "open"
    )
    least, stated = last - max(next(opened, 0), 0), recording.milliseconds
    if stated is None:
        return last if game.state.is_over else max(last, recording.stopped_at)
    is_too_long = game.state.is_over and stated > last + _ROUNDING
    return least if stated < least - _ROUNDING or is_too_long else stated


class _Game:
    """Plays a recording up to its first mine or its last safe cell."""

    def __init__(self, recording: Recording, has_marks: bool) -> None:
        grid = self._grid = recording.grid
        self.state = rules.start(laid(grid, recording.layout))
        self.moves: list[Move] = []
        self.times: list[int] = []
        self.lefts = self.rights = self.chords = 0
        self.has_unflagged = False
        self._recording, self._has_marks = recording, has_marks
        self._questioned: Cells = 0
        self._down: set[str] = set()
        self._has_chorded = self._is_shifted = self._right_was_idle = False
        for self._event in recording.events:
            if self.state.is_over:
                break
            self._take(self._event)

    def fit(self) -> tuple[bool, int]:
        """A recording ends as its game does: best of all in a win, and else as late as can be."""
        return self.state.status == "won", self.times[-1] if self.state.is_over else -1

    def _take(self, event: Event) -> None:
        cell = self._grid.bit(event.x, event.y) if self._grid.holds(event.x, event.y) else 0
        match self._resolved(event.kind):
            case "marks":
                self._has_marks = not self._has_marks
            case "flag":
                self._right_click(cell)
            case "lc" | "sc" as kind:
                self._down.add("l")
                self._has_chorded, self._is_shifted = False, kind == "sc"
            case "rc":
                self._down.add("r")
                self._has_chorded = False
                self._right_was_idle = "l" not in self._down and not self._right_click(cell)
            case "mc":
                self._down.add("m")
            case "mr":
                self._down.discard("m")
                self._chord(cell)
            case "lr" | "rr" as kind:
                self._release(kind[0], cell)

    def _resolved(self, kind: Kind) -> str:
        if kind == "cc":
            return "rc" if "l" in self._down else "lc"
        if kind in ("l", "r", "m"):
            return kind + ("r" if kind in self._down else "c")
        return kind

    def _release(self, button: str, cell: Cells) -> None:
        # Some formats begin with the release of the opening click, whose press they do not keep.
        is_opening = not (self.state.opened or self.lefts or self._down)
        if {"l", "r"} <= self._down:
            self.rights -= self._right_was_idle
            self._has_chorded, self._right_was_idle = True, False
            self._chord(cell)
        elif button == "l" and ("l" in self._down or is_opening) and not self._has_chorded:
            is_number = cell & self.state.opened
            if self._is_shifted or (is_number and self._recording.left_chords):
                self._chord(cell)
            else:
                self.lefts += 1
                self._open(cell & ~self.state.opened)
        self._down.discard(button)

    def _right_click(self, cell: Cells) -> bool:
        """Says whether it fell on a covered cell."""
        self.rights += 1
        if not cell & ~self.state.opened:
            return False
        if cell & self._questioned:
            self._questioned ^= cell
            return True
        if cell & self.state.flags:
            self.has_unflagged = True
            self._questioned |= cell if self._has_marks else 0
        self._play(Move("flag", self._event.x, self._event.y))
        return True

    def _chord(self, cell: Cells) -> None:
        self.chords += bool(cell)
        self._open(cell & self.state.opened)

    def _open(self, cell: Cells) -> None:
        x, y = self._event.x, self._event.y
        if cell and rules.targets(self.state, x, y):
            self._play(Move("open", x, y))

    def _play(self, move: Move) -> None:
        self.state = rules.play(self.state, move)
        self.moves.append(move)
        self.times.append(self._event.milliseconds)
        check_move_count(len(self.moves))
