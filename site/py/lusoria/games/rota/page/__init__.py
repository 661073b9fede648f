"""The ROTA screen."""

from lusoria.games.rota.page.page import PAGE

__all__ = ["PAGE"]
