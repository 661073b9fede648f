"""Competitive replays: a layout, and what the mouse did on it. See docs/reference/formats.md."""

import re
from collections.abc import Callable

from lusoria.core.reading import Candidate, Likeness
from lusoria.core.source import Source
from lusoria.core.toolkit import Options
from lusoria.games.mines.formats.replays import avf, evf, rawvf, rmv
from lusoria.games.mines.formats.replays.mouse import play_out
from lusoria.games.mines.formats.replays.recording import Recording
from lusoria.games.mines.formats.shared import offer

_READERS: dict[str, Callable[[Source], Recording]] = {
    "AVF": lambda source: avf.read(source.data),
    "RMV": lambda source: rmv.read(source.data),
    "EVF": lambda source: evf.read(source.data),
    "RAWVF": lambda source: rawvf.read(source.text),
}
_RAWVF = re.compile(
    r"^[ \t>]{0,80}(?:Board\s*:\s*$|RawVF_Version\s*:)", re.MULTILINE | re.IGNORECASE
)


def candidate(source: Source, options: Options) -> Candidate | None:
    if found := _resemblance(source):
        name, likeness = found
        form = f"{'a' if name == 'RAWVF' else 'an'} {name} replay"
        return offer(form, likeness, lambda: play_out(_READERS[name](source)))
    return None


def _resemblance(source: Source) -> tuple[str, Likeness] | None:
    """What a file holds counts for more than its name. AVF and EVF have no signature."""
    data, head, named = source.data, source.text[:10_000], source.suffix[1:].upper()
    if data.startswith(rmv.SIGNATURE):
        return "RMV", Likeness.CERTAIN
    if _RAWVF.search(head) and re.search("(?i)width|rawvf", head):
        return "RAWVF", Likeness.CERTAIN
    if avf.is_signed(data):
        return "AVF", Likeness.CERTAIN
    for name, has_header in ("EVF", evf.has_header), ("AVF", avf.has_header):
        if has_header(data) and source.is_binary:
            return name, Likeness.CERTAIN if name == named else Likeness.TYPICAL
    return (named, Likeness.TYPICAL) if named in _READERS else None
