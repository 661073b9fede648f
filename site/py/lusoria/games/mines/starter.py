"""A Minesweeper bot that reads one number at a time, and guesses blindly when it is stuck.

To win more, compare two numbers that share cells, or make better guesses: try `seen.odds()`.
"""

from lusoria.games.mines.seen import Seen

mines: set[tuple[int, int]] = set()
safe: set[tuple[int, int]] = set()


def move(seen: Seen) -> tuple[int, int]:
    """Return the cell (x, y) to open."""
    safe.intersection_update(seen.covered)
    if not safe:
        deduce(seen)
    if safe:
        return min(safe)
    return seen.start or seen.random.choice([cell for cell in seen.covered if cell not in mines])


def deduce(seen: Seen) -> None:
    clues = [(number, set(seen.neighbours(cell, "#"))) for cell, number in seen.numbers.items()]
    for number, covered in clues:
        if len(covered) == number:
            mines.update(covered)
    for number, covered in clues:
        if len(covered & mines) == number:
            safe.update(covered - mines)
