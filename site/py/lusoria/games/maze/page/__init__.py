"""The maze's page: walking, watching, choosing and editing."""

from lusoria.games.maze.page.page import PAGE

__all__ = ["PAGE"]
