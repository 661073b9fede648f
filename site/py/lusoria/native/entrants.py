"""From what a user names, files, folders and zips among it, to bots that are able to play."""

import os
from collections.abc import Container, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from lusoria import catalog
from lusoria.core.arena import Bot
from lusoria.core.errors import BadInput, quote
from lusoria.core.text import counted
from lusoria.native.bot_process import load_fault
from lusoria.native.files import load_file
from lusoria.native.parallel import all_cores
from lusoria.runner import roster
from lusoria.runner.batch import Entrant, check_bot_count
from lusoria.runner.bot_file import BotFile
from lusoria.runner.roster import Entry, Listing, Skipped, tidy

BotSource = str | os.PathLike[str] | Bot[Any] | type


class _Found(NamedTuple):
    listing: Listing
    entry: Entry
    is_in_class: bool

    @property
    def path(self) -> Path:
        return Path(self.listing.name, self.entry.path).resolve()


def enrol(
    game: str,
    bots: Iterable[tuple[str, BotSource]],
    seconds: float,
    *,
    solvers: bool | None = None,
    trust: bool = False,
) -> tuple[list[Entrant], list[Skipped]]:
    """Each bot comes with its name, or "" for its own. Every file is loaded once, as a trial.

    A class's faulty files are skipped. Faulty files that were named raise one `BadInput` for all.
    Unless `solvers` says, the house rule holds for a class and not for a named file.
    """
    arena = catalog.entry(game).arena
    found = [each for name, bot in bots for each in _find(name, bot, arena.bots)]
    check_bot_count(sum(not isinstance(each, Skipped) for each in found))
    paths = [each.path for each in found if isinstance(each, _Found)]

    def tried(each: Entrant | Skipped | _Found) -> Entrant | Skipped:
        if not isinstance(each, _Found):
            return each
        no_solvers = each.is_in_class if solvers is None else not solvers
        try:
            file = _file(game, each, paths, no_solvers, trust)
        except BadInput as error:
            return Skipped(each.entry.name, str(error))
        if fault := load_fault(game, file, seconds):
            return Skipped(each.entry.name, roster.load_refusal(file, fault))
        return Entrant(each.entry.name, file)

    # With no time limit a load may never end, and Ctrl-C reaches the main thread alone.
    with ThreadPoolExecutor(all_cores()) as pool:
        outcomes = list(pool.map(tried, found) if seconds else map(tried, found))
    entrants = [each for each in outcomes if isinstance(each, Entrant)]
    skipped = [each for each in outcomes if isinstance(each, Skipped)]
    refused = [
        outcome
        for each, outcome in zip(found, outcomes, strict=True)
        if isinstance(outcome, Skipped) and isinstance(each, _Found) and not each.is_in_class
    ]
    if refused or not entrants:
        reasons = [each.reason.removesuffix(".") for each in refused or skipped]
        count = f"{counted(len(reasons), 'file')} cannot play: " if len(reasons) > 1 else ""
        raise BadInput(f"{count}{'; '.join(reasons) or 'There is no bot to play'}.")
    return entrants, sorted(skipped, key=lambda each: each.bot.casefold())


def _find(
    name: str, bot: BotSource, built_in: Container[object]
) -> Iterator[Entrant | Skipped | _Found]:
    if callable(bot):
        own_name = getattr(bot, "__name__", type(bot).__name__).strip("<>")
        yield Entrant(tidy(name or own_name), function=bot)
        return
    if not isinstance(bot, str | os.PathLike):
        raise BadInput(f"A bot is a function, a file, a folder or a name, not {quote(bot)}.")
    path = Path(bot)
    is_folder = bot not in built_in and os.fspath(bot) and os.path.isdir(path)  # noqa: PTH112
    if is_folder or path.suffix.lower() == ".zip":
        listing = _listed(path) if is_folder else roster.unzipped(load_file(path).data, str(path))
        entries, skipped = roster.entries_of(listing)
        yield from (_Found(listing, entry, is_in_class=True) for entry in entries)
        yield from skipped
    elif isinstance(bot, str) and path.name == bot and path.suffix.lower() != ".py":
        yield Entrant(tidy(name or bot), built_in=bot)
    else:
        folder = path.parent
        is_named_by_folder = path.name.lower() == roster.FOLDER_BOT and folder.name.strip(".")
        entry = Entry(tidy(name or (folder.name if is_named_by_folder else path.stem)), path.name)
        shown = "" if folder == Path() else str(folder)
        listing = Listing(shown, (), lambda each: load_file(folder / each).data, is_on_disk=True)
        yield _Found(listing, entry, is_in_class=False)


def _listed(folder: Path) -> Listing:
    def read(path: str) -> bytes:
        # A student's link could lead to a classmate's work, or to any file of the teacher's.
        if (folder / path).resolve() != folder.resolve() / path:
            raise BadInput(f"{folder / path} is a link, and a class's links are not followed.")
        if not (folder / path).is_file():
            raise BadInput(f"{folder / path} is not a file.")
        return load_file(folder / path).data

    paths = []
    for parent, folders, files in os.walk(folder):
        folders[:] = [each for each in folders if not roster.is_hidden(each)]
        inside = Path(parent).relative_to(folder)
        paths += [(inside / each).as_posix() for each in files]
        paths += [f"{(inside / each).as_posix()}/" for each in folders]
    return Listing(str(folder), paths, read, is_on_disk=True)


def _file(
    game: str, found: _Found, entrants: Sequence[Path], no_solvers: bool, trust: bool
) -> BotFile:
    listing, entry, is_in_class = found
    folder = Path(listing.name, entry.path).parent.resolve()
    rivals = {path for path in entrants if path != found.path}
    if is_in_class:
        owns_folder = bool(entry.beside)
    else:
        shared = (Path.cwd(), Path.home(), *rivals)
        is_shared = any(path.is_relative_to(folder) for path in shared)
        owns_folder = entry.path.lower() == roster.FOLDER_BOT and not is_shared
    may_import = None if is_in_class else partial(_is_helper, folder, rivals)
    file = roster.bot_file(game, listing, entry, no_solvers, may_import)
    is_read_in_place = listing.is_on_disk and (trust or owns_folder)
    return file._replace(folder=str(folder) if is_read_in_place else "", is_trusted=trust)


def _is_helper(folder: Path, rivals: set[Path], name: str) -> bool:
    """Whether a bot that was named by itself may import this: no link, and no rival's file."""
    path = folder / name
    if not os.path.isfile(path) or path.resolve() != path or path in rivals:  # noqa: PTH113
        return False
    theirs = {rival.parent for rival in rivals} - {folder, *folder.parents}
    return theirs.isdisjoint(path.parents)
