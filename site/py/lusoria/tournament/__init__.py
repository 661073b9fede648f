"""A class’s tournament in the page. It is pure; `browser.tournament_screen` runs it."""
