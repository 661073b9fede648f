"""A game on someone else's page: its board and its replay bar, and nothing that plays or keeps."""

from collections.abc import Callable

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.source import Source
from lusoria.shell import frame
from lusoria.shell.routes import route
from lusoria.shell.watching import Watching
from lusoria.ui.context import Context
from lusoria.ui.markup import Markup, el, join

_NO_GAME = "This frame's address holds no game. Share, on any game, gives one that does."


def iframe(site: str, fragment: str) -> str:
    """The markup to paste into another page, or "" if `fragment` is no game's."""
    screen = catalog.SCREENS.get(fragment[1:].partition("/")[0])
    if screen is None or screen.kind != "game":
        return ""
    return el(
        "iframe",
        src=f"{site}embed.html{fragment}",
        title=f"{screen.title} on {frame.SITE_NAME}",
        width=480,
        height=480,
        loading="lazy",
        style="max-width:100%;border:0",
    )


def screen_of(fragment: str) -> catalog.Screen:
    screen = route(Source(fragment)).screen
    if screen is None or screen.kind != "game":
        raise BadInput(_NO_GAME)
    return screen


def watch(fragment: str, surroundings: Callable[[], Context]) -> Watching:
    """The packages of its screen must be loaded."""
    page, address = screen_of(fragment).load(), catalog.find_address(fragment)
    is_bare = address and address[0].name in catalog.GAMES
    record = page.new(surroundings()) if is_bare else catalog.read(fragment)
    if catalog.GAMES[record.game].address_for(record):
        raise BadInput(_NO_GAME)
    session = Watching(page, surroundings)
    session.open(record)
    return session


def regions(session: Watching) -> dict[str, Markup]:
    timeline = session.timeline
    summary = (timeline.at_end and timeline.ruling) or timeline.game.summary(timeline.state)
    return {"summary": join(summary), "replay": frame.replay_bar(session)}
