"""How Resk's built-in bots fare against three of another."""

from bench.figures import Figure
from lusoria.core.match import Match
from lusoria.games.resk.arena import ARENA
from lusoria.games.resk.page.seats import new_game

TITLE = "Resk: strength"
METHOD = (
    "One bot plays three copies of another, from seed 0 up, moving one seat along each game. "
    "A game is played until it ends or is decided, and only a sole first place counts as a win. "
    "An even match would give 25%."
)

_SIDE_MATCHES = (
    ("best", "raider"),
    ("best", "turtle"),
    ("raider", "starter"),
    ("starter", "random"),
)
_SIDE_GAMES = 12


def measure() -> list[Figure]:
    wins = _wins("best", "starter", 200)
    return [
        Figure("best against three of starter", f"{wins} of 200", "180 of 200", wins >= 180),
        *(
            Figure(
                f"{bot} against three of {rival}",
                f"{_wins(bot, rival, _SIDE_GAMES)} of {_SIDE_GAMES}",
            )
            for bot, rival in _SIDE_MATCHES
        ),
    ]


def _wins(bot: str, rival: str, games: int) -> int:
    wins = 0
    for seed in range(games):
        is_ours = tuple(seat == seed % 4 for seat in range(4))
        names = tuple(bot if ours else rival for ours in is_ours)
        match = Match(ARENA, new_game(names, seed).setup, seed)
        bots = [ARENA.bots[name]() for name in names]
        while (seat := match.seat) is not None and not match.state.is_decided:
            match.submit(bots[seat](match.seen()))
        wins += match.result().won == is_ours
    return wins
