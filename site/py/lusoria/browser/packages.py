"""Puts a downloaded zip of compiled modules on the import path. Needs no browser."""

import sys
from importlib import import_module
from zipimport import zipimporter

SPLIT_LIST = "split-packages.txt"
"""In each zip: the folders that add modules to a package whose `__init__` is in another zip."""


def mount(archive: str) -> None:
    if archive in sys.path:
        return
    sys.path.append(archive)
    for folder in zipimporter(archive).get_data(SPLIT_LIST).decode().split():
        import_module(folder.replace("/", ".")).__path__.append(f"{archive}/{folder}")
