"""How Resk's built-in bots fare against three of another."""

from contextlib import suppress

from bench.figures import Figure
from lusoria import catalog
from lusoria.core.errors import IllegalMove
from lusoria.core.match import Match
from lusoria.core.toolkit import Options
from lusoria.games.resk import rules
from lusoria.games.resk.arena import ARENA
from lusoria.games.resk.game import GAME
from lusoria.games.resk.options import new_setup, options_of
from lusoria.games.resk.orders import Move, as_given
from lusoria.games.resk.page import bulk
from lusoria.games.resk.page.starting import PLAYING, new_game
from lusoria.games.resk.seen import Answer, Seen
from lusoria.shell.sharing import CHAT_CHARACTERS

TITLE = "Resk: strength"
METHOD = (
    "One bot plays three copies of another, from seed 0 up, moving one seat along each game. "
    "A game is played until it ends or is decided, and only a sole first place counts as a win. "
    "An even match would give 25%. In the rows on the quick game, the person's seat only presses "
    "Attack, Advance and End turn. In the rows on equals, 1,000 quick games are played from seed "
    "500,000 up, and a shared first place is split. None of these seeds played a part in tuning."
)

_SIDE_MATCHES = (
    ("best", "raider"),
    ("raider", "starter"),
    ("starter", "random"),
)
_SIDE_GAMES = 12
_QUICK_GAMES = 100
_EQUALS = ("soldier", "best")
_FAIR_SEEDS = range(500_000, 501_000)
_FAIR_POINTS = 5


def measure() -> list[Figure]:
    quick = options_of(new_game(PLAYING).setup)
    return [
        *(_against_three("best", *target) for target in (("starter", 200), ("turtle", 100))),
        *(
            Figure(
                f"{bot} against three of {rival}",
                f"{_wins(bot, rival, _SIDE_GAMES, {})} of {_SIDE_GAMES}",
            )
            for bot, rival in _SIDE_MATCHES
        ),
        Figure(
            "best against three of raider, in the quick game",
            f"{_wins('best', 'raider', _QUICK_GAMES, quick)} of {_QUICK_GAMES}",
        ),
        *_quick_game(),
        *(each for bot in _EQUALS for players in (2, 3, 4) for each in _fairness(bot, players)),
    ]


def _against_three(bot: str, rival: str, games: int) -> Figure:
    wins, wanted = _wins(bot, rival, games, {}), games * 9 // 10
    name = f"{bot} against three of {rival}"
    return Figure(name, f"{wins} of {games}", f"{wanted} of {games}", wins >= wanted)


def _wins(bot: str, rival: str, games: int, options: Options) -> int:
    wins = 0
    for seed in range(games):
        is_ours = tuple(seat == seed % 4 for seat in range(4))
        names = tuple(bot if ours else rival for ours in is_ours)
        match = Match(ARENA, new_setup(options, names, seed), seed)
        bots = [ARENA.bots[name]() for name in names]
        while (seat := match.seat) is not None and not match.state.is_decided:
            match.submit(bots[seat](match.seen()))
        wins += match.result().won == is_ours
    return wins


def _presses_buttons(seen: Seen) -> Answer:
    """A person who only ever presses Attack, Advance and End turn."""
    if seen.corners:
        return [("commit", seen.random.choice(seen.corners), seen.pool)]
    state, given = seen.state, Answer()
    for press in (bulk.attack, bulk.advance, bulk.end_turn):
        with suppress(IllegalMove):
            orders = tuple(press(state))
            state = rules.check(state, Move(state.seat, orders))
            given += map(as_given, orders)
    return given


def _quick_game() -> list[Figure]:
    wins = close = longest = 0
    for game in range(_QUICK_GAMES):
        setup = new_game(PLAYING, 10_000 + game * 100).setup
        match = Match(ARENA, setup, setup.seed)
        rivals = (ARENA.bots[name]() for name in setup.names[1:])
        wins += match.play_out([_presses_buttons, *rivals]).won[0]
        first, second, *_ = sorted(match.state.history[-3], reverse=True)
        close += first - second <= len(match.state.owners) / 10
        longest = max(longest, len(catalog.link(match.record())))
    return [
        Figure("Quick game: won by the three buttons alone", f"{wins} of {_QUICK_GAMES}"),
        Figure(
            "Quick game: two rounds from the end, the lead is under a tenth of the map",
            f"{close} of {_QUICK_GAMES}",
        ),
        Figure(
            "Quick game: the longest link",
            f"{longest:,} characters",
            f"{CHAT_CHARACTERS:,}",
            longest <= CHAT_CHARACTERS,
        ),
    ]


def _fairness(bot: str, players: int) -> list[Figure]:
    by_colour, by_turn, longest = [0.0] * players, [0.0] * players, 0
    for seed in _FAIR_SEEDS:
        match = Match(ARENA, new_setup({"players": str(players)}, [bot] * players, seed), seed)
        match.play_out([ARENA.bots[bot]()] * players)
        winners = GAME.winners(match.state)
        for seat in winners:
            points = 100 / len(_FAIR_SEEDS) / len(winners)
            by_colour[seat] += points
            by_turn[match.setup.order.index(seat)] += points
        longest = max(longest, len(catalog.link(match.record())))
    name = f"{players} equals ({bot})"
    shares = [", ".join(f"{share:.1f}%" for share in each) for each in (by_colour, by_turn)]
    is_even = all(abs(share - 100 / players) <= _FAIR_POINTS for share in by_colour)
    fits = longest <= CHAT_CHARACTERS
    return [
        Figure(f"{name}: wins by seat", shares[0], f"{_FAIR_POINTS} points from even", is_even),
        Figure(f"{name}: wins by place in the turn order", shares[1]),
        Figure(f"{name}: the longest link", f"{longest:,}", f"{CHAT_CHARACTERS:,}", fits),
    ]
