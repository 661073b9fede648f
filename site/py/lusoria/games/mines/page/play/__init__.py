"""A game from start to finish: a new or daily board, the clock, and what follows each move."""
