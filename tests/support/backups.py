"""Imports a backup at one go."""

from lusoria.core.source import Source
from lusoria.shell import backup


def imported(storage, file):
    work = backup.Import(storage, Source(file))
    for _ in work.steps():
        pass
    return work


def added(storage, file):
    work = imported(storage, file)
    assert (work.unread, work.unstored) == (0, 0)
    return dict(+work.added)
