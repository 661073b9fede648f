"""What a game offers to the Open box and the command line: making, reading and reporting."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, Literal, NamedTuple

from lusoria.core.game import State
from lusoria.core.record import Move, Record, Setup
from lusoria.core.rng import Rng
from lusoria.core.source import Source
from lusoria.core.timeline import Timeline

Options = Mapping[str, str]
"""The options that were given, by name without the dashes. The game checks the values."""


class Option(NamedTuple):
    """A setting such as `--level`.

    A "flag" has the value "yes" when given. An "input" may name a file; the game gets its text.
    """

    name: str
    help: str
    choices: tuple[str, ...] = ()
    kind: Literal["value", "flag", "input"] = "value"


class Report(NamedTuple):
    """One answer in two forms: `text` for a person and `facts` for `--json`."""

    text: str
    facts: Mapping[str, object]


class Toolkit(ABC, Generic[Setup, State, Move]):
    options: tuple[Option, ...] = ()

    def varied(self, options: Options) -> Options:
        """`options` as meant by someone who gives a seed or a count, and so expects variety."""
        return options

    @abstractmethod
    def new(self, options: Options, rng: Rng) -> Record[Setup, Move]: ...

    @abstractmethod
    def read(self, source: Source, options: Options) -> Record[Setup, Move] | None:
        """Read one of the game's own file formats.

        None means that `source` is in none of them, and the next game is asked. A source that
        is in one, but faulty, raises `BadInput` with the cause and the place.
        """

    @abstractmethod
    def show(self, timeline: Timeline[Setup, State, Move]) -> Report:
        """The position at the cursor. The caller adds `game`, `link` and `status`."""

    @abstractmethod
    def analyse(self, timeline: Timeline[Setup, State, Move], options: Options) -> Report:
        """What the solver knows of the position at the cursor."""


AnyToolkit = Toolkit[Any, Any, Any]
