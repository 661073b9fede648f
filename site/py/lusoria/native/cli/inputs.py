"""What an INPUT stands for: standard input, a file, or its own text."""

import re
import sys
from pathlib import Path

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.limits import FILE_BYTES
from lusoria.core.reading import AS
from lusoria.core.source import Source
from lusoria.native.cli.status import warn
from lusoria.native.files import load_file

_FILE_NAME = re.compile(r"[^#?\n{\[]*\w\.[A-Za-z]\w{1,7}")


def load(argument: str) -> Source:
    if argument == "-":
        if sys.stdin is None:
            raise BadInput("There is nothing to open: standard input is closed.")
        return Source(sys.stdin.buffer.read(FILE_BYTES + 1))
    if _exists(argument) or (_FILE_NAME.fullmatch(argument) and "://" not in argument):
        return load_file(Path(argument))
    return Source(argument)


def load_text(argument: str, game: str) -> str:
    """An INPUT as an option of `game`: a link if it can be read here, and else its own text."""
    source = load(argument)
    try:
        reading = catalog.interpret(source, {AS: game})
    except BadInput:
        if source.is_binary:
            raise
        return source.text
    if reading.record.notes or not reading.form:
        return source.text
    for sentence in reading.assumptions:
        warn(sentence)
    return catalog.link(reading.record)


def _exists(argument: str) -> bool:
    try:
        return bool(argument) and Path(argument).exists()
    except OSError:
        return False
