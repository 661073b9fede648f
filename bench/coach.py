"""How often the coach finds a planted weakness, and how often it claims one that is not there."""

from bench.figures import Figure
from bench.mines_habits import Habits, judged, played
from lusoria.games.mines.page.stats import coach

TITLE = "Minesweeper's coach"
METHOD = (
    "Scripted players play 50 games each, on seeds that had no part in setting the coach's "
    "thresholds. All take longer to reach far and to flag, have slow and quick games, pause at "
    "random (log-normal, sigma 0.45) and guess at one move in 500. Every other one sets flags. "
    "The coach is asked after every game, so a false claim at any time counts. The counts are the "
    "same on any machine. No person's games were used."
)
_FIRST_SEED = 87 * 10**6
_EVEN = (("beginner", 100), ("intermediate", 100), ("expert", 50))
_PLANTED = (
    ("1.5 s slower at 1-2-1", Habits("1-2-1"), "intermediate", 30),
    ("1.5 s slower at 1-2-1", Habits("1-2-1"), "expert", 10),
    ("0.7 s slower at 1-1", Habits("1-1", 700), "intermediate", 30),
    ("Guesses at half the 1-2-1s", Habits(blind_to="1-2-1"), "intermediate", 30),
)


def measure() -> list[Figure]:
    return [*(_false_claims(*each) for each in _EVEN), *(_found(*each) for each in _PLANTED)]


def _claims(habits: Habits, level: str, player: int) -> list[coach.Weakness | None]:
    """What the player is told after each game."""
    habits, first = habits._replace(flags=player % 2 == 1), _FIRST_SEED + player * coach.WINDOW
    games = [judged(played(habits, first + game, level)) for game in range(coach.WINDOW)]
    return [coach.weakness(games[:count]) for count in range(1, coach.WINDOW + 1)]


def _false_claims(level: str, players: int) -> Figure:
    runs = [_claims(Habits(), level, player) for player in range(players)]
    ever, at_end = sum(map(any, runs)), sum(bool(run[-1]) for run in runs)
    return Figure(
        f"No weakness, {level}: told of one at any time",
        f"{ever} of {players}",
        "at most 2%",
        ever <= 0.02 * players,
        f"{at_end} after the last game",
    )


def _found(what: str, habits: Habits, level: str, players: int) -> Figure:
    planted = habits.slow_at or habits.blind_to, bool(habits.slow_at)
    runs = [_claims(habits, level, player) for player in range(players)]
    named = [[claim and claim[1:] for claim in run] for run in runs]
    early, late = (sum(run[at] == planted for run in named) for at in (19, -1))
    other = sum(bool(run[-1]) for run in runs) - late
    return Figure(
        f"{what}, {level}: named after 50 games",
        f"{late} of {players}",
        "80%",
        late >= 0.8 * players,
        f"{early} after 20; {other} told of another",
    )
