"""`#print`: plain mazes on paper. It is fetched late."""
