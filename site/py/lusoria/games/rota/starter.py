"""A ROTA bot that looks one move ahead. It still walks into traps: can you make it see them?"""

from lusoria.games.rota.rules import Move
from lusoria.games.rota.seen import Seen


def move(seen: Seen) -> Move:
    winning = [mine for mine in seen.moves if seen.wins(mine)]
    safe = [mine for mine in seen.moves if not can_win(seen.after(mine))]
    return seen.random.choice(winning or safe or seen.moves)


def can_win(seen: Seen) -> bool:
    return any(seen.wins(option) for option in seen.moves)
