"""The built-in Minesweeper bots. Each is a bot file like any other, with a `move`."""
