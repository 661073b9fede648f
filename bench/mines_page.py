"""How fast Minesweeper answers a click, and how long its links are."""

from dataclasses import replace
from itertools import accumulate

from bench import browser
from bench.figures import Figure, percentile
from lusoria import catalog
from lusoria.core.record import Record
from lusoria.core.rng import Rng, seeded
from lusoria.games.mines import rules
from lusoria.games.mines.attempt import Attempt
from lusoria.games.mines.game import GAME, MinesRecord
from lusoria.games.mines.rules import LEVELS, Move, Setup

TITLE = "Minesweeper: clicks and links"
METHOD = (
    "Three scripted expert games of openings, flags and chords are clicked through to a win in "
    "Chromium at 1280x800. Each time runs from the mouse event that makes the move to the updated, "
    "laid-out DOM, with motion on. "
    "Link lengths are the longest over 50 such games, with the clock running. "
    "Timed moves come at random, 4 s apart on average: a slow player, whose times take most room."
)
RUNS = 5
_CLICKED_GAMES, _LINKED_GAMES = 3, 50
_TARGET_MS = 16
_MEAN_GAP_MS = 4000
_NOTES = Attempt(timed=True, ranked=True, milliseconds=999_999, idle_clicks=99).pack()
_CLICKS = """async (moves) => {
    const times = [];
    const frame = () => new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
    for (const [kind, x, y] of moves) {
        const cell = document.querySelector(`[data-cell="${x},${y}"]`);
        const send = async (type, button) => {
            const began = performance.now();
            cell.dispatchEvent(new MouseEvent(type, {bubbles: true, button}));
            await null;  // The changed cells are given their motion in a microtask.
            document.body.offsetHeight;
            return performance.now() - began;
        };
        const button = kind === "flag" ? 2 : 0;
        await frame();
        const down = await send("mousedown", button);
        await frame();
        const up = await send("mouseup", button);
        times.push(kind === "flag" ? down : up);
    }
    return times;
}"""


def measure() -> list[Figure]:
    times: list[float] = []
    with browser.opened("#mines") as page:
        for number in range(_CLICKED_GAMES):
            game = _won_game("expert", seeded("clicks", number))
            browser.follow(page, catalog.link(Record(GAME.name, game.setup)))
            times += page.evaluate(_CLICKS, [list(move[:3]) for move in game.moves])
            page.wait_for_selector('[data-status="won"]')
            page.wait_for_function("!document.body.innerText.includes('Going through')")
    slow = percentile(times, 95)
    figure = Figure(
        f"Expert click to updated DOM, 95th percentile of {len(times)}",
        f"{slow:.1f} ms",
        f"under {_TARGET_MS} ms",
        slow < _TARGET_MS,
        f"median {percentile(times, 50):.1f} ms",
        slow,
    )
    return [figure]


def measure_once() -> list[Figure]:
    def position(game: MinesRecord) -> MinesRecord:
        return GAME.position(catalog.replay(game).state_at(len(game.moves) * 2 // 3))

    beginner, expert = (
        [_won_game(level, seeded("links", number)) for number in range(_LINKED_GAMES)]
        for level in ("beginner", "expert")
    )
    long_games = [Record(GAME.name, game.setup, game.moves[:250], 0, _NOTES) for game in expert]
    long_games = [game for game in long_games if len(game.moves) == 250]
    timed = [
        replace(game, notes=_timed(seeded("times", n)), identity=2**28 - 1)
        for n, game in enumerate(long_games)
    ]
    kinds: tuple[tuple[str, int, list[MinesRecord]], ...] = (
        ("a beginner position", 64, [position(game) for game in beginner]),
        ("an expert board", 110, [Record(GAME.name, game.setup) for game in expert]),
        ("an expert position", 260, [position(game) for game in expert]),
        ("an expert game of 250 moves", 700, long_games),
        ("an expert game of 250 moves with their times", 1000, timed),
    )
    figures = []
    for what, most, records in kinds:
        longest = max(len(catalog.link(record)) for record in records)
        measured = f"{longest} characters"
        figures.append(Figure(f"Fragment of {what}", measured, f"at most {most}", longest <= most))
    return figures


def _timed(rng: Rng) -> bytes:
    times = tuple(accumulate(round(rng.expovariate(1 / _MEAN_GAP_MS)) for _ in range(250)))
    return Attempt.unpack(_NOTES)._replace(milliseconds=times[-1], times=times).pack()


def _won_game(level: str, rng: Rng) -> MinesRecord:
    """The script knows the mines: it works along the frontier, and chords where that helps."""
    setup = Setup(*LEVELS[level])
    grid, layout = setup.grid, rules.lay(setup, 4, 4, rng)
    setup = setup._replace(layout=layout, start=(4, 4))
    moves = [Move("open", 4, 4)]
    state = rules.play(rules.start(setup), moves[0])
    while not state.is_over:
        untouched = grid.everything & ~(state.opened | state.flags)
        x, y = rng.choice(list(grid.cells(grid.around(state.opened) & untouched or untouched)))
        numbers = grid.cells(grid.around(grid.bit(x, y)) & state.opened)
        chord = next((cell for cell in numbers if rules.targets(state, *cell)), None)
        is_mine = layout & grid.bit(x, y)
        moves.append(Move("flag", x, y) if is_mine else Move("open", *(chord or (x, y))))
        state = rules.play(state, moves[-1])
    return Record(GAME.name, setup, tuple(moves))
