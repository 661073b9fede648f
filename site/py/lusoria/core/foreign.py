"""Files that people pick by mistake, so that a refusal can say what they are."""

import re

from lusoria.core.source import Source

_SIGNATURES = (
    (rb"\x89PNG\r\n", "a PNG picture"),
    (rb"\xff\xd8\xff[\xdb-\xef]", "a JPEG picture"),
    (rb"GIF8[79]a", "a GIF picture"),
    (rb"RIFF....WEBP", "a WebP picture"),
    (rb"BM....\0\0\0\0", "a BMP picture"),
    (rb"\s*(?:<\?xml[^>]*>\s*)?<svg\b", "an SVG picture"),
    (rb"....ftyp|RIFF....AVI |\x1a\x45\xdf\xa3", "a video or a photo"),
    (rb"%PDF-", "a PDF document"),
    (rb"PK\x03\x04", "a ZIP archive"),
    (rb"\x1f\x8b\x08|Rar!\x1a|7z\xbc\xaf", "a compressed archive"),
    (rb"MZ\x90\0|\x7fELF", "a program"),
    (rb"SQLite format 3", "a database"),
)
_SUFFIXES = {
    ".mvf": "an MVF replay from Minesweeper Clone",
    ".mvr": "an MVR replay from Minesweeper X",
    ".evfs": "an EVFS collection of replays",
}


def foreign_kind(source: Source) -> str | None:
    """
    >>> foreign_kind(Source(b"%PDF-1.7"))
    'a PDF document'
    """
    head = source.data[:200]
    signed = (kind for signature, kind in _SIGNATURES if re.match(signature, head, re.DOTALL))
    return next(signed, _SUFFIXES.get(source.suffix))
