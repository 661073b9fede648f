"""What a page asks the shell to do. They are carried out in order."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from lusoria.core.record import Record


class Play(NamedTuple):
    """Play at the cursor. An illegal move, or any on a watched board, is refused."""

    moves: tuple[Any, ...]


class Append(NamedTuple):
    """Add moves after the last one, and leave the cursor where it is."""

    moves: tuple[Any, ...]


class Seek(NamedTuple):
    """Put the cursor where the player is to play from, or with `watch` only to look."""

    cursor: int
    watch: bool = False


class Start(NamedTuple):
    """Put another game on the table. The one that it replaces is kept, and Back returns to it."""

    record: Record[Any, Any]
    """With `Context.identity` as its own, it is another line of the same game."""
    in_place: bool = False
    """Takes over the history entry, where Back should pass over a run of them."""


class Keep(NamedTuple):
    """Store a document that is only being looked at."""


class Resume(NamedTuple):
    """Put one of `Context.unfinished` on the table, as it now stands."""

    key: str


class Go(NamedTuple):
    """Show another screen, as a link to `fragment` would. With `key`, that stored game or draft."""

    fragment: str = ""
    key: str = ""
    """A key of this screen's game, such as a draft's."""
    in_place: bool = False


class Back(NamedTuple):
    """Return to the screen that `Go` left, or else to this screen's game."""


class Autoplay(NamedTuple):
    """Run or pause the replay. At the last move it waits for as long as a job is running."""

    running: bool


class Show(NamedTuple):
    """Open the page's dialog of that name, or with "" close it. Another game closes it too."""

    dialog: str


class Ask(NamedTuple):
    """Run `job` in the worker: a `functools.partial` of a module's function, sent by pickle.

    The page gets an `Answer` with what it returns, or one for each thing that it yields.
    Asking again under the same name drops the earlier job. So does any change of the timeline,
    unless the job is `lasting`.
    """

    name: str
    job: Callable[[], object]
    lasting: bool = False


class After(NamedTuple):
    """Send `Elapsed(name)` later, in place of any earlier timer of that name."""

    name: str
    seconds: float


class Cancel(NamedTuple):
    """Drop the job or timer of that name. Starting another game drops them all."""

    name: str


class Store(NamedTuple):
    """Keep text in the browser under this game's `key`. None removes it."""

    key: str
    text: str | None


class Delete(NamedTuple):
    """Remove what is under this game's `key`, and offer to undo that. `what` names it."""

    key: str
    what: str


class Say(NamedTuple):
    """Announce to a screen reader. With `shown`, everyone sees it for a moment."""

    text: str
    shown: bool = False


class Cue(NamedTuple):
    """Sound and vibrate, as the player's settings say, for something that has just happened."""

    name: Literal["tap", "spread", "flag", "step", "slide", "bump", "hit", "reward", "win", "lose"]


class Focus(NamedTuple):
    """Move the focus to the first match of a CSS selector, once the page is drawn."""

    selector: str


class Copy(NamedTuple):
    text: str


class Send(NamedTuple):
    """Pass a link on, by the system's share sheet if wanted and there is one, or else by copying.

    The screen gets `Answer(name, False)` if that is cancelled or fails.
    """

    name: str
    link: str
    by_sheet: bool = True


class Download(NamedTuple):
    filename: str
    content: str | bytes


Effect = (
    Play
    | Append
    | Seek
    | Start
    | Keep
    | Resume
    | Go
    | Back
    | Autoplay
    | Show
    | Ask
    | After
    | Cancel
    | Store
    | Delete
    | Say
    | Cue
    | Focus
    | Copy
    | Send
    | Download
)
