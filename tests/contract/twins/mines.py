from lusoria.core.record import Record
from lusoria.core.rng import seeded
from lusoria.games.mines import rules
from lusoria.games.mines.rules import LEVELS, Move, Setup


def twins(seed):
    """Two expert games after one opening and a flag, whose mines differ far from any number."""
    rng, setup = seeded("twins", seed), Setup(*LEVELS["expert"])
    grid = setup.grid
    first = rules.opening(rules.start(setup), 3, 3, rng)
    state = rules.play(rules.start(setup), first)
    unseen = grid.everything & ~grid.around(state.opened)
    moved = rng.pick(list(grid.cells(unseen)), (first.layout & unseen).bit_count())
    second = first._replace(layout=first.layout & ~unseen | grid.bits(moved))
    flag = Move("flag", *rng.choice(list(grid.cells(unseen))))
    return Record("mines", setup, (first, flag)), Record("mines", setup, (second, flag))
