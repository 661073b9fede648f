"""The simplest reasoning that decides some cells, under the names that Train teaches."""

from lusoria.games.mines.solver.odds import Analysis
from lusoria.games.mines.solver.patterns import patterns
from lusoria.games.mines.solver.position import Position


def reasoning(position: Position, cells: int) -> str:
    """One of "one", a pattern's name, "two", "chain", "count" or "guess".

    It is what proves all of `cells` safe, or one of them a mine. `position` learns which, and
    whatever else a person who had reasoned so would know.

    >>> wall = Position(("#####", "#121#"), 2)
    >>> reasoning(wall, wall.grid.bit(2, 0)), reasoning(wall, wall.grid.bit(1, 0))
    ('1-2-1', 'one')
    """

    def is_decided(safe: int, mines: int) -> bool:
        return bool(cells & (mines | position.mines)) or not cells & ~(safe | position.safe)

    while position.apply_single_numbers():
        pass
    if is_decided(0, 0):
        return "one"
    for pattern in patterns(position, position.mines):
        if is_decided(pattern.safe, pattern.mines):
            position.learn(pattern.mines, pattern.safe)
            return pattern.name
    # The whole board is solved on a copy, since the player has seen only the part near `cells`.
    solved = position.reading_only(position.open)
    solved.apply_pairs(solved.clues())
    name, safe, mines = "two", solved.safe, solved.mines
    if not is_decided(safe, mines):
        analysis = Analysis(solved)
        name, safe, mines = "chain", analysis.safe_by_numbers(), analysis.mines_by_numbers()
        if not is_decided(safe, mines):
            name, safe, mines = "count", analysis.safe, analysis.mines
    if not is_decided(safe, mines):
        return "guess"
    near = position.grid.around(position.grid.around(cells))
    position.learn(mines & near, safe & near)
    return name
