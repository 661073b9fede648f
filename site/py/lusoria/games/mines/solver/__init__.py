"""Odds, hints, guesses, reviews and no-guess boards, from only what a player sees.

Every limit on work is a count, never a clock, so an answer is the same on every machine.
"""
