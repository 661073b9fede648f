"""The only list of games and screens. Each part is imported when it is first asked for."""

import re
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, cast

from lusoria.core import envelope, links
from lusoria.core.errors import BadInput, NewerLink, Unrecognised, quote
from lusoria.core.game import AnyGame
from lusoria.core.limits import LINK_CHARACTERS, check_link_length
from lusoria.core.reading import AS, Reading, settle
from lusoria.core.record import Record
from lusoria.core.rng import seeded
from lusoria.core.source import Source
from lusoria.core.timeline import AnyTimeline, Timeline

if TYPE_CHECKING:
    from lusoria.core.arena import AnyArena
    from lusoria.core.toolkit import AnyToolkit, Options
    from lusoria.ui.markup import Markup
    from lusoria.ui.page import AnyPage


class Entry(NamedTuple):
    name: str
    title: str
    blurb: str
    is_seated: bool = False
    """Whether its game is a `SeatedGame`, which friends can play."""

    @property
    def game(self) -> AnyGame:
        return cast("AnyGame", self._part("game"))

    @property
    def page(self) -> "AnyPage":
        return cast("AnyPage", self._part("page"))

    @property
    def toolkit(self) -> "AnyToolkit":
        return cast("AnyToolkit", self._part("toolkit"))

    @property
    def arena(self) -> "AnyArena":
        return cast("AnyArena", self._part("arena"))

    def picture(self, timeline: AnyTimeline, notes: bytes = b"") -> "Markup":
        """The position at the cursor as one SVG, as the player of a Record with `notes` sees it."""
        drawing = import_module(f"lusoria.games.{self.name}.picture")
        return cast("Markup", drawing.picture(timeline, notes))

    def address_for(self, record: Record[Any, Any]) -> str | None:
        """The screen that a Record stands for, if its notes name one, as released links' may."""
        if self.name not in _WITH_DOORS:
            return None
        door = import_module(f"lusoria.games.{self.name}.door")
        return cast("str | None", door.address_for(record))

    def _part(self, part: str) -> object:
        return getattr(import_module(f"lusoria.games.{self.name}.{part}"), part.upper())


GAMES = {
    entry.name: entry
    for entry in (
        Entry("mines", "Minesweeper", "No-guess boards, exact odds and hints that explain."),
        Entry("rota", "ROTA", "The Roman wheel game, with a coach that has solved it.", True),
        Entry("maze", "Maze", "Draw the way out, print a sheet, or watch a search."),
        Entry("resk", "Resk", "Four armies, ten rounds. Take a seat or watch the bots.", True),
    )
}
FRIEND = "friend"
"""The screen, the package and the owner of keys for playing a friend."""
_WITH_DOORS: tuple[str, ...] = ("mines", "maze")


class Card(NamedTuple):
    """How the front page offers a screen. `icon` is a name in `ui/icons.py`."""

    icon: str
    title: str
    about: str
    has_streak: bool = False
    shelf: Literal["Play", "Improve", "Program"] = "Improve"


class Screen(NamedTuple):
    """What `#NAME` shows.

    `module` has a `PAGE`, an `EDITOR` or a `PLAIN`, by `kind`. One under `browser` draws itself,
    and has `open_screen`. `game` owns its stored keys and the package that holds its code.
    """

    name: str
    kind: Literal["game", "document", "plain"]
    title: str
    game: str
    module: str
    card: Card | None = None
    needs: tuple[str, ...] = ()
    """Packages of tooling/packages.py that are fetched for this screen alone."""
    former_key: str = ""
    """Where an earlier release kept this screen's one document, as a link of its game."""

    def load(self) -> Any:
        part = {"game": "PAGE", "document": "EDITOR", "plain": "PLAIN"}[self.kind]
        return getattr(import_module(f"lusoria.{self.module}"), part)


_DAILY = Card(
    "CALENDAR", "The daily board", "The same for everyone, and no guessing.", True, "Play"
)
_ANALYSIS = Card("HINT", "The analysis board", "From a screenshot to the next move.")
_STATS = Card("CHART", "Your progress", "Your times, and what to train next.")
_FRIEND = Card("FRIENDS", "Play a friend", "On this device, or by link.", shelf="Play")
_BOTS = Card("CODE", "Write a bot", "A few lines of Python can play any game.", shelf="Program")
_CLASS = Card(
    "CHART", "Run a tournament", "Drop in a class’s bots, and press Run.", shelf="Program"
)
SCREENS = {
    screen.name: screen
    for screen in (
        *(Screen(n, "game", each.title, n, f"games.{n}.page") for n, each in GAMES.items()),
        Screen(FRIEND, "plain", "Play a friend", FRIEND, "shell.friend.start", _FRIEND),
        Screen("daily", "game", "Minesweeper", "mines", "games.mines.page", _DAILY),
        Screen("exercise", "game", "Train", "mines", "games.mines.page.exercise.page"),
        Screen("train", "plain", "Train", "mines", "games.mines.page.train.course"),
        Screen(
            "analysis",
            "document",
            "Analysis",
            "mines",
            "games.mines.page.analysis.editor",
            _ANALYSIS,
            former_key="mines/analysis",
        ),
        Screen(
            "stats",
            "plain",
            "Your progress",
            "mines",
            "games.mines.page.stats.screen",
            _STATS,
            ("coach",),
        ),
        Screen("draw", "document", "Maze editor", "maze", "games.maze.page.editor.editor"),
        Screen(
            "search",
            "game",
            "Watch it think",
            "maze",
            "games.maze.page.search.page",
            None,
            ("lessons",),
        ),
        Screen(
            "print",
            "plain",
            "Print mazes",
            "maze",
            "games.maze.page.worksheet.screen",
            None,
            ("lessons", "qr"),
        ),
        Screen("bots", "document", "Bots", "bots", "browser.workshop_screen", _BOTS),
        Screen(
            "tournament",
            "document",
            "Tournament",
            "tournament",
            "browser.tournament_screen",
            _CLASS,
            ("bots",),
        ),
        Screen("games", "plain", "Your games", "", "browser.games_screen"),
    )
}

_VERSION = re.compile(r"[0-9]{1,2}(/|$)")
_ADDRESS = re.compile(r"[^#]*#([a-z]+)(?:/([\w/-]*))?(?:[?&][^#]*|[^\w#]*)", re.IGNORECASE)


def editors() -> list[Screen]:
    return [screen for screen in SCREENS.values() if screen.kind == "document"]


def entry(name: str) -> Entry:
    if name not in GAMES:
        raise BadInput(f"There is no game called {quote(name)}; choose from {', '.join(GAMES)}.")
    return GAMES[name]


def link(record: Record[Any, Any]) -> str:
    """The fragment, with its `#`, that holds `record`."""
    return links.to_link(GAMES[record.game].game, record)


def replay(record: Record[Any, Any]) -> AnyTimeline:
    return Timeline.of(GAMES[record.game].game, record)


def find_link(source: Source) -> envelope.Envelope | None:
    """The fragment in a link or a replay file, if that is what `source` is."""
    text = "" if source.is_binary else source.text.strip()
    if text.startswith(links.REPLAY_HEADING):
        return envelope.find(text) or envelope.Envelope(next(iter(GAMES)), 1, "")
    # What is too long for a link is searched only far enough to refuse it as one.
    found = envelope.find(text if len(text) <= LINK_CHARACTERS else text[:10_000])
    if found is not None:
        check_link_length(len(text))
    return found


def find_address(text: str) -> tuple[Screen, str] | None:
    """The screen and the rest, in a link such as `#mines` or `#daily/2026-12-25`."""
    found = _ADDRESS.fullmatch(envelope.tidy(text)) if len(text) < 2000 else None
    if found is None or (screen := SCREENS.get(found[1].lower())) is None:
        return None
    rest = (found[2] or "").strip("/")
    is_sealed = screen.name in GAMES or screen.kind == "document" or _VERSION.match(rest)
    return None if found[2] is not None and is_sealed else (screen, rest)


def read(source: Source | str, options: "Options | None" = None) -> Record[Any, Any]:
    """The Record in a link, a replay file or any game's own format. Raises `BadInput`."""
    return interpret(source, options).record


def interpret(source: Source | str, options: "Options | None" = None) -> Reading:
    """As `read`, with what was assumed. The option "as" names the game that `source` is for.

    >>> interpret("#####\\n  #  \\n#   #\\n#####").assumptions[0][:30]
    'There is no S or E, so the two'
    """
    source, options = Source(source) if isinstance(source, str) else source, options or {}
    wanted = entry(options[AS].lower()) if AS in options else None
    found = find_link(source)
    if source.is_binary:
        return _in_another_format(source, options, wanted, found)
    address = find_address(source.text)
    screen = address[0] if address else SCREENS.get(found.kind if found else "")
    if screen is None:
        return _in_another_format(source, options, wanted, found)
    if screen.game not in GAMES:
        raise BadInput(f"#{screen.name} is a screen of the site, and holds no game.")
    owner = GAMES[screen.game]
    if address and screen.name in GAMES:
        toolkit = owner.toolkit
        own = {each.name: options[each.name] for each in toolkit.options if each.name in options}
        reading = Reading(toolkit.new(own, seeded(owner.name)), used=frozenset(own))
    elif address or found is None:
        reading = Reading(owner.toolkit.follow(screen.name, address[1] if address else ""))
    elif screen.kind == "document":
        text = links.from_document_link(found)
        own_reading = owner.toolkit.read_document(text, options)
        reading = own_reading or _in_another_format(Source(text), options, owner, None)
    else:
        reading = Reading(links.from_link(owner.game, found))
    if wanted and wanted.name != reading.record.game:
        raise BadInput(f"This link is for {GAMES[reading.record.game].title}, not {wanted.title}.")
    return reading


def _in_another_format(
    source: Source, options: "Options", wanted: Entry | None, found: envelope.Envelope | None
) -> Reading:
    from lusoria.core.foreign import foreign_kind
    from lusoria.core.pictures import is_picture

    if not source.text.strip():
        raise BadInput("There is nothing to open: the input is empty.")
    if kind := foreign_kind(source):
        advice = " A Minesweeper screenshot opens as a PNG, JPEG or WebP." * ("picture" in kind)
        if is_picture(source.data):
            raise Unrecognised(f"This is {kind}, which only the site, show and analyse read.")
        raise Unrecognised(f"This is {kind}, which Lusoria does not open.{advice}")
    try:
        reading = settle(
            candidate
            for each in ([wanted] if wanted else GAMES.values())
            for candidate in each.toolkit.candidates(source, options)
        )
    except BadInput as error:
        if source.misreading and "\ufffd" in str(error):
            raise BadInput(source.misreading) from None
        raise
    if reading is not None:
        notes = filter(None, (source.misreading, *reading.assumptions))
        return reading._replace(assumptions=tuple(notes))
    if found is not None:
        raise NewerLink(
            f"This link is for {quote(found.kind)}, which is not a game here: "
            "it was altered or is from a newer release."
        )
    what = "This binary file" if source.is_binary else quote(source.text.strip())
    if wanted:
        raise Unrecognised(f"{what} is in no format that {wanted.title} has.")
    advice = "; if it is text, save it as UTF-8" * (source.is_binary or bool(source.misreading))
    raise Unrecognised(f"{what} is not a link, a board, a maze or a replay{advice}.")
