"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
from collections.abc import Iterable, Sequence

from lusoria.core.text import legible

_FORMULA_STARTS = ("=", "+", "-", "@")


def to_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """With a byte order mark, without which Excel misreads UTF-8."""
    out = io.StringIO()
    # Quoted, so that a name stays one cell where the separator is a semicolon.
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_as_text, row) for row in rows)
    return out.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    """A spreadsheet would run a name that starts like a formula.

    >>> _as_text(" =1+1"), _as_text("Ada")
    ("' =1+1", 'Ada')
    """
    if not isinstance(cell, str):
        return cell
    text = legible(cell)
    return "'" + text if text.lstrip().startswith(_FORMULA_STARTS) else text
