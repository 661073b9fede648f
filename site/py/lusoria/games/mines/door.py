"""Release 1 linked to the analysis board and to Train by naming the screen in a Record's notes."""

from dataclasses import replace

from lusoria.core import links
from lusoria.core.timeline import Timeline
from lusoria.games.mines.attempt import screen_in, topic_notes
from lusoria.games.mines.canvas import Canvas
from lusoria.games.mines.game import GAME, MinesRecord


def address_for(record: MinesRecord) -> str | None:
    """The fragment that such a Record now stands for, or None for any other Record."""
    match screen_in(record.notes).partition("/"):
        case "analysis", _, _:
            return Canvas.of(Timeline.of(GAME, record).state).link
        case "train", _, topic:
            exercise = replace(record, notes=topic_notes(topic), identity=0)
            return links.to_link(GAME, exercise, "exercise")
    return None
