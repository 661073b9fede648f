"""The analysis board: a position painted by hand, with its odds worked out at each change."""
