"""The review of a finished game in the page: its card, its strip and its marks."""

from dataclasses import replace
from functools import lru_cache, partial

from lusoria.games.mines import review
from lusoria.games.mines.attempt import Undone
from lusoria.games.mines.page import jobs
from lusoria.games.mines.page.actions import Action
from lusoria.games.mines.page.board import cell_selector
from lusoria.games.mines.page.help.pauses import longest_pauses
from lusoria.games.mines.page.ui import MinesReaction
from lusoria.games.mines.review import Guess
from lusoria.ui import icons
from lusoria.ui.effects import Ask, Cancel, Focus, Say, Seek
from lusoria.ui.markup import NOTHING, Markup, el, join
from lusoria.ui.view import Mark
from lusoria.ui.widgets import button

_KINDS = {"avoidable": "Avoidable", "poor": "Forced, poor pick", "forced": "Forced"}
_MOST_TRAINED = 3


def ask(reaction: MinesReaction) -> None:
    timeline = reaction.timeline
    reaction.ui = replace(reaction.ui, guesses=(), review_failed=False)
    reaction.do(Ask("review", partial(jobs.review, timeline.setup, timeline.moves), lasting=True))
    if times := reaction.ui.attempt.move_times(len(timeline.moves)):
        job = partial(longest_pauses, timeline.setup, timeline.moves, times)
        reaction.do(Ask("pauses", job, lasting=True))


def forget(reaction: MinesReaction) -> None:
    reaction.ui = replace(reaction.ui, guesses=(), pauses=(), reviewed=False, can_train=False)
    reaction.do(Cancel("review"), Cancel("pauses"))


def receive(reaction: MinesReaction, guess: Guess | None) -> None:
    if guess is None:
        reaction.ui = replace(reaction.ui, reviewed=True)
        reaction.do(Say(review.of_game(reaction.ui.guesses, reaction.ui.attempt.undone)))
        _keep_for_train(reaction)
    else:
        reaction.ui = replace(reaction.ui, guesses=(*reaction.ui.guesses, guess))


def _keep_for_train(reaction: MinesReaction) -> None:
    """The last few avoidable guesses of a game of the player's own become exercises."""
    ui, timeline = reaction.ui, reaction.timeline
    before = (timeline.state_at(guess.cursor) for guess in ui.guesses if guess.avoidable)
    positions = [state for state in before if state.opened][-_MOST_TRAINED:]
    if positions and not (ui.uncounted or ui.attempt.watched or ui.attempt.clicks):
        from lusoria.games.mines.page.train import progress

        reaction.ui = replace(reaction.ui, can_train=True)
        reaction.do(progress.with_guesses(reaction.context, positions))


def visit(reaction: MinesReaction, cursor: str) -> None:
    for guess in reaction.ui.guesses:
        if str(guess.cursor) == cursor:
            said = Say(review.of_guess(guess))
            reaction.do(Seek(guess.cursor, watch=True), said, Focus(cell_selector(guess.cell)))


def visit_pause(reaction: MinesReaction, cursor: str) -> None:
    for pause in reaction.ui.pauses:
        if str(pause.cursor) == cursor:
            said, cell = Say(pause.advice.reason), cell_selector(pause.advice.cell)
            reaction.do(Seek(pause.cursor, watch=True), said, Focus(cell))


def show_pause(reaction: MinesReaction) -> None:
    """Where the move was a guess, the verdict on it says more."""
    ui, cursor = reaction.ui, reaction.timeline.cursor
    for pause in ui.pauses:
        if pause.cursor == cursor and not ui.guess_at(cursor):
            reaction.ui = replace(ui, advice=pause.advice)


def marks(guesses: tuple[Guess, ...]) -> list[Mark]:
    return [
        Mark(guess.cursor, review.risk_text(guess), f"mines-{review.kind_of(guess)}")
        for guess in guesses
    ]


@lru_cache(maxsize=1)
def listing(guesses: tuple[Guess, ...], undone: Undone, is_complete: bool, cursor: int) -> Markup:
    summary = review.of_game(guesses, undone) if is_complete else "Going through the moves…"
    items = [el("li", _guess_button(guess, cursor)) for guess in guesses]
    return join(el("p", summary), el("ol", items, class_="mines-guesses") if items else NOTHING)


def pause_listing(pauses: tuple[jobs.Pause, ...], cursor: int) -> Markup:
    items = [el("li", _pause_button(pause, cursor)) for pause in pauses]
    listed = el("ol", items, class_="mines-guesses")
    return join(el("p", "The longest pauses:"), listed) if items else NOTHING


def strip(guesses: tuple[Guess, ...], guess: Guess) -> Markup:
    heading = el("strong", f"Guess {guesses.index(guess) + 1} of {len(guesses)}.")
    return el("p", heading, " ", review.of_guess(guess))


def steps(guesses: tuple[Guess, ...], guess: Guess) -> Markup:
    def step(label: str, icon: Markup, to: int) -> Markup:
        exists = 0 <= to < len(guesses)
        cursor = guesses[to].cursor if exists else None
        return button(label, Action.GUESS, cursor, icon=icon, enabled=exists)

    number = guesses.index(guess)
    return join(step("Previous", icons.FIRST, number - 1), step("Next", icons.LAST, number + 1))


def _guess_button(guess: Guess, cursor: int) -> Markup:
    kind = review.kind_of(guess)
    words = _KINDS[kind] + ", fatal" * guess.fatal
    return _move_button(Action.GUESS, guess.cursor, review.risk_text(guess), words, kind, cursor)


def _pause_button(pause: jobs.Pause, cursor: int) -> Markup:
    seconds = f"{pause.milliseconds / 1000:.1f} s"
    return _move_button(Action.LONG_PAUSE, pause.cursor, seconds, pause.title, "pause", cursor)


def _move_button(act: Action, at: int, figure: str, words: str, kind: str, cursor: int) -> Markup:
    return el(
        "button",
        el("span", f"Move {at + 1} "),
        el("strong", figure, " "),
        el("span", words),
        type="button",
        class_=f"button mines-{kind}",
        data_act=act,
        data_value=at,
        aria_current=at == cursor,
    )
