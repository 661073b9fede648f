"""Writes the site into a folder, for the build and for `export`, and harms nothing else in it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from lusoria.core.errors import BadInput

LIST = "lusoria-files.txt"
"""Names every file that we wrote. Only these are ever replaced or removed."""
_PAGE = "index.html"
_OTHER_PAGES = ("index.htm", "index.md", "index.php")
_OUR_PAGE = re.compile(rb'<meta name="lusoria-version" content="[0-9a-f]{16}">')
_WRITTEN_BY_1_0 = re.compile(
    r"index\.html|service-worker\.js|_headers|licences\.txt|manifest\.webmanifest"
    r"|icons/wheel(\.svg|-192\.png|-512\.png)"
    r"|(app|runtime|packages)-[0-9a-f]{16}/[\w.-]+\.(js|mjs|css|wasm|pack)"
)


def read(folder: Path) -> dict[str, bytes]:
    """The site's files, without what others have put beside them."""
    paths = _written(folder) or _present(folder, "**/*") - {LIST}
    return {path: (folder / path).read_bytes() for path in paths}


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file; choose a folder.")
    try:
        written = _written(folder)
        changed = [path for path in files if not _holds(folder / path, files[path])]
        for path in (*sorted(changed), *(() if written else _OTHER_PAGES)):
            if path not in written and ((folder / path).exists() or (folder / path).is_symlink()):
                raise BadInput(
                    f"{folder} holds another site's {path}, so it was left alone; "
                    "choose another folder."
                )
        # In this order, a write that is cut short leaves a site that works and is known as ours.
        _list(folder, written | set(files))
        for path in sorted(changed, key=lambda path: ("/" not in path, path == _PAGE)):
            _replace(folder / path, files[path])
        for path in written - set(files):
            (folder / path).unlink()
            with suppress(OSError):
                (folder / path).parent.rmdir()
        _list(folder, set(files))
    except OSError as error:
        raise BadInput(f"Cannot write the site to {folder}: {error.strerror}.") from None


def _written(folder: Path) -> set[str]:
    page = folder / _PAGE
    if page.is_file() and not _OUR_PAGE.search(page.read_bytes()):
        return set()
    if (folder / LIST).is_file():
        paths = set((folder / LIST).read_text("utf-8", errors="replace").splitlines())
    elif page.is_file():
        present = _present(folder, "*") | _present(folder, "*/*")
        paths = set(filter(_WRITTEN_BY_1_0.fullmatch, present))
    else:
        return set()
    return {
        path
        for path in paths
        if (folder / path).is_file() and (folder / path).resolve().is_relative_to(folder.resolve())
    }


def _present(folder: Path, pattern: str) -> set[str]:
    return {file.relative_to(folder).as_posix() for file in folder.glob(pattern) if file.is_file()}


def _holds(file: Path, content: bytes) -> bool:
    return file.is_file() and file.read_bytes() == content


def _list(folder: Path, paths: set[str]) -> None:
    _replace(folder / LIST, "".join(f"{path}\n" for path in sorted(paths)).encode())


def _replace(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_name(f".{file.name}.lusoria")
    partial.write_bytes(content)
    partial.replace(file)
