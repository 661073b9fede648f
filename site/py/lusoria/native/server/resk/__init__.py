"""Resk and its test worlds over HTTP."""
