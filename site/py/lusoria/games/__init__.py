"""One package for each game. No game imports another."""
