"""Who is in a class, and who is not and why, from the names and bytes of its files.

Nothing here runs a bot or touches a disk.
"""

import ast
import io
import warnings
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from posixpath import basename, dirname, join, splitext
from typing import NamedTuple

from lusoria.core.errors import BadInput, OverLimit, quote
from lusoria.core.limits import FILE_BYTES
from lusoria.core.source import Source
from lusoria.runner import house_rule
from lusoria.runner.batch import Entrant, check_bot_count
from lusoria.runner.bot_file import BotFile, read_code
from lusoria.runner.replies import BotFailure

FOLDER_BOT = "bot.py"
_NAME_CHARACTERS = 60
_UTF_8_NAME = 0x800


class Skipped(NamedTuple):
    bot: str
    reason: str


class Listing(NamedTuple):
    """A folder or a zip. `paths` are within it, with `/`, and an empty folder's ends in one."""

    name: str
    paths: Sequence[str]
    read: Callable[[str], bytes]
    """It may raise `BadInput`."""
    is_on_disk: bool = False
    """Then a bot's data stays there, and only the helpers that it imports are read."""

    @classmethod
    def of(cls, files: Mapping[str, bytes], name: str = "") -> "Listing":
        return cls(name, list(files), files.__getitem__)


class Entry(NamedTuple):
    """One student's work. `beside` are the other files of a bot that has a folder of its own."""

    name: str
    path: str
    beside: Sequence[str] = ()


def unzipped(data: bytes, name: str) -> Listing:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = {_path_of(each): each for each in archive.infolist()}
            members = {path: each for path, each in members.items() if not is_hidden(path)}
            if sum(each.file_size for each in members.values()) > FILE_BYTES:
                raise OverLimit(f"{name} holds more than the limit of {FILE_BYTES >> 20} MB.")
            files = {
                path: archive.open(each).read(each.file_size) for path, each in members.items()
            }
    except OverLimit:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise BadInput(f"{name} cannot be unzipped: it is damaged, locked or no zip.") from None
    return Listing.of(files, name)


def roster(game: str, listing: Listing, no_solvers: bool) -> tuple[list[Entrant], list[Skipped]]:
    """Every entry that is not hidden is in one list or the other."""
    entries, skipped = entries_of(listing)
    entrants = []
    for entry in entries:
        try:
            entrants.append(Entrant(entry.name, bot_file(game, listing, entry, no_solvers)))
        except BadInput as error:
            skipped.append(Skipped(entry.name, str(error)))
    return entrants, skipped


def entries_of(listing: Listing) -> tuple[list[Entry], list[Skipped]]:
    paths = sorted((p for p in listing.paths if not is_hidden(p)), key=lambda p: (p.casefold(), p))
    groups = _grouped(paths, "")
    while len(groups) == 1 and _is_wrapper(*(only := next(iter(groups.items())))):
        groups = _grouped(only[1], only[0])
    if not groups:
        raise BadInput(f"{quote(listing.name, 200)} holds no NAME.py and no NAME/{FOLDER_BOT}.")
    entries, skipped = [], []
    for top, inside in groups.items():
        name, shown = basename(top.removesuffix("/")), join(listing.name, top)
        if _is_python(top):
            entries.append(Entry(tidy(splitext(name)[0]), top))
        elif not top.endswith("/"):
            skipped.append(Skipped(tidy(name), f"{shown} is not a .py file{_advice(name)}."))
        elif main := _main_file(top, inside):
            own = [p for p in inside if p.startswith(dirname(main) + "/") and p[-1] != "/"]
            entries.append(Entry(tidy(name), main, own))
        elif any(map(_is_python, inside)):
            skipped.append(Skipped(tidy(name), f"{shown} has several .py files and no bot.py."))
        else:
            held = ", ".join([basename(path) for path in inside if basename(path)][:3])
            reason = f"holds no .py file, only {held}" if held else "is empty, or is a link"
            skipped.append(Skipped(tidy(name), f"{shown} {reason}."))
    check_bot_count(len(entries))
    return entries, skipped


def bot_file(
    game: str,
    listing: Listing,
    entry: Entry,
    no_solvers: bool,
    may_import: Callable[[str], bool] | None = None,
) -> BotFile:
    """Raises `BadInput` if it is no Python or breaks the house rule."""
    home = dirname(entry.path)
    shown, beside = join(listing.name, entry.path), set(entry.beside)
    code, may_import = _code_in(listing, entry.path), may_import or beside.__contains__
    files = [entry.path]
    for path in files:
        try:
            tree = _parsed(join(listing.name, path), _code_in(listing, path))
        except BadInput:
            if path == entry.path:
                raise
            continue  # If a broken helper is ever imported, the error names it then.
        if no_solvers:
            house_rule.check(game, join(listing.name, path), tree)
        for _, name in house_rule.imports(tree):
            found = _modules(name, home, dirname(path))
            files += {each: None for each in found if each not in files and may_import(each)}
    carried = files if listing.is_on_disk else sorted({entry.path, *beside})
    own = tuple((path.removeprefix(home).lstrip("/"), listing.read(path)) for path in carried)
    return BotFile(shown, code, own, no_solvers=no_solvers)


def load_refusal(file: BotFile, fault: BotFailure) -> str:
    """The reason to give for a file whose trial load failed."""
    return f"{file.filename}{',' if fault.line else ':'} {str(fault).removesuffix('.')}."


def is_hidden(path: str) -> bool:
    parts = path.split("/")
    return any(
        part.startswith(".") or part in ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")
        for part in parts
    ) or parts[0].startswith("__init__.")


def tidy(name: str) -> str:
    shown = "".join(each if each.isprintable() else " " for each in name[:_NAME_CHARACTERS])
    return shown.strip() or "bot"


def _path_of(member: zipfile.ZipInfo) -> str:
    path = member.filename
    if not member.flag_bits & _UTF_8_NAME:
        with suppress(UnicodeError):  # A Mac writes UTF-8 without saying so.
            path = path.encode("cp437").decode()
    return path.replace("\\", "/").lstrip("/").removeprefix("./")


def _grouped(paths: Sequence[str], folder: str) -> dict[str, list[str]]:
    """By the file or subfolder of `folder` that each is in."""
    groups = defaultdict(list)
    for path in paths:
        if path != folder:
            groups[folder + "".join(path.removeprefix(folder).partition("/")[:2])].append(path)
    return groups


def _is_wrapper(top: str, inside: Sequence[str]) -> bool:
    """Whether a lone folder holds the class, as in most zips, and not one student's work."""
    main = _main_file(top, inside) or ""
    return sum(map(_is_python, inside)) > 1 and basename(main).lower() != FOLDER_BOT


def _main_file(folder: str, paths: Sequence[str]) -> str | None:
    """Its `bot.py`, or else its only `.py` file, however deep unzipping has put it."""
    groups = _grouped([path for path in paths if _is_python(path)], folder)
    while len(groups) == 1 and (only := next(iter(groups))).endswith("/"):
        groups = _grouped(groups[only], only)
    files = [path for path in groups if _is_python(path)]
    files = [path for path in files if basename(path).lower() == FOLDER_BOT] or files
    return files[0] if len(files) == 1 else None


def _is_python(path: str) -> bool:
    return path.lower().endswith(".py")


def _advice(name: str) -> str:
    stem, suffix = splitext(name.lower())
    if _is_python(stem):
        return f": take {suffix} off its name"
    return {".ipynb": ": save the notebook's code as one", ".zip": ": unzip it"}.get(suffix, "")


def _modules(name: str, *folders: str) -> Iterator[str]:
    for folder in folders:
        for part in name.split("."):
            folder = join(folder, part)
            yield from (f"{folder}.py", f"{folder}/__init__.py")


def _code_in(listing: Listing, path: str) -> str:
    data = listing.read(path)
    try:
        return read_code(Source(data, basename(path)))
    except BadInput as error:
        raise BadInput(f"{join(listing.name, path)}: {error}") from None


def _parsed(shown: str, code: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(code)
    except SyntaxError as error:
        raise BadInput(f"{shown}, line {error.lineno}: {error.msg.rstrip('.')}.") from None
    except (ValueError, RecursionError, MemoryError):
        raise BadInput(f"{shown} cannot be compiled as Python.") from None
