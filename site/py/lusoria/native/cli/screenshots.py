"""`lusoria show` and `lusoria analyse` of a screenshot."""

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.reading import AS
from lusoria.core.toolkit import Options, Report
from lusoria.games.mines.formats.shared import BOARD_OPTIONS
from lusoria.games.mines.screenshot import report
from lusoria.native.pictures import decoded


def report_on(data: bytes, options: Options, is_analysis: bool, as_svg: bool) -> Report:
    if options.get(AS, "mines") != "mines":
        raise BadInput("This is a picture, and only Minesweeper is read from one.")
    canvas = report.canvas_in(decoded(data), options)
    text, facts = report.analyse(canvas) if is_analysis else report.show(canvas)
    if as_svg:
        if not canvas.is_counted:
            raise BadInput("To draw this board, give its --size and --mines.")
        drawn = catalog.entry("mines").picture(catalog.replay(canvas.record()))
        text = drawn.encode("ascii", "xmlcharrefreplace").decode()
        facts = {**facts, "svg": text}
    unused = [
        f"--{option} has no effect on a picture, so it was not used."
        for option in options
        if option not in {AS, *BOARD_OPTIONS}
    ]
    return Report(text, {**facts, "warnings": report.warnings(canvas) + unused})
