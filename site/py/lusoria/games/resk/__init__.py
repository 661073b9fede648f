"""Resk: four armies fight for 625 tiles. docs/resk.md has the rules."""
