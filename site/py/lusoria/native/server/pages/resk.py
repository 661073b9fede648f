"""A Resk world as it stands, in the views of Resk's own page."""

import math

from lusoria.core.text import legible
from lusoria.games.resk import rules
from lusoria.games.resk.game import GAME, verdict
from lusoria.games.resk.page import board, story
from lusoria.games.resk.page.cards import standings_table, swatch
from lusoria.games.resk.page.chart import chart
from lusoria.games.resk.state import COLOURS, LAST_ROUND, SEATS, title
from lusoria.native.server.pages import frame
from lusoria.native.server.resk.service import ReskService
from lusoria.native.server.resk.worlds import Played, World
from lusoria.ui.markup import Markup, el, join
from lusoria.ui.widgets import meter


def battle(service: ReskService, world: World) -> Markup:
    """The map under its readout."""
    state = world.state
    meters = [meter("Round", f"{min(state.round, LAST_ROUND)} of {LAST_ROUND}")]
    if state.over:
        meters.append(meter("Result", verdict(state)))
    else:
        meters += [
            meter("Turn", join(swatch(state.seat), title(state.seat))),
            meter("Pool", state.pool),
        ]
    if not world.is_test and (left := service.seconds_left) is not None:
        meters.append(meter("Clock", f"{math.ceil(left)} s"))
    drawn = frame.picture(board.plain_map(state), f"The map. {GAME.summary(state)}.", "map")
    return el("div", el("div", meters, class_="live-readout"), drawn, class_="live-battle")


def report(service: ReskService, world: World) -> Markup:
    """The standings, the chart and the latest turns."""
    state = world.state
    names = [
        legible(service.aliases.get(colour)) or (f"{bot} bot" if bot else "")
        for colour, bot in zip(COLOURS, service.bots, strict=True)
    ]
    tools = None
    if not world.is_test:
        replay = frame.replay_link(world.run.id, "this game") if world.run.length else None
        tools = replay, frame.csv_link("resk")
    return el(
        "div",
        frame.panel(
            f"{title(state.seat)}’s test world" if world.is_test else "Resk",
            standings_table(state, [""] * len(SEATS) if world.is_test else names),
            chart(state),
            tools=tools,
            gate=None if world.is_test else service.gate,
        ),
        frame.panel("Latest turns", _told(world)),
        class_="live-column",
    )


def _tell(played: Played) -> str:
    before, move, timed_out = played
    told = story.tell(before, move)[0]
    if not timed_out:
        return told
    did_anything = not before.round or rules.resolve(before).attacks
    return f"{title(move.seat)} ran out of time." + (f" {told}" if did_anything else "")


def _told(world: World) -> Markup:
    entries = [
        el("li", el("small", each.before.round), swatch(each.move.seat), el("span", _tell(each)))
        for each in world.latest
    ]
    if entries:
        return el("ol", entries, class_="resk-log")
    state = world.state
    waiting = "The game is over." if state.over else f"Waiting for {title(state.seat)}."
    return el("p", waiting, class_="muted")
