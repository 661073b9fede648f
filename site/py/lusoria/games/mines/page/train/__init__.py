"""Train's course: its topics and lessons, and how far the player has come."""
