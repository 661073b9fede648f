"""The report's page: one file with no script, which asks the network for nothing."""

from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256
from itertools import groupby, permutations

from lusoria import catalog
from lusoria.core.scores import Tally, interval
from lusoria.core.text import counted
from lusoria.report.style import STYLE
from lusoria.runner.results import GameResult, Tournament
from lusoria.runner.roster import Skipped
from lusoria.ui.markup import NOTHING, Content, Markup, el, join

SIGNATURE = '<meta name="generator" content="Lusoria tournament report">'
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_GAMES_LISTED = 200
_FORFEITS_LISTED = 10
_Game = tuple[GameResult, str]


def page(tournament: Tournament, addresses: Sequence[str]) -> str:
    """`addresses` are where each of its games is played back."""
    title = f"{catalog.entry(tournament.batch.game).title} tournament"
    anchors = {tally.name: f"bot-{number}" for number, tally in enumerate(tournament.standings, 1)}
    games = list(zip(tournament.results, addresses, strict=True))
    own = _games_by_bot(tournament)
    partial = f"Partial results: it was {tournament.shortfall}, so this order is not final."
    downloads = ((" · ", el("a", name, href=name)) for name in ("standings.csv", "games.csv"))
    body = el(
        "main",
        el("h1", title),
        el("p", el("strong", partial), class_="faults") if tournament.shortfall else NOTHING,
        note(about(tournament), downloads),
        standings(tournament, lambda bot: el("a", bot, href=f"#{anchors[bot]}")),
        skipped(tournament.skipped),
        head_to_head(tournament),
        el("h2", "Each bot’s games"),
        (
            _bot(tally, anchors[tally.name], [games[number] for number in own[tally.name]])
            for tally in tournament.standings
        ),
    )
    return document(title, body)


def linked_games(tournament: Tournament) -> set[int]:
    """Those of its results that the page links to."""
    linked = set()
    for bot, numbers in _games_by_bot(tournament).items():
        results = ((number, tournament.results[number]) for number in numbers)
        forfeited = [number for number, each in results for f in each.forfeits if f.bot == bot]
        linked |= {*numbers[:_GAMES_LISTED], *forfeited[:_FORFEITS_LISTED]}
    return linked


def document(title: str, body: Markup, script: str = "") -> str:
    """`script` is the one that may run, if `body` holds it."""
    digest = b64encode(sha256(script.encode()).digest()).decode()
    policy = f"{_POLICY}; script-src 'sha256-{digest}'" if script else _POLICY
    head = join(
        Markup(f'<meta charset="utf-8">{SIGNATURE}'),
        el("meta", name="viewport", content="width=device-width, initial-scale=1"),
        el("meta", http_equiv="Content-Security-Policy", content=policy),
        el("title", title),
        el("style", Markup(STYLE)),
    )
    return f"<!doctype html>\n{el('html', el('head', head), el('body', body), lang='en')}\n"


def _games_by_bot(tournament: Tournament) -> dict[str, list[int]]:
    numbers: dict[str, list[int]] = {name: [] for name in tournament.batch.names}
    for number, result in enumerate(tournament.results):
        for bot in result.bots:
            numbers[bot].append(number)
    return numbers


def about(tournament: Tournament) -> str:
    batch = tournament.batch
    facts = [counted(len(batch.players), "bot"), counted(tournament.totals.games, "game")]
    facts += [f"seed {batch.seed}", f"{batch.seconds:g} s a move" if batch.seconds else "untimed"]
    facts += [f"{name}: {value[:40]}" for name, value in batch.options.items()]
    return " · ".join(facts)


def standings(tournament: Tournament, link: Callable[[str], Markup]) -> Markup:
    totals = tournament.totals
    columns: dict[str, Sequence[Content]] = {**totals.columns()}
    columns["Bot"] = [
        (el("span", rank, class_="rank"), link(tally.name))
        for rank, tally in zip(totals.ranks(), tournament.standings, strict=True)
    ]
    columns["95% interval"] = [_interval(tally) for tally in tournament.standings]
    return join(
        el("h2", "Standings"),
        _table("Standings", list(columns), zip(*columns.values(), strict=True)),
        note("Where two intervals overlap, more games may change the order. ", totals.footnote),
    )


def _interval(tally: Tally) -> Markup:
    low, high = interval(tally.wins, tally.games)
    place = f"--low:{low:.1%};--high:{high:.1%};--rate:{tally.win_rate:.1%}"
    return join(tally.interval_text(), el("span", class_="interval", style=place))


def skipped(bots: Sequence[Skipped], heading: str = "Did not play") -> Markup:
    def item(bot: str, reason: str) -> Markup:
        names_it = reason.startswith((f"{bot}.py", f"{bot} "))
        return el("li", el("strong", bot), reason.removeprefix(bot) if names_it else f" {reason}")

    items = [item(*each) for each in bots]
    return join(el("h2", heading), el("ul", items, class_="faults")) if items else NOTHING


def head_to_head(
    tournament: Tournament, link: Callable[[str, str, str], Content] = lambda score, *bots: score
) -> Markup:
    """`link` is given a score and its two bots."""
    bots = [tally.name for tally in tournament.standings]
    if len(bots) < 2:
        return NOTHING
    ahead: Counter[tuple[str, str]] = Counter()
    met: Counter[tuple[str, str]] = Counter()
    for _, matches in groupby(tournament.results, key=lambda result: result.game):
        merits = {bot: _merit(each, seat) for each in matches for seat, bot in enumerate(each.bots)}
        for one, other in permutations(merits, 2):
            met[one, other] += 1
            ahead[one, other] += merits[one] > merits[other]

    def cell(one: str, other: str) -> Content:
        if not met[one, other]:
            return ""
        better, worse = ahead[one, other], ahead[other, one]
        look = "ahead" if better > worse else "behind" if worse > better else "level"
        score = f"{better}–{met[one, other] - better - worse}–{worse}"
        return el("span", link(score, one, other), class_=look, title=f"{one} against {other}")

    rows = ((one, *(cell(one, other) for other in bots)) for one in bots)
    where = "on the same board" if len(tournament.batch.seats) == 1 else "in the same game"
    return join(
        el("h2", "Head to head"),
        note(f"How often the row’s bot finished ahead of, level with and behind another {where}."),
        _table("Head to head", ["Bot", *bots], rows, look="versus"),
    )


def _merit(result: GameResult, seat: int) -> tuple[int, ...]:
    """Alone on a board: a win, points, no forfeit, and of two wins with points, fewer moves."""
    if len(result.bots) > 1:
        return (-result.places[seat],)
    won, points = result.won[0], result.points[0]
    return won, points, not result.forfeits, -result.moves if won and points else 0


def _bot(tally: Tally, anchor: str, own: Sequence[_Game]) -> Markup:
    forfeits = [
        el(
            "li",
            el("a", f"Game {result.game}", href=replay),
            f", move {forfeit.move}{f', line {forfeit.line}' if forfeit.line else ''}: ",
            forfeit.reason,
        )
        for result, replay in own
        for forfeit in result.forfeits
        if forfeit.bot == tally.name
    ]
    record = f"{tally.outright_wins:,} won, {tally.draws:,} drawn, {tally.losses:,} lost"
    return el(
        "section",
        el("h3", tally.name),
        note(record, f", {counted(tally.forfeits, 'forfeit')}" if tally.forfeits else ""),
        el("ul", forfeits[:_FORFEITS_LISTED], class_="faults") if forfeits else NOTHING,
        el(
            "details",
            el("summary", counted(len(own), "game")),
            games_of(tally.name, own),
        ),
        id=anchor,
    )


def games_of(
    bot: str, games: Sequence[_Game], beside: Callable[[str], Markup] = lambda replay: NOTHING
) -> Markup:
    """`beside` adds to the link of each."""
    rows = (_game_row(bot, *game, beside(game[1])) for game in games[:_GAMES_LISTED])
    headings = ("Game", "Result", "Against", "Points", "Moves", "Notes")
    more = note(f"The first {_GAMES_LISTED}. games.csv has them all.")
    table = _table(f"Games of {bot}", headings, rows, look="games")
    return join(table, more if len(games) > _GAMES_LISTED else NOTHING)


def _game_row(bot: str, result: GameResult, replay: str, beside: Markup) -> Sequence[Content]:
    seat = result.bots.index(bot)
    place = result.places[seat]
    if place == 1 and result.places.count(1) > 1:
        outcome = "shared first" if result.won[seat] else "drawn"
    else:
        outcome = "won" if result.won[seat] else f"place {place}" if result.bots[2:] else "lost"
    others = ", ".join(other for other in result.bots if other != bot) or "–"
    link = el("a", f"Watch game {result.game}", href=replay)
    return (link, beside), outcome, others, result.points[seat], result.moves, result.reason


def _table(
    label: str, headings: Sequence[str], rows: Iterable[Sequence[Content]], look: str = ""
) -> Markup:
    head = el("tr", (el("th", heading, scope="col") for heading in headings))
    body = (
        el("tr", el("th", first, scope="row"), (el("td", cell) for cell in rest))
        for first, *rest in rows
    )
    table = el("table", el("thead", head), el("tbody", body), class_=look or None)
    return el("div", table, class_="scrolls", role="region", aria_label=label, tabindex=0)


def note(*content: Content) -> Markup:
    return el("p", content, class_="muted")
