"""Playing a friend, in any `SeatedGame`. It is a download of its own."""
