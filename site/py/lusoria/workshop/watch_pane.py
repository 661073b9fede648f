"""Around the board of a bot's game: the result, the replay bar and the bot's output."""

from enum import StrEnum

from lusoria import catalog
from lusoria.runner.referee import Note
from lusoria.runner.replies import BotFailure
from lusoria.shell import frame
from lusoria.shell.actions import ReplayAction
from lusoria.ui import icons
from lusoria.ui.markup import NOTHING, Markup, classes, el, join
from lusoria.workshop.actions import PaneAction
from lusoria.workshop.replay import Replay, verdict

_PRINTS_SHOWN = 40
_LEAVE = icons.drawn("M14 5h5v5M19 5l-8 8M10 6H5v13h13v-5")


def regions(replay: Replay | None) -> dict[str, Markup]:
    return {
        "workshop-game": _heading(replay) if replay else NOTHING,
        "readout": replay.session.view.readout if replay else NOTHING,
        "replay": frame.replay_bar(replay.session, replay.marks) if replay else NOTHING,
        "workshop-console": _console(replay) if replay else NOTHING,
    }


def line_button(line: int) -> Markup:
    return _link(f"line {line}", PaneAction.GO_TO_LINE, line) if line else NOTHING


def forfeit(note: Note, place: Markup) -> Markup:
    return fault("Forfeit", BotFailure(note.text, note.line, note.traceback), place)


def fault(title: str, found: BotFailure, place: Markup = NOTHING) -> Markup:
    # A row of carets points at nothing once the line above it has wrapped.
    lines = [line for line in found.traceback.splitlines() if line.strip(" ~^")]
    return el(
        "div",
        el("div", el("strong", title), place, line_button(found.line), class_="workshop-place"),
        el("p", found.reason),
        el("pre", "\n".join(lines)) if lines else NOTHING,
        class_="workshop-forfeit",
    )


def _link(label: str, act: StrEnum, value: int) -> Markup:
    return el(
        "button", label, type="button", class_="workshop-link", data_act=act, data_value=value
    )


def _heading(replay: Replay) -> Markup:
    played, timeline = replay.played, replay.session.timeline
    seats = catalog.GAMES[timeline.game.name].arena.seats
    seat = f" as {seats[played.seating.index(0)].lower()}" if len(seats) > 2 else ""
    leave = el(
        "a",
        _LEAVE,
        el("span", "Open in the game"),
        href=played.link,
        target="_blank",
        title="Open in the game, in a new tab",
        class_="button icon-only",
    )
    return el(
        "div",
        el("h2", f"Game {played.number + 1}: your bot {verdict(played)}{seat}"),
        leave,
        class_="workshop-verdict",
        data_status=timeline.status,
    )


def _console(replay: Replay) -> Markup:
    def move_button(note: Note) -> Markup:
        return _link(f"move {note.move + 1}", ReplayAction.SEEK, note.move)

    prints = [
        el(
            "div",
            el("div", move_button(note), line_button(note.line), class_="workshop-place"),
            el("pre", note.text),
            class_=classes("workshop-print", workshop_now=note.move == replay.cursor),
        )
        for note in replay.prints_so_far()[-_PRINTS_SHOWN:]
    ]
    forfeits = [forfeit(note, move_button(note)) for note in replay.forfeits]
    if replay.played.reason:
        end = _link("the end", ReplayAction.SEEK, len(replay.session.timeline.moves))
        forfeits.append(fault("Why", BotFailure(replay.played.reason), end))
    later = "as the replay reaches it" if replay.prints else "with its move and line"
    hint = el("p", f"What your bot prints appears here, {later}.", class_="muted")
    content = el("div", join(prints, forfeits) or hint)
    return el(
        "div",
        content,
        class_="workshop-output",
        role="group",
        aria_label="Output",
        tabindex=0,
        data_prints=bool(replay.prints),
    )
