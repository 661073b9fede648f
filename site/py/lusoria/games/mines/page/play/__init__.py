"""A game from start to finish: a new board, the clock, and what follows each move."""
