"""What a game offers to the Open box and the command line: making, reading and reporting."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any, Generic, Literal, NamedTuple

from lusoria.core.errors import BadInput
from lusoria.core.game import State
from lusoria.core.reading import Candidate, Reading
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
    question: str = ""
    """The label of its field, where the page may ask for it in reading an input."""


class Report(NamedTuple):
    """One answer in two forms: `text` for a person and `facts` for `--json`."""

    text: str
    facts: Mapping[str, object]


class Toolkit(ABC, Generic[Setup, State, Move]):
    options: tuple[Option, ...] = ()
    analyses_with: frozenset[str] = frozenset()
    draws_with: frozenset[str] = frozenset()
    """The options for which `show --svg` asks `draw`, in place of the game's usual picture."""

    def varied(self, options: Options) -> Options:
        """`options` as meant by someone who gives a seed or a count, and so expects variety."""
        return options

    @abstractmethod
    def new(self, options: Options, rng: Rng) -> Record[Setup, Move]: ...

    @abstractmethod
    def candidates(self, source: Source, options: Options) -> Iterator[Candidate]:
        """The game's own file formats that `source` resembles."""

    def read_document(self, text: str, options: Options) -> Reading | None:
        """What a link to the game's editor holds. With None, it is read as if it were pasted."""
        return None

    def follow(self, name: str, rest: str) -> Record[Setup, Move]:
        """The game at `#NAME/REST`, where `name` is one of the game's screens in the catalog."""
        raise BadInput(f"#{name} is a screen of the site, and holds no game.")

    @abstractmethod
    def show(self, timeline: Timeline[Setup, State, Move], notes: bytes = b"") -> Report:
        """The position at the cursor, in a Record with `notes`.

        The caller adds `game`, `link`, `status`, `input` and its own `warnings`.
        """

    def draw(self, timeline: Timeline[Setup, State, Move], options: Options) -> str:
        raise NotImplementedError

    @abstractmethod
    def analyse(
        self, timeline: Timeline[Setup, State, Move], options: Options, notes: bytes = b""
    ) -> Report:
        """What the solver knows of the position at the cursor."""


AnyToolkit = Toolkit[Any, Any, Any]
