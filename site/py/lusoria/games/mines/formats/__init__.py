"""Boards in other programs' formats, and as plain text. docs/formats.md describes each."""
