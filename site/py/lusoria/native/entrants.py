"""From what a user names, files and folders among it, to bots that are able to play."""

import ast
import os
import warnings
from collections.abc import Container, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from lusoria import catalog
from lusoria.core.arena import Bot
from lusoria.core.errors import BadInput, quote
from lusoria.core.text import counted
from lusoria.native import house_rule
from lusoria.native.bot_process import load_fault
from lusoria.native.files import load_file
from lusoria.runner.batch import Entrant, check_bot_count
from lusoria.runner.bot_file import BotFile, read_code

BotSource = str | os.PathLike[str] | Bot[Any] | type
_FOLDER_BOT = "bot.py"
_NAME_CHARACTERS = 60


class Skipped(NamedTuple):
    bot: str
    reason: str


class _Found(NamedTuple):
    name: str
    path: Path
    is_in_folder: bool = False


def enrol(
    game: str, bots: Iterable[tuple[str, BotSource]], seconds: float, no_solvers: bool = False
) -> tuple[list[Entrant], list[Skipped]]:
    """Each bot comes with its name, or "" for its own. Every file is loaded once, as a trial.

    A folder's faulty files are skipped. Faulty files that were named raise one `BadInput` for all.
    """
    arena = catalog.entry(game).arena
    found = [each for name, bot in bots for each in _find(name, bot, arena.bots)]
    check_bot_count(len(found))
    entrants, skipped, refused = [], [], []
    for each in found:
        if isinstance(each, Entrant):
            entrants.append(each)
            continue
        try:
            entrants.append(Entrant(each.name, _tried(game, each.path, seconds, no_solvers)))
        except BadInput as error:
            skipped.append(Skipped(each.name, str(error)))
            refused += [] if each.is_in_folder else [str(error)]
    if refused or not entrants:
        reasons = refused or [each.reason for each in skipped]
        listed = "; ".join(reason.removesuffix(".") for reason in reasons)
        count = f"{counted(len(reasons), 'file')} cannot play: " if len(reasons) > 1 else ""
        raise BadInput(f"{count}{listed or 'There is no bot to play'}.")
    return entrants, skipped


def _find(name: str, bot: BotSource, built_in: Container[object]) -> Iterator[Entrant | _Found]:
    if callable(bot):
        own_name = getattr(bot, "__name__", type(bot).__name__).strip("<>")
        yield Entrant(_tidy(name or own_name), function=bot)
        return
    if not isinstance(bot, str | os.PathLike):
        raise BadInput(f"A bot is a function, a file, a folder or a name, not {quote(bot)}.")
    path = Path(bot)
    if bot not in built_in and os.fspath(bot) and os.path.isdir(path):  # noqa: PTH112
        yield from _in_folder(path)
    elif isinstance(bot, str) and path.name == bot and path.suffix.lower() != ".py":
        yield Entrant(_tidy(name or bot), built_in=bot)
    else:
        is_named_by_folder = path.name.lower() == _FOLDER_BOT and path.parent.name.strip(".")
        yield _Found(_tidy(name or (path.parent.name if is_named_by_folder else path.stem)), path)


def _in_folder(folder: Path) -> list[_Found]:
    found = []
    for path in sorted(folder.iterdir(), key=lambda each: (each.name.casefold(), each.name)):
        if path.name.startswith((".", "__")):
            continue
        if not path.is_dir():
            found += [_Found(_tidy(path.stem), path, True)] * (path.suffix.lower() == ".py")
        elif files := {file.name.lower(): file for file in path.glob("*.[pP][yY]")}:
            found.append(_Found(_tidy(path.name), files.get(_FOLDER_BOT, path / _FOLDER_BOT), True))
    if not found:
        raise BadInput(f"{quote(str(folder), 200)} holds no NAME.py and no NAME/{_FOLDER_BOT}.")
    return found


def _tried(game: str, path: Path, seconds: float, no_solvers: bool) -> BotFile:
    file = BotFile(str(path), _code_in(path), str(path.parent.resolve()))
    tree = _parsed(path, file.code)
    if no_solvers:
        house_rule.check(game, path, tree, lambda helper: _parsed(helper, _code_in(helper)))
    if fault := load_fault(game, file, seconds):
        raise BadInput(f"{path}{',' if fault.line else ':'} {str(fault).removesuffix('.')}.")
    return file


def _code_in(path: Path) -> str:
    source = load_file(path)
    try:
        return read_code(source)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def _parsed(path: Path, code: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(code)
    except SyntaxError as error:
        raise BadInput(f"{path}, line {error.lineno}: {error.msg.rstrip('.')}.") from None
    except (ValueError, RecursionError, MemoryError):
        raise BadInput(f"{path} cannot be compiled as Python.") from None


def _tidy(name: str) -> str:
    shown = "".join(each if each.isprintable() else " " for each in name[:_NAME_CHARACTERS])
    return shown.strip() or "bot"
