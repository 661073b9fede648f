"""`#stats`. It is drawn from the journal at once, and the worker then fills in what that lacks."""

from dataclasses import replace
from functools import partial
from typing import assert_never

from lusoria.core.text import counted, whole_number
from lusoria.games.mines.page import best_times, journal
from lusoria.games.mines.page.stats import advice, calendar, coach, jobs, times_file, view
from lusoria.games.mines.page.stats.ui import Action, Training, Ui, levels, results_of, slug
from lusoria.games.mines.page.train import progress
from lusoria.games.mines.page.train.topics import OWN
from lusoria.games.mines.rules import State
from lusoria.ui.context import Context
from lusoria.ui.effects import After, Ask, Focus, Go, Say, Store
from lusoria.ui.events import Act, Answer, Elapsed, Event, Failed, Opened, Refreshed
from lusoria.ui.markup import Markup
from lusoria.ui.plain import Plain
from lusoria.ui.reaction import Response

_ONCE_DRAWN = After("catch-up", 0.05)


class Stats(Plain[Ui]):
    actions = (Action,)

    def open(self, rest: str, context: Context) -> Ui:
        return Ui(rest.lower(), *levels(context, rest.lower()), calendar.month(context))

    def update(self, response: Response[Ui], event: Event) -> None:
        match event:
            case Opened():
                response.do(_ONCE_DRAWN)
                if response.ui.chosen:
                    response.do(Focus(".stats input:checked"))
            case Refreshed():
                _store(response)
                response.do(_ONCE_DRAWN)
            case Elapsed() if not response.ui.waiting:
                _list_games(response)
            case Answer("positions", positions):
                _train(response, positions)
            case Answer(job, entries):
                _keep(response, entries)
                if job == "list" and not response.ui.waiting:
                    _judge_games(response)
            case Failed("positions"):
                response.ui = replace(response.ui, is_finding=False)
            case Failed():
                response.ui = replace(response.ui, waiting=0, is_caught_up=True)
            case Act(Action() as action, value):
                _on_action(response, action, value)

    def view(self, ui: Ui) -> Markup:
        return view.view(ui)


def _on_action(response: Response[Ui], action: Action, value: str) -> None:
    context = response.context
    match action:
        case Action.LEVEL:
            response.do(Go(f"#stats/{slug(value)}", in_place=True))
        case Action.TRAIN:
            _find_positions(response)
        case Action.MONTH:
            month = calendar.month(context, whole_number(value, "The month", least=0, most=10**6))
            response.ui = replace(response.ui, month=month)
            response.do(Say(month.title))
        case Action.IMPORT_TIMES:
            merged = times_file.merged(context, value)
            _store(response, *map(best_times.store, merged))
            response.do(Say(f"Imported the times of {counted(len(merged), 'level')}.", shown=True))
        case _:
            assert_never(action)


def _store(response: Response[Ui], *stores: Store) -> None:
    """Show storage as it will be once these are carried out."""
    ui, stored, fresh = response.ui, response.context.stored, dict(stores)
    context = response.context._replace(stored=lambda key: fresh.get(key) or stored(key))
    boards, level = levels(context, ui.chosen)
    month = calendar.month(context, ui.month.number)
    response.ui = replace(ui, boards=boards, level=level, month=month)
    response.do(*stores)


def _list_games(response: Response[Ui]) -> None:
    context = response.context
    known = {each.identity for board in journal.BOARDS for each in results_of(context, board)}
    if games := context.finished(lambda identity: identity not in known):
        response.ui = replace(response.ui, waiting=len(games))
        response.do(Ask("list", partial(jobs.listed, games)))
    else:
        _judge_games(response)


def _judge_games(response: Response[Ui]) -> None:
    level = response.ui.level
    latest = level.results[-coach.WINDOW :] if level else []
    due = {result.identity for result in latest if not result.judgement}
    games = response.context.finished(due.__contains__) if due else []
    response.ui = replace(response.ui, waiting=len(games), is_caught_up=True)
    if level and games:
        response.do(Ask("judge", partial(jobs.judged, level.board, games)))


def _keep(response: Response[Ui], entries: jobs.Entries) -> None:
    stores = []
    for board in sorted({board for board, _ in entries}):
        fresh = journal.text_of(result for its_board, result in entries if its_board == board)
        key = journal.key(board)
        stores.append(Store(key, journal.merged(response.context.stored(key), fresh)))
    response.ui = replace(response.ui, waiting=response.ui.waiting - len(entries))
    _store(response, *stores)


def _find_positions(response: Response[Ui]) -> None:
    ui, context = response.ui, response.context
    if ui.level and (weakness := advice.weakness_of(ui.level)):
        latest = ui.level.results[-coach.WINDOW :]
        met = {each.identity for each in latest if f" {weakness.name}:" in each.judgement}
        games, solved = context.finished(met.__contains__), progress.solved(context, OWN)
        response.ui = replace(ui, is_finding=True)
        response.do(Ask("positions", partial(jobs.positions, weakness.name, games, solved)))


def _train(response: Response[Ui], positions: list[State]) -> None:
    """After the player's own positions, or where none is left, Train has more of their kind."""
    level, context = response.ui.level, response.context
    response.ui = replace(response.ui, is_finding=False)
    if level is None or (weakness := advice.weakness_of(level)) is None:
        return
    training = Training(weakness.name, weakness.is_slow, round(context.now * 1000))
    if not (level.training and level.training[:2] == training[:2]):
        response.do(training.store(level.board))
    response.do(progress.with_guesses(context, positions), *progress.choose(weakness.name))
    response.do(Go(f"#exercise/{OWN if positions else weakness.name}"))


PLAIN = Stats()
