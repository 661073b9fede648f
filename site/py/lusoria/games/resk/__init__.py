"""Resk: four armies fight for 625 tiles. docs/reference/resk.md has the rules."""
