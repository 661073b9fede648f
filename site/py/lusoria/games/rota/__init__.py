"""ROTA, the Roman game of three in a row on a wheel."""
