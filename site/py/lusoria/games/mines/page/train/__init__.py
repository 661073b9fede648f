"""Train: lessons for a first game, then exercises in finding a safe cell."""
