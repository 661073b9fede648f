ANSWERS = """
from lusoria.core.match import Match
from lusoria.core.rng import seeded
from lusoria.games.mines.arena import ARENA
from lusoria.games.mines.solver.hints import hint

answers = []
for seed, options in enumerate([{"no-guess": "yes"}, *[{"first-click": "safe"}] * 6]):
    match = Match(ARENA, ARENA.setup({"level": "expert", **options}, 0, [], seeded(seed)), seed)
    bot = ARENA.bots["best"]()
    while match.seat is not None:
        seen = match.seen()
        if len(match.moves) % 25 == 2:
            answers.append(hint(seen.rows, seen.mines))
        match.submit(bot(seen))
    answers.append(match.record())
"""


def test_the_solver_answers_in_the_browser_as_it_does_natively(visit):
    native = {}
    exec(ANSWERS, native)
    assert visit("#mines").python(ANSWERS + "repr(answers)") == repr(native["answers"])
