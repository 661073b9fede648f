"""Resk's screen: watch four bots, or take a seat."""

from collections.abc import Sequence
from dataclasses import replace

from lusoria.core.errors import IllegalMove
from lusoria.core.record import Record
from lusoria.core.text import counted
from lusoria.games.resk.board import SIDE
from lusoria.games.resk.game import GAME, verdict
from lusoria.games.resk.orders import Move
from lusoria.games.resk.page import commands, panels, seats, story, strip
from lusoria.games.resk.page.battlefield import board
from lusoria.games.resk.page.ui import PERSON, Aim, Highlights, Reaction, ReskTimeline, Sight, Ui
from lusoria.games.resk.state import SEATS, Setup, State, title
from lusoria.ui.context import Context
from lusoria.ui.effects import Append, Autoplay, Say, Seek, Start
from lusoria.ui.events import Act, Answer, Changed, Event, Failed, Gesture, Key
from lusoria.ui.markup import Markup
from lusoria.ui.page import Export, Page, Share
from lusoria.ui.view import Dialog, View

_KEYS = {
    "n": Act("dialog", "new"),
    "Escape": Act("cancel"),
}
_TURN_KEYS = {
    "a": Act("bulk", "attack"),
    "x": Act("bulk", "expand"),
    "v": Act("bulk", "advance"),
    "e": Act("bulk", "end"),
    "b": Act("auto"),
    "c": Act("dialog", "cards"),
    "+": Act("nudge", "1"),
    "=": Act("nudge", "1"),
    "-": Act("nudge", "-1"),
    "1": Act("commit", "1"),
    "5": Act("commit", "5"),
    "0": Act("commit", "0"),
}
_PRESETS = {"watch": seats.WATCHING, "play": seats.PLAYING}


class ReskPage(Page[Setup, State, Move, Ui, Sight]):
    game = GAME
    pace = 8.0

    def rules(self) -> Markup:
        from lusoria.games.resk.page import dialogs

        return dialogs.rules()

    def new(self, context: Context) -> Record[Setup, Move]:
        return seats.new_game(seats.PLAYING, seats.opening_seed(seats.PLAYING, context.seed))

    def open(
        self, timeline: ReskTimeline, notes: bytes, previous: Ui | None, context: Context
    ) -> Ui:
        stop = previous is not None and previous.stop_when_decided
        ui = seats.from_notes(notes.decode("latin-1")) or Ui(seats.first_holders(timeline), stop)
        return ui._replace(highlights=story.highlights(Highlights(), timeline, 0))

    def notes(self, ui: Ui, context: Context) -> bytes:
        return seats.to_notes(ui.holders, ui.stop_when_decided).encode()

    def old_update(
        self, ui: Ui, event: Event, timeline: ReskTimeline, context: Context
    ) -> Reaction:
        state = timeline.state
        match event:
            case Gesture("tap", cell):
                return commands.tap(ui, state, _tile(cell))
            case Gesture("right" | "long", cell) if ui.is_persons_turn(state) and state.round:
                return commands.send_at_once(ui, state, _tile(cell))
            case Key(key, cell) if act := _KEYS.get(key) or _TURN_KEYS.get(key):
                if act.name == "commit" and cell:
                    ui = ui._replace(aim=Aim(_tile(cell)))
                return _act(ui, act, timeline, context)
            case Act():
                return _act(ui, event, timeline, context)
            case Changed():
                return _changed(ui, event, timeline)
            case Answer(seats.JOB, moves):
                return ui, [Append(moves)]
            case Failed(seats.JOB):
                return ui._replace(is_working=False), ()
        return ui, ()

    def step(self, timeline: ReskTimeline, ui: Ui, way: int) -> int:
        """Where a person plays, undo and redo pass over the bots' turns."""
        moves, cursor = timeline.moves, timeline.cursor + way
        for stop in range(cursor, cursor + way * len(SEATS), way):
            if 0 <= stop <= len(moves):
                seat = moves[stop].seat if stop < len(moves) else timeline.end.seat
                if ui.holders[seat] == PERSON:
                    return stop
        return cursor

    def observe(self, timeline: ReskTimeline, ui: Ui) -> Sight:
        recent = story.recent(timeline)
        return Sight(timeline.setup, timeline.state, timeline.end, timeline.at_end, recent)

    def view(self, sight: Sight, ui: Ui) -> View:
        is_up = ui.is_persons_turn(sight.state)
        return View(
            board(sight.state, ui.aim, is_up, story.just_taken(sight.state, sight.story, is_up)),
            strip.readout(sight.state),
            strip.message(sight, ui),
            strip.controls(sight, ui),
            panels.panel(sight, ui),
            _dialog(sight, ui) if ui.dialog else None,
            keys=(*_KEYS, *_TURN_KEYS) if is_up else tuple(_KEYS),
            marks=ui.highlights.marks,
        )

    def shares(self, timeline: ReskTimeline, ui: Ui, context: Context) -> Sequence[Share]:
        notes, setup = self.notes(ui, context), timeline.setup
        position = replace(GAME.position(timeline.state), notes=notes)
        rematch = (
            "Not a replay: the same seats and seed, played afresh by today’s bots. "
            "A seat that no built-in bot held is yours."
        )
        return (
            Share("This game", "Every move, to replay or to play on from.", timeline.record(notes)),
            Share("This position", "The map as it stands.", position),
            Share("Rematch", rematch, GAME.restart(setup, timeline.end)),
        )

    def exports(self, timeline: ReskTimeline, ui: Ui) -> Sequence[Export]:
        if timeline.setup.position is not None:
            return ()
        from lusoria.games.resk.log import as_text

        return [
            Export("Action log", "resk-log.txt", lambda: as_text(timeline.setup, timeline.moves))
        ]


def _dialog(sight: Sight, ui: Ui) -> Dialog | None:
    from lusoria.games.resk.page import dialogs

    return dialogs.dialog(sight, ui)


def _tile(cell: str) -> int:
    column, row = map(int, cell.split(","))
    return row * SIDE + column


def _act(ui: Ui, act: Act, timeline: ReskTimeline, context: Context) -> Reaction:
    match act.name:
        case "dialog":
            return ui._replace(dialog=act.value), ()
        case "close":
            return ui._replace(dialog=""), ()
        case "cancel":
            return ui._replace(aim=Aim()), ()
        case "start":
            return ui._replace(dialog=""), [Start(seats.from_form(act.fields, context.seed))]
        case "watch" | "play":
            holders = _PRESETS[act.name]
            record = seats.new_game(holders, seats.opening_seed(holders, context.seed))
            return ui._replace(dialog=""), [Start(record)]
        case "stop":
            return seats.wake_bots(ui._replace(stop_when_decided=bool(act.value)), timeline)
        case "skip":
            return ui, [Seek(len(timeline.moves))]
        case "branch":
            return ui, [Start(_up_to_cursor(timeline, ui))]
        case "hand-over":
            return seats.hand_over(ui, timeline, act.fields)
    if not ui.is_persons_turn(timeline.state):
        raise IllegalMove("It is not your turn.")
    return _order(ui, act, timeline)


def _up_to_cursor(timeline: ReskTimeline, ui: Ui) -> Record[Setup, Move]:
    notes = seats.to_notes(ui.holders, ui.stop_when_decided).encode()
    return Record(GAME.name, timeline.setup, timeline.moves[: timeline.cursor], notes=notes)


def _order(ui: Ui, act: Act, timeline: ReskTimeline) -> Reaction:
    state = timeline.state
    match act.name:
        case "corner":
            return commands.tap(ui, state, int(act.value))
        case "confirm":
            return commands.confirm(ui, state)
        case "amount":
            return commands.set_amount(ui, state, int(act.value))
        case "nudge":
            return commands.set_amount(ui, state, ui.aim.amount + int(act.value))
        case "commit":
            return commands.commit(ui, state, ui.aim.tile, int(act.value))
        case "card":
            return commands.pick_card(ui, state, act.value)
        case "drop":
            return commands.take_back(ui, timeline, int(act.value) if act.value else None)
        case "bulk":
            from lusoria.games.resk.page.bulk import BULK

            return commands.give(ui, state, BULK[act.value](state))
        case "auto":
            from lusoria.games.resk.driver import suggestion

            return commands.give(ui, state, suggestion(state, timeline.setup.seed).orders)
    return ui, ()


def _changed(ui: Ui, change: Changed, timeline: ReskTimeline) -> Reaction:
    state = timeline.state
    if change.cause == "seek":
        return _sought(ui, change.before, timeline)
    kept = change.before if change.cause == "play" else len(timeline.moves)
    ui = ui._replace(highlights=story.highlights(ui.highlights, timeline, kept))
    if change.cause == "append" and ui.is_working:
        return ui, ()
    if change.cause == "play" and not state.turn_actions:
        ui = ui._replace(aim=Aim())
    ui, effects = seats.wake_bots(ui, timeline)
    if change.cause == "play":
        return ui, [Say(_latest(timeline, change.before)), *effects]
    return ui, effects


def _sought(ui: Ui, before: int, timeline: ReskTimeline) -> Reaction:
    state = timeline.state
    is_up = ui.is_persons_turn(state)
    ui = ui._replace(aim=Aim(None if is_up else ui.aim.tile))
    decided_at = max((cursor for cursor, _ in ui.highlights.falls), default=0)
    if ui.stop_when_decided and state.is_decided and before < decided_at:
        return ui, [Autoplay(False), Say(f"{verdict(state)}.")]
    if timeline.at_end and state.over:
        return ui, [Say(f"{verdict(state)}.")]
    if timeline.at_end and is_up and not state.turn_actions:
        told = [entry.text for entry in story.recent(timeline)[: len(state.survivors) - 1]]
        up = f"{title(state.seat)}’s turn, with {counted(state.pool, 'troop')} to commit."
        return ui, [Say(" ".join((*told[::-1], up)))]
    return ui, ()


def _latest(timeline: ReskTimeline, before: int) -> str:
    """What the move just played did, for a screen reader."""
    state = timeline.state
    if told := story.since(timeline, before):
        return told[0].text
    return f"{counted(len(state.queue), 'order')} queued, {state.pool} in the pool."


PAGE = ReskPage()
