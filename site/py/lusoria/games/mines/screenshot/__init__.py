"""Reads a position from a screenshot of any Minesweeper. docs/reference/screenshots.md says how."""
