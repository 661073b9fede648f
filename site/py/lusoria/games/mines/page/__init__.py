"""Minesweeper's screen."""

from lusoria.games.mines.page.page import PAGE

__all__ = ["PAGE"]
