"""What `lusoria show` and `lusoria analyse` say of a screenshot."""

from lusoria.core.errors import BadInput
from lusoria.core.pictures import Pixels
from lusoria.core.text import counted
from lusoria.core.toolkit import Options, Report
from lusoria.games.mines.canvas import USUAL_MINES, Canvas
from lusoria.games.mines.formats.shared import given_board
from lusoria.games.mines.game import GAME, whole_percent
from lusoria.games.mines.screenshot.reading import read
from lusoria.games.mines.screenshot.sighting import ENDINGS, NO_BOARD, status
from lusoria.games.mines.study import Study


def canvas_in(pixels: Pixels, options: Options) -> Canvas:
    size, mines = given_board(options)
    if (sighting := read(pixels)) is None:
        raise BadInput(f"{NO_BOARD} On the site, you can mark its corners or enter it by hand.")
    canvas = sighting.canvas._replace(mines=mines)
    if size not in (None, canvas.size):
        found = "{}x{}".format(*canvas.size)
        raise BadInput(
            f"The board in this picture is {found}, which is not the size that was given."
        )
    canvas = canvas._replace(cut=()) if size else canvas
    canvas.check()
    return canvas


def show(canvas: Canvas) -> Report:
    width, height = canvas.size
    facts = {"width": width, "height": height, "mines": canvas.mines, "rows": list(canvas.rows)}
    unknown = {"no_guess": False, **dict.fromkeys(("logic", "layout", "start", "bbbv"))}
    text = canvas.text + ENDINGS.get(status(canvas), "")
    return Report(text, {**_common(canvas), **facts, **unknown})


def analyse(canvas: Canvas) -> Report:
    study, ending = Study(canvas), ENDINGS.get(status(canvas))
    chances, move = study.chances(), None if ending else study.next_move()
    lines = [
        " ".join(
            f"{symbol if chance is None else f'{whole_percent(chance)}%':>4}"
            for symbol, chance in zip(*row, strict=True)
        )
        for row in zip(canvas.painted(canvas.unsure, "?").rows, chances, strict=True)
    ]
    if move:
        lines.append(f"Best: {move.cell}. {move.reason}")
    elif ending or study.is_cleared:
        lines.append(ending or ENDINGS["won"])
    else:
        lines.append("No cell is provably safe.")
    facts = {
        "probabilities": chances,
        "best": move and list(move.cell),
        "exact": bool(study.layouts),
    }
    return Report("\n".join(lines), {**_common(canvas), **facts})


def warnings(canvas: Canvas) -> list[str]:
    found = []
    if canvas.unsure:
        cells = counted(len(canvas.unsure), "cell is", "cells are")
        found.append(f"{cells} in doubt, and no proof rests on them.")
    if canvas.cut:
        found.append(
            f"The board is taken to go on past the picture ({', '.join(canvas.cut)}), so no mine "
            "count is used. If it is whole, give --size {}x{}.".format(*canvas.size)
        )
    elif canvas.mines is None:
        found.append(
            "No mine count is given, so only what holds for any count is said: give "
            f"--mines {USUAL_MINES.get(canvas.size, 'N')}."
        )
    return found


def _common(canvas: Canvas) -> dict[str, object]:
    unsure = [list(cell) for cell in sorted(canvas.unsure, key=lambda cell: cell[::-1])]
    about = {"game": GAME.name, "link": canvas.link, "status": status(canvas)}
    return {**about, "unsure": unsure, "cut": list(canvas.cut)}
