"""What is kept of a player's results: best times, daily boards, and tries at a board."""
