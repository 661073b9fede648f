"""The panes beside the code: the reference and the goals, and which pane is shown."""

from functools import cache

from lusoria.core.scores import Goal
from lusoria.core.text import counted
from lusoria.runner.reference import Member, Topic
from lusoria.ui import icons
from lusoria.ui.actions import Common
from lusoria.ui.markup import NOTHING, Content, Markup, classes, el, join
from lusoria.ui.widgets import button, card, row, table
from lusoria.workshop.actions import PaneAction, RunAction
from lusoria.workshop.model import Workshop
from lusoria.workshop.prose import prose
from lusoria.workshop.results_pane import activity, progress_bar, results
from lusoria.workshop.run import BotRun
from lusoria.workshop.watch_pane import fault

TUTORIAL = button("Tutorial", Common.DIALOG, "tutorial", icon=icons.HINT)


def pane(shop: Workshop) -> Markup:
    content: Content
    match shop.tab:
        case "reference":
            content = row(TUTORIAL), _reference(shop.reference())
        case "results" | "watch" if shop.run and shop.run.load_fault:
            content = _cannot_load(shop.run)
        case "results" if shop.run:
            content = results(shop.run, shop.file.filename)
        case "results":
            games = counted(shop.games(), "game")
            content = _empty(icons.CHART, f"Run many plays {games}, and keeps those you lose.")
        case "goals":
            goals = enumerate(shop.arena.goals)
            content = [_goal(shop, number, goal) for number, goal in goals]
        case "watch" if shop.run and shop.run.is_live:
            content = _empty(icons.WHEEL, activity(shop.run), is_busy=True)
        case "watch" if not shop.replay:
            content = _empty(icons.EYE, "Run one plays a game, and shows it here move by move.")
        case _:
            return NOTHING
    label = shop.tab.capitalize()
    return el("section", content, id=f"workshop-{shop.tab}", aria_label=label, tabindex=0)


def _empty(icon: Markup, text: str, is_busy: bool = False) -> Markup:
    return el("div", icon, el("p", text), class_=classes("workshop-empty", workshop_busy=is_busy))


def _cannot_load(run: BotRun) -> Markup:
    assert run.load_fault
    return card(f"{run.file.filename} did not play", fault("It cannot load", run.load_fault))


@cache
def _reference(topics: tuple[Topic, ...]) -> Markup:
    return join(
        el(
            "div",
            el("h2", el("code", topic.name if number else "def move(seen)")),
            prose(topic.about),
            el("dl", (_member(member, "" if number else "seen") for member in topic.members)),
            class_="workshop-topic",
        )
        for number, topic in enumerate(topics)
    )


def _member(member: Member, owner: str) -> Markup:
    name = el("code", f"{owner}.", el("b", member.name), member.parameters)
    kind = el("code", member.type, class_="workshop-type")
    return el("div", el("dt", name, " ", kind), el("dd", prose(member.about)))


def _goal(shop: Workshop, number: int, goal: Goal) -> Markup:
    run = shop.run if shop.run and shop.run.goal == goal else None
    reached = shop.reached(goal)
    badge = el("span", icons.CHECK, "Reached", class_="workshop-reached", title=reached)
    attempt = el(
        "button",
        "Try",
        type="button",
        class_="button",
        data_act=RunAction.TRY_GOAL,
        data_value=number,
        aria_label=f"Try: {goal.title}",
        aria_disabled=shop.is_running or None,
    )
    return el(
        "div",
        el(
            "div",
            el(
                "div",
                el("h2", goal.title, badge if reached else NOTHING),
                el("p", goal.about, class_="muted"),
            ),
            attempt,
            class_="workshop-verdict",
        ),
        _race(run, goal) if run else NOTHING,
        class_="card workshop-goal",
    )


def _race(run: BotRun, goal: Goal) -> Markup:
    if run.load_fault:
        return fault("It cannot load", run.load_fault)
    scores = zip(("Your bot", "The mark: best"), run.tallies, strict=True)
    ending = "Goal reached." if run.is_goal_reached else "Not yet."
    return join(
        progress_bar(run),
        table(("Bot", "Score"), ((name, goal.score(tally).text) for name, tally in scores)),
        el(
            "div",
            el("p", ending if run.stage == "done" else activity(run)),
            button("See the games", PaneAction.TAB, "results") if run.played else NOTHING,
            class_="workshop-verdict",
        ),
    )
