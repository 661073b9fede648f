"""The only list of games. Each part of a game is imported when it is first asked for."""

import re
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, cast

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

    @property
    def fragments(self) -> tuple[str, ...]:
        """Further names that `#NAME` and `#NAME/REST` may have, for its page to `follow`."""
        return _FRAGMENTS.get(self.name, ())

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

    def _part(self, part: str) -> object:
        return getattr(import_module(f"lusoria.games.{self.name}.{part}"), part.upper())


GAMES = {
    entry.name: entry
    for entry in (
        Entry("mines", "Minesweeper", "No-guess boards, exact odds and hints that explain."),
        Entry("rota", "ROTA", "The Roman wheel game, with a coach that has solved it."),
        Entry("maze", "Maze", "Bank every reward and get out. Mind the portals."),
        Entry("resk", "Resk", "Four armies, ten rounds. Take a seat or watch the bots."),
    )
}
_FRAGMENTS = {"mines": ("daily", "train", "analysis")}

_OWN_FRAGMENT = re.compile(r"[^#]*#(([a-z]+)(?:/[\w/-]*)?)(?:[?&][^#]*|[^\w#]*)", re.IGNORECASE)
_BARE_FRAGMENT = re.compile(r"[^#]*#([a-z]+)(?:[?&][^#]*|[^\w#]*)", re.IGNORECASE)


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


def find_bare_name(text: str) -> str | None:
    """The word in a link such as `#mines`, which holds no Record."""
    found = _BARE_FRAGMENT.fullmatch(envelope.tidy(text)) if len(text) < 2000 else None
    return found[1].lower() if found else None


def find_own_fragment(text: str) -> tuple[Entry, str] | None:
    """The game and the fragment in a link such as `#daily/2026-12-25`."""
    found = _OWN_FRAGMENT.fullmatch(envelope.tidy(text)) if len(text) < 2000 else None
    owners = (each for each in GAMES.values() if found and found[2].lower() in each.fragments)
    return next(((owner, found[1]) for owner in owners if found), None)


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
    if own_fragment := find_own_fragment(source.text):
        owner, fragment = own_fragment
        word, _, rest = fragment.partition("/")
        reading = Reading(owner.toolkit.follow(word.lower(), rest))
    elif found is not None and found.kind in GAMES:
        reading = Reading(links.from_link(GAMES[found.kind].game, found))
    elif (name := find_bare_name(source.text)) in GAMES:
        toolkit = GAMES[name].toolkit
        own = {each.name: options[each.name] for each in toolkit.options if each.name in options}
        reading = Reading(toolkit.new(own, seeded(name)), used=frozenset(own))
    else:
        return _in_another_format(source, options, wanted, found)
    if wanted and wanted.name != reading.record.game:
        raise BadInput(f"This link is for {GAMES[reading.record.game].title}, not {wanted.title}.")
    return reading


def _in_another_format(
    source: Source, options: "Options", wanted: Entry | None, found: envelope.Envelope | None
) -> Reading:
    from lusoria.core.foreign import foreign_kind

    if not source.text.strip():
        raise BadInput("There is nothing to open: the input is empty.")
    if kind := foreign_kind(source):
        raise Unrecognised(f"This is {kind}, which Lusoria does not open.")
    reading = settle(
        candidate
        for each in ([wanted] if wanted else GAMES.values())
        for candidate in each.toolkit.candidates(each.name, source, options)
    )
    if reading is not None:
        return reading
    if found is not None:
        raise NewerLink(
            f"This link is for {quote(found.kind)}, which is not a game here: "
            "it was altered or is from a newer release."
        )
    what = "This binary file" if source.is_binary else quote(source.text.strip())
    if wanted:
        raise Unrecognised(f"{what} is in no format that {wanted.title} has.")
    advice = "; if it is text, save it as UTF-8" if source.is_binary else ""
    raise Unrecognised(f"{what} is not a link, a board, a maze or a replay{advice}.")
