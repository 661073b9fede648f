"""What the solver tells a player: hints, the odds, and the review of a finished game."""
