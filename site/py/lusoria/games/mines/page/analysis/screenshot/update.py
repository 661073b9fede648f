"""Reading a screenshot, and marking its corners where no board was found."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from math import dist
from typing import assert_never

from lusoria.core.errors import BadInput
from lusoria.core.pictures import Pixels
from lusoria.core.text import whole_number
from lusoria.games.mines.page.analysis import update as analysis
from lusoria.games.mines.page.analysis.screenshot.shot import Shot
from lusoria.games.mines.page.analysis.ui import FIRST_BRUSH, Action, AnalysisEdit, ShotAction
from lusoria.games.mines.rules import MOST_SIDE
from lusoria.games.mines.screenshot.sighting import NO_BOARD, Box, Sighting
from lusoria.ui.effects import Ask, Cancel, Say, Show
from lusoria.ui.events import Act, Answer, Event, Failed, Key, Pictured

_JOB = "screenshot"
_LEAST_CELL = 5


def update(edit: AnalysisEdit, event: Event) -> None:
    shot = Shot(*event) if isinstance(event, Pictured) else edit.ui.shot
    assert shot
    match event:
        case Pictured():
            _keep(edit, shot)
            edit.do(Ask(_JOB, partial(_read, shot.pixels), lasting=True))
        case Answer(name, float(progress)) if name == _JOB:
            _keep(edit, shot._replace(progress=progress))
        case Answer(name, Sighting() as sighting) if name == _JOB:
            _show(edit, shot, sighting)
        case Answer(name) | Failed(name) if name == _JOB:
            _keep(edit, shot._replace(progress=None, sighting=None))
            edit.do(Say(NO_BOARD))
        case Act(ShotAction() as action, value, fields):
            _on_action(edit, shot, action, value, fields)
        case Act(Action.CLEAR):
            _drop(edit)
            analysis.update(edit, event)
        case Key() if not shot.sighting or shot.corners is not None:
            pass
        case _:
            analysis.update(edit, event)


def _on_action(
    edit: AnalysisEdit, shot: Shot, action: ShotAction, value: str, fields: Mapping[str, str]
) -> None:
    match action:
        case ShotAction.CORNERS:
            size = shot.sighting.canvas.size if shot.sighting else shot.size
            _keep(edit, shot._replace(corners=() if shot.corners is None else None, size=size))
        case ShotAction.CORNER:
            across, down = map(float, value.split())
            corner = across * shot.pixels.width, down * shot.pixels.height
            farthest = sorted(shot.corners or (), key=partial(dist, corner))[-1:]
            _keep(edit, shot._replace(corners=(*farthest, corner)))
        case ShotAction.LINES:
            if all(fields.get(name, "").isdecimal() for name in ("columns", "rows")):
                _keep(edit, shot._replace(size=_size(fields, least=0)))
        case ShotAction.REREAD:
            _reread(edit, shot._replace(size=_size(fields, least=2)))
        case ShotAction.DROP:
            _drop(edit)
            if edit.doc.is_blank:
                edit.do(Show("size"))
        case _:
            assert_never(action)


def _size(fields: Mapping[str, str], least: int) -> tuple[int, int]:
    columns, rows = (
        whole_number(fields.get(name, ""), f"The number of {name}", least=least, most=MOST_SIDE)
        for name in ("columns", "rows")
    )
    return columns, rows


def _reread(edit: AnalysisEdit, shot: Shot) -> None:
    box, (columns, rows) = shot.marked_box, shot.size
    if not box or min((box[2] - box[0]) / columns, (box[3] - box[1]) / rows) < _LEAST_CELL:
        raise BadInput(
            "Tap two opposite corners of the board. Its cells must be large enough to read."
        )
    _keep(edit, shot._replace(progress=0.5, sighting=None, corners=None))
    edit.do(Ask(_JOB, partial(_read_within, shot.pixels, box, columns, rows), lasting=True))


def _show(edit: AnalysisEdit, shot: Shot, sighting: Sighting) -> None:
    _keep(edit, shot._replace(progress=None, sighting=sighting))
    edit.ui = replace(edit.ui, brush="", explains=True, found=None, advice=None)
    if edit.doc == sighting.canvas:
        analysis.survey(edit)
    edit.doc = sighting.canvas


def _keep(edit: AnalysisEdit, shot: Shot) -> None:
    edit.ui = replace(edit.ui, shot=shot)


def _drop(edit: AnalysisEdit) -> None:
    edit.ui = replace(edit.ui, shot=None, brush=FIRST_BRUSH, explains=False)
    edit.do(Cancel(_JOB))
    analysis.survey(edit)


def _read(pixels: Pixels) -> Iterator[float | Sighting | None]:
    from lusoria.games.mines.screenshot.reading import steps

    yield from steps(pixels)


def _read_within(pixels: Pixels, box: Box, columns: int, rows: int) -> Sighting | None:
    from lusoria.games.mines.screenshot.reading import read_within

    return read_within(pixels, box, columns, rows)
