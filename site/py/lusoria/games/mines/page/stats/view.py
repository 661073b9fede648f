"""How `#stats` looks."""

from lusoria.core.text import counted
from lusoria.games.mines.page import symbols
from lusoria.games.mines.page.best_times import RANKING_RULE
from lusoria.games.mines.page.stats import advice, charts
from lusoria.games.mines.page.stats.calendar import NAMES, Day, Month
from lusoria.games.mines.page.stats.ui import Action, Best, Level, Ui, slug
from lusoria.games.mines.score import rate_text, seconds_text
from lusoria.ui import icons
from lusoria.ui.markup import NOTHING, Markup, classes, el, join
from lusoria.ui.widgets import button, card, choices, row, table


def view(ui: Ui) -> Markup:
    level = ui.level
    if level is None:
        return el("div", _invitation(ui), _calendar(ui.month), _foot(), class_="stats")
    boards = {slug(board): board.capitalize() for board in ui.boards}
    return el(
        "div",
        choices("Level", "level", boards, slug(level.board), Action.LEVEL)
        if len(boards) > 1
        else el("h2", level.board.capitalize()),
        _figures(level),
        el(
            "div",
            el("div", advice.next_step(ui, level), charts.trends(level.results), _best(level)),
            el("div", advice.breakdown(level), _calendar(ui.month)),
            class_="stats-columns",
        ),
        _foot(),
        class_="stats",
    )


def _invitation(ui: Ui) -> Markup:
    if ui.waiting:
        return card("Minesweeper", el("p", "Going through your games…", class_="stats-sentence"))
    return card(
        "Minesweeper",
        el("p", "Play a game, and your progress begins here.", class_="stats-sentence"),
        el("p", "You will see your times and streaks, and after a few more what to train next."),
        row(el("a", icons.PLAY, "Play a game", href="#mines", class_="button primary")),
    )


def _figures(level: Level) -> Markup:
    def figure(name: str, label: str, value: float | str, shown: str, aside: str = "") -> Markup:
        number = el("dd", shown, data_stat=name, data_value=value)
        return el("div", el("dt", label), number, el("dd", aside) if aside else NOTHING)

    streak, longest = level.streaks
    best = level.best[0].milliseconds / 1000 if level.best else None
    return el(
        "dl",
        figure("games", "Games", level.played, f"{level.played:,}"),
        figure("wins", "Wins", level.won, f"{level.won:,}", f"{level.won / level.played:.0%}"),
        figure("streak", "Streak", streak, f"{streak:,}", f"best {longest:,}"),
        figure("best_seconds", "Best", "", "–")
        if best is None
        else figure("best_seconds", "Best", best, f"{best:.2f}", "seconds"),
        class_="stats-figures",
    )


def _best(level: Level) -> Markup:
    rows = [
        (_replay(best), best.bbbv, rate_text(best.bbbv, best.milliseconds), best.date)
        for best in level.best
    ]
    return card("Best times", table(("Time", "3BV", "3BV/s", "Date"), rows)) if rows else NOTHING


def _replay(best: Best) -> Markup:
    time = seconds_text(best.milliseconds)
    if not best.link:
        return el("span", time, class_="stats-best")
    label = f"{time}: open its replay"
    return el("a", icons.REPLAY, time, href=best.link, class_="stats-best", aria_label=label)


def _calendar(month: Month) -> Markup:
    def turn(label: str, icon: Markup, way: int, enabled: bool = True) -> Markup:
        to = month.number + way
        return button(label, Action.MONTH, to, icon=icon, look="icon-only", enabled=enabled)

    heading = join(
        turn("The month before", icons.PREVIOUS, -1),
        el("h3", month.title),
        turn("The month after", icons.NEXT, 1, month.days[-1].date < month.today),
    )
    days = join(
        (el("abbr", letter, aria_hidden=True) for letter in "MTWTFSS"),
        (el("span") for _ in range(month.blanks)),
        (_day(day, month) for day in month.days),
    )
    streak = f"Streak: {counted(month.streak, 'day')}. " if month.streak else ""
    return card(
        "The daily board",
        el("div", heading, class_="stats-month"),
        el("div", days, class_="stats-days"),
        el("p", f"{streak}Any past day can be played.", class_="muted"),
    )


def _day(day: Day, month: Month) -> Markup:
    number = int(day.date[-2:])
    if day.date > month.today:
        return el("span", number)
    if day.seconds is None:
        shown, state = "tried" * day.is_tried, "" if day.is_tried else "not played"
    else:
        minutes, seconds = divmod(int(day.seconds), 60)
        shown, state = f"{minutes}:{seconds:02}", "cleared in"
    return el(
        "a",
        number,
        el("span", f" {NAMES[month.number % 12]}, {state} ", class_="unseen"),
        el("small", shown),
        href=f"#daily/{day.date}",
        class_=classes(stats_cleared=day.seconds is not None) or None,
        aria_current="date" if day.date == month.today else None,
    )


def _foot() -> Markup:
    picker = el("input", type="file", accept=".json,application/json", data_act=Action.IMPORT_TIMES)
    backup = el("a", "a backup", href="#games")
    return el(
        "div",
        row(symbols.BACK_BUTTON),
        el("p", f"{RANKING_RULE} All this is kept in this browser, and in ", backup, "."),
        el(
            "details",
            el("summary", "Have an exported file of best times?"),
            el("label", el("span", "Import it, and add it to these"), picker, class_="field"),
        ),
        class_="stats-foot muted",
    )
