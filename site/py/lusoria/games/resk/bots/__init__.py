"""The built-in bots. Each is a file with `def move(seen)`, like a user's own."""
