"""The player's progress and the coach, at `#stats`. It is a download of its own."""
