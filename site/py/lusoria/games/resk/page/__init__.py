"""Resk's screen: watch four bots, or take a seat."""

from lusoria.games.resk.page.page import PAGE

__all__ = ["PAGE"]
