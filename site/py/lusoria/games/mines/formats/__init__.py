"""Boards in other programs' formats, and as plain text. See docs/reference/formats.md."""
