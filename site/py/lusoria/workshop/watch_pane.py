"""Around the board of a bot's game: the result, the replay bar and the bot's output."""

from enum import StrEnum

from lusoria import catalog
from lusoria.runner.referee import Note
from lusoria.runner.replies import BotFailure
from lusoria.shell import frame
from lusoria.shell.actions import ReplayAction
from lusoria.ui import icons
from lusoria.ui.markup import NOTHING, Markup, classes, el, join
from lusoria.ui.widgets import button
from lusoria.workshop.actions import PaneAction
from lusoria.workshop.replay import Replay, verdict

_PRINTS_SHOWN = 40
_ROWS_SHOWN = 100
_CHARACTERS_SHOWN = 1000
_LEAVE = icons.drawn("M14 5h5v5M19 5l-8 8M10 6H5v13h13v-5")


def regions(replay: Replay | None, is_inspecting: bool) -> dict[str, Markup]:
    return {
        "workshop-game": _heading(replay, is_inspecting) if replay else NOTHING,
        "readout": replay.session.view.readout if replay else NOTHING,
        "replay": frame.replay_bar(replay.session, replay.marks) if replay else NOTHING,
        "workshop-console": (_seen if is_inspecting else _console)(replay) if replay else NOTHING,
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


def _heading(replay: Replay, is_inspecting: bool) -> Markup:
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
        button("seen", PaneAction.INSPECT, icon=icons.EYE, look="quiet", pressed=is_inspecting),
        leave,
        class_="workshop-verdict",
        data_status=timeline.status,
    )


def _seen(replay: Replay) -> Markup:
    if (move := replay.last_asked()) is None:
        content = el("p", "Your bot has not been asked yet. Step forward.", class_="muted")
    else:
        answers = replay.played.answers
        did = ("answered ", el("code", _shown(answers[move]))) if move in answers else "failed"
        members = (
            el("div", el("dt", f"seen.{name}"), el("dd", _shown(value)))
            for name, value in replay.seen_at(move).items()
        )
        at_move = _link(f"move {move + 1}", ReplayAction.SEEK, move)
        content = join(el("p", "At ", at_move, " your bot ", did), el("dl", members))
    look = "workshop-output workshop-seen"
    return el("div", el("div", content), class_=look, role="group", aria_label="seen", tabindex=0)


def _shown(value: object) -> str:
    """A board's rows go one under another."""
    rows = value if isinstance(value, tuple) and len(value) <= _ROWS_SHOWN else ()
    if all(isinstance(row, str) for row in rows) and len({*map(len, rows)}) == 1:
        return "\n".join(map(repr, rows))
    text = repr(value)
    return text if len(text) <= _CHARACTERS_SHOWN else f"{text[:_CHARACTERS_SHOWN]}…"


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
    if reason := replay.played.reason or ("" if forfeits else replay.played.ruling):
        end = _link("the end", ReplayAction.SEEK, len(replay.session.timeline.moves))
        forfeits.append(fault("Why", BotFailure(reason), end))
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
