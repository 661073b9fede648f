"""Results on disk. A file is written whole or not at all, and nothing earlier is lost."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from secrets import token_hex
from shutil import rmtree

from lusoria import report
from lusoria.core.errors import BadInput, quote
from lusoria.core.links import REPLAY_SUFFIX, fold
from lusoria.report.page import SIGNATURE
from lusoria.runner.results import Tournament

_EARLIER = "earlier"
_OWN_REPLAY = re.compile(rf'"({report.REPLAYS}/[\w-]+{re.escape(REPLAY_SUFFIX)})"')
_TOP_FILES = (report.STANDINGS, report.GAMES, report.PAGE)


def save_replay(link: str, folder: Path, stem: str) -> None:
    """Where another game has that name, this one is numbered."""
    content = fold(link).encode()
    names = (f"{stem}{f'_{n}' if n > 1 else ''}{REPLAY_SUFFIX}" for n in count(1))
    paths = (folder / name for name in names)
    path = next(each for each in paths if not each.exists() or each.read_bytes() == content)
    with _staging(folder, "a replay") as stage:
        (stage / path.name).write_bytes(content)
        (stage / path.name).replace(path)


def prepare_folder(folder: Path) -> None:
    """Make it, or refuse it if a report would displace somebody else's files."""
    index = folder / report.PAGE
    page = index.read_bytes() if index.is_file() else None
    is_ours = page is not None and (not page or SIGNATURE.encode() in page)
    for name in reversed(_TOP_FILES):
        if (folder / name).exists() and not is_ours:
            raise BadInput(
                f"{quote(str(folder), 200)} holds a file {name} that is not from a report, "
                "so choose another folder."
            )
    folder.mkdir(parents=True, exist_ok=True)


def write_report(tournament: Tournament, folder: str | Path) -> Path:
    """An earlier report there moves to `earlier/1`, `earlier/2`, ... Gives the page's path."""
    folder = Path(folder)
    prepare_folder(folder)
    with _staging(folder, "the report") as stage:
        names = []
        for name, content in report.files(tournament):
            (stage / name).parent.mkdir(exist_ok=True)
            (stage / name).write_bytes(content)
            names.append(name)
        # The page leaves last and arrives first, since a folder is known as ours by it.
        displaced = dict.fromkeys((*_earlier_games(folder), *names[::-1]))
        shelves = (folder / _EARLIER / str(number) for number in count(1))
        shelf = next(each for each in shelves if not each.exists())
        _move([name for name in displaced if (folder / name).exists()], folder, shelf)
        _move(names, stage, folder)
    return folder / report.PAGE


def _earlier_games(folder: Path) -> Iterator[str]:
    with suppress(FileNotFoundError):
        for replay in _OWN_REPLAY.findall((folder / report.GAMES).read_text("utf-8", "replace")):
            yield from (replay, report.watch_path(replay))


def _move(names: Iterable[str], source: Path, target: Path) -> None:
    for name in names:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).replace(target / name)


@contextmanager
def _staging(folder: Path, what: str) -> Iterator[Path]:
    # Not `tempfile`, which on Windows tries for ever in a folder that cannot be written.
    stage = folder / f".lusoria-{token_hex(4)}"
    try:
        stage.mkdir()
        yield stage
    except OSError as error:
        reason = (error.strerror or str(error)).lower()
        raise BadInput(f"Cannot write {what} in {quote(str(folder), 200)}: {reason}.") from None
    finally:
        rmtree(stage, ignore_errors=True)
