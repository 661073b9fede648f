"""The rules, and the dialogs that start a game, a puzzle or a run."""

from lusoria.core.text import counted
from lusoria.games.rota import puzzles, wording
from lusoria.games.rota.challenge import GAMES_TO_WIN
from lusoria.games.rota.options import options_of
from lusoria.games.rota.page.actions import Action
from lusoria.games.rota.page.cards import evaluation_icon
from lusoria.games.rota.page.ui import ChallengeRecord, Sight, Ui, next_setup
from lusoria.games.rota.page.view import OTHER_GAMES
from lusoria.games.rota.solver import DRAW, Evaluation
from lusoria.games.rota.state import LEVELS, NAME_LENGTH, SLIDES_TO_SURVIVE, Setup
from lusoria.ui import icons
from lusoria.ui.markup import Markup, el, join
from lusoria.ui.view import Dialog
from lusoria.ui.widgets import button, choices, field, form, key_list, row


def rules() -> Markup:
    steps = (
        "Take turns to place your three pieces on empty spots.",
        "Then slide one piece a turn along a groove to the next empty spot: tap it and then "
        "where it goes, or drag it.",
        "Three in a row along a golden groove wins: through the hub, or side by side on the "
        "rim. With “Hub lines only”, the rim does not count.",
        "A game is drawn when the same position comes for the third time, or by agreement.",
    )
    legend = (
        (Evaluation(1, 3), "wins in 2 moves"),
        (DRAW, "draws"),
        (Evaluation(-1, 2), "loses in 1 move"),
    )
    keys = {
        "1 to 9": "Play that spot",
        "Arrows, Enter": "Move over the wheel, and play",
        "Escape": "Put the piece down",
        "H": "Coach",
        "N": "New game",
    }
    return join(
        el("ol", (el("li", step) for step in steps)),
        el("p", "Perfect play draws. The coach marks what each move is worth:"),
        el(
            "ul",
            (el("li", evaluation_icon(worth), text) for worth, text in legend),
            class_="rota-legend",
        ),
        key_list(keys),
        el(
            "p",
            "Romans cut these wheels into their pavements, and Elmer Truesdell Merrill named the "
            "game in 1916. The challenge is Praetorian's. We have no tie with them.",
            class_="muted",
        ),
    )


def dialog(name: str, sight: Sight, ui: Ui) -> Dialog:
    setup = sight.state.setup
    if name == "settings":
        return _settings(next_setup(setup, ui))
    return _puzzles(setup) if name == "puzzles" else _challenge(ui.runs)


def _settings(setup: Setup) -> Dialog:
    now = options_of(setup)
    opponents = {name: name.capitalize() for name in (*LEVELS, "friend")}
    rule_sets = {str(rules): words for rules, words in wording.RULES.items()}
    body = form(
        Action.START,
        choices("Opponent", "opponent", opponents, now["opponent"]),
        el(
            "p",
            "Novice overlooks threats, Adept falls for deep traps, and Best cannot be beaten.",
            class_="muted",
        ),
        choices("First move", "first", {"p": "You", "c": "Opponent"}, now["first"]),
        choices("Lines that win", "rules", rule_sets, now["rules"]),
        submit="Start the game",
    )
    return Dialog("New game", join(el("div", OTHER_GAMES, class_="ways"), body))


def _puzzles(setup: Setup) -> Dialog:
    rules = setup.start.rules
    goals = (button(puzzles.goal_title(goal), Action.PUZZLE, goal) for goal in puzzles.goals(rules))
    about = f"Positions drawn from the solved game. Lines that win: {wording.RULES[rules].lower()}."
    return Dialog("Puzzles", join(el("p", about), el("div", goals, class_="rota-goals")))


def _challenge(runs: ChallengeRecord) -> Dialog:
    about = (
        f"Survive {SLIDES_TO_SURVIVE} slides in each of {GAMES_TO_WIN} games in a row against "
        "perfect play, and earn the hash. Placements do not count, one loss ends the run, and "
        "undo and the coach are off. You can leave and come back."
    )
    resumes = [
        button(
            f"Continue at game {games + 1}", Action.RESUME_RUN, key, look="" if rank else "primary"
        )
        for rank, (key, games) in enumerate(runs.unfinished)
    ]
    hashes = [
        el("li", el("code", earned), button("Copy", Action.COPY_HASH, earned, icon=icons.COPY))
        for earned in runs.hashes
    ]
    body = join(
        el("p", about),
        el("p", f"Your best run: {counted(runs.best, 'game')}.") if runs.best else None,
        el("h3", "Hashes you have earned") if hashes else None,
        el("ul", hashes, class_="rota-hashes") if hashes else None,
        row(resumes) if resumes else None,
        form(
            Action.BEGIN_RUN,
            field("Name for the hash (optional)", "name", "", maxlength=NAME_LENGTH),
            submit="Start a new run",
        ),
    )
    return Dialog("The challenge", body)
