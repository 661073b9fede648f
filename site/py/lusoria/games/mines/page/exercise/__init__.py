"""One board of Train: a lesson to follow, or a position in which to find a safe cell."""
