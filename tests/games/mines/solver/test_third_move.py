from lusoria.games.mines.solver import third_move
from lusoria.games.mines.solver.census import Census
from lusoria.games.mines.solver.endgame import Endgame, all_layouts
from lusoria.games.mines.solver.geometry import indices
from lusoria.games.mines.solver.lookahead import Lookahead
from lusoria.games.mines.solver.odds import Analysis
from lusoria.games.mines.solver.position import Position
from lusoria.games.mines.solver.third_move import best_option, census_after
from tests.support.mines_oracle import layouts, scattered, small_positions, touches


def stuck(rows, mines):
    """The census of a position that needs a guess, or None."""
    analysis = Analysis(Position(rows, mines))
    position = analysis.position
    position.learn(mines=analysis.mines)
    return Census(position, position.clues()) if position.unknown and not analysis.safe else None


def wins(position, possible, index):
    """How many layouts are won by opening a cell and then playing perfectly."""
    shown = {}
    for layout in possible:
        if not layout >> index & 1:
            shown.setdefault((layout & position.grid.ring(index)).bit_count(), []).append(layout)
    return sum(Endgame(position.grid, position.unknown, part).best()[1] for part in shown.values())


def test_a_supposed_number_gives_the_odds_of_the_layouts_that_show_it():
    checked = 0
    for rows, mines in small_positions(200):
        if not (census := stuck(rows, mines)):
            continue
        grid, possible = census.position.grid, layouts(rows, mines)
        for option in Lookahead(census, {}).options(1.0):
            cell = grid.cell(option.cell)
            near = [at for at in grid.cells(census.position.unknown) if touches(at, cell)]
            for reveal in option.reveals:
                left = [
                    layout
                    for layout in possible
                    if cell not in layout and len(layout.intersection(near)) == reveal.mines_near
                ]
                after = census_after(census, option.cell, reveal)
                assert after.layouts == len(left)
                for chance, cells in after.chances:
                    for index in indices(cells):
                        hits = sum(grid.cell(index) in layout for layout in left)
                        assert chance == hits / len(left)
                checked += 1
    assert checked > 200


def test_a_search_past_its_limit_takes_the_best_of_two_moves(monkeypatch):
    censuses = [stuck(scattered(seed, 6, 6, 8, 5)[0], 8) for seed in range(60)]

    def disagreements():
        found = 0
        for census in filter(None, censuses):
            census.steps = 0
            found += (
                best_option(Lookahead(census, {})).cell != Lookahead(census, {}).options()[0].cell
            )
        return found

    assert disagreements()
    monkeypatch.setattr(third_move, "MOST_STEPS", 0)
    assert not disagreements()


def test_a_third_move_wins_more_layouts_under_perfect_play():
    gains = []
    for seed in range(1500):
        census = stuck(scattered(seed, 5, 4, 6, 5)[0], 6)
        if census and 30 < census.layouts < 400:
            lookahead, position = Lookahead(census, {}), census.position
            shallow, deep = lookahead.options()[0].cell, best_option(lookahead).cell
            if shallow != deep:
                possible = all_layouts(census.components, census.free, position.mines_left)
                gains.append(wins(position, possible, deep) - wins(position, possible, shallow))
    assert len(gains) > 30
    assert sum(gains) > 0
    assert sum(gain > 0 for gain in gains) > 1.5 * sum(gain < 0 for gain in gains)
