"""A race against a friend's game on the same board."""
