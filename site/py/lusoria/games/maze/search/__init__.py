"""Searches and generators, step by step. The site fetches this only when it is asked for."""
