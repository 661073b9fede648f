"""How a race looks: the friend's progress during it, and both times and curves after it."""

from functools import lru_cache

from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.page.actions import Action
from lusoria.games.mines.page.ui import Race, Sight, Ui
from lusoria.games.mines.race import RaceResult
from lusoria.games.mines.score import rate_text, seconds_text
from lusoria.ui import icons
from lusoria.ui.actions import Common
from lusoria.ui.markup import Markup, classes, el, join
from lusoria.ui.widgets import button, card, table

_WIDTH, _HEIGHT = 300, 100


def progress(sight: Sight, ui: Ui, match: Race) -> Markup:
    """Only how much is cleared, never where."""
    other = match.other
    if sight.status == "new" and not match.this:
        aim = f"Beat {_time(other)}" if other.won else f"Your friend hit a mine at {_time(other)}"
        again = f" This is try {ui.next_try} for you." if ui.next_try > 1 else ""
        words = f"{_remarks(other.attempt)}. The clock starts when you open the marked cell.{again}"
        return el("p", el("strong", aim), words)
    now = sight.milliseconds
    ended = "" if now < other.attempt.milliseconds else " ✓" if other.won else " ✕"
    bars = [(sight.percent, ""), (other.percent_at(now), ended)]
    yours, theirs = bars[::-1] if ui.attempt.watched else bars
    you = "You" + _remarks(other.attempt if ui.attempt.watched else ui.attempt)
    return el(
        "div",
        _bar(you, "you", *yours),
        _bar("Friend", "friend", *theirs),
        class_="mines-bars",
    )


@lru_cache(maxsize=1)
def result(match: Race) -> Markup:
    you, friend = _sides(match)
    times = f"You: {_outcome(you)}. Friend: {_outcome(friend)}."
    return el("p", el("strong", headline(match)), " ", el("span", times), class_="mines-race")


@lru_cache(maxsize=1)
def comparison(match: Race) -> Markup:
    you, friend = _sides(match)
    rows = (
        (
            el("span", name, _remarks(run.attempt), class_=f"mines-key mines-{name.lower()}"),
            _time(run) if run.won else "Mine",
            run.curve[-1].bbbv,
            rate_text(run.curve[-1].bbbv, run.attempt.milliseconds),
        )
        for name, run in (("You", you), ("Friend", friend))
    )
    figures = table(("Player", "Time", "3BV", "3BV/s"), rows)
    unranked = el("p", "A race is no best time, since its mines were known.", class_="muted")
    return card("Race", _chart(you, friend), figures, unranked)


def headline(match: Race) -> str:
    you, friend = _sides(match)
    if not (you.won and friend.won):
        return (
            "You win!" if you.won else "Your friend wins." if friend.won else "You both hit a mine."
        )
    # Of the times as they are shown, so that the sum comes out.
    lead = round(friend.attempt.milliseconds / 1000, 2) - round(you.attempt.milliseconds / 1000, 2)
    if not lead:
        return "A dead heat!"
    by = seconds_text(round(abs(lead) * 1000))
    return f"You win by {by}!" if lead > 0 else f"Your friend wins by {by}."


def _sides(match: Race) -> tuple[RaceResult, RaceResult]:
    """Yours, then the friend's."""
    assert match.this is not None
    return (match.other, match.this) if match.this.attempt.watched else (match.this, match.other)


def buttons(match: Race) -> Markup:
    def other_game(label: str, icon: Markup, look: str) -> Markup:
        return el("a", icon, el("span", label), href=match.link, class_=classes("button", look))

    if _sides(match)[1] is match.this:
        return join(
            button("Watch again", Common.REPLAY, icon=icons.PLAY),
            other_game("Your game", icons.UNDO, "primary"),
        )
    return join(
        other_game("Watch friend", icons.EYE, ""),
        button("Play again", Action.RESTART, icon=icons.RESTART, look="once", key="R"),
        button("Reply", Common.SHARE, icon=icons.SHARE, look="primary"),
    )


def _time(run: RaceResult) -> str:
    return seconds_text(run.attempt.milliseconds)


def _outcome(run: RaceResult) -> str:
    return f"{'' if run.won else 'a mine at '}{_time(run)}{_remarks(run.attempt)}"


def _remarks(attempt: Attempt) -> str:
    remarks = [f"try {attempt.tries}"] if attempt.tries > 1 else []
    remarks += ["with help"] if attempt.assisted else []
    return f" ({', '.join(remarks)})" if remarks else ""


def _bar(name: str, side: str, percent: int, ending: str) -> Markup:
    bar = el(
        "div",
        el("i", style=f"width:{percent}%"),
        role="progressbar",
        aria_label=name,
        aria_valuenow=percent,
        class_=f"mines-{side}",
    )
    return join(el("span", name), bar, el("span", f"{percent}%{ending}"))


def _chart(you: RaceResult, friend: RaceResult) -> Markup:
    """3BV over time. The lines stretch to any box, and the labels around them do not."""
    longest = max(you.attempt.milliseconds, friend.attempt.milliseconds, 1)
    most = max(you.curve[-1].bbbv, friend.curve[-1].bbbv, 1)

    def line(run: RaceResult, side: str) -> Markup:
        corners = {
            round(_WIDTH * min(time / longest, 1)): round(_HEIGHT * (1 - bbbv / most))
            for time, bbbv, _ in run.curve
        }
        steps = "".join(f"H{x}V{y}" for x, y in corners.items())
        return el("path", d=f"M0 {_HEIGHT}{steps}", class_=f"mines-{side}")

    plot = el(
        "svg",
        line(friend, "friend"),
        line(you, "you"),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        preserveAspectRatio="none",
    )
    return el(
        "div",
        el("span", f"{most} 3BV"),
        plot,
        el(
            "div",
            el("span", "You", class_="mines-key mines-you"),
            el("span", "Friend", class_="mines-key mines-friend"),
            el("span", seconds_text(longest)),
        ),
        class_="mines-chart",
        role="img",
        aria_label=f"3BV over time. You: {_outcome(you)}. Friend: {_outcome(friend)}.",
    )
