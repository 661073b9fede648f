"""Sorts the Python that the browser needs into zips, so that each loads only when it is used.

"startup" is the standard library that the site itself uses, and "library" all of it, for bots.
"core" is our code that every screen needs. The others load on demand: each game, "bots",
"tournament", "screenshot", "qr", Minesweeper's "coach" and the maze's "lessons".
"""

import io
import re
import sys
import zipfile
from collections.abc import Iterable, Mapping
from importlib import metadata
from pathlib import Path, PurePosixPath

from lusoria.browser.packages import SPLIT_LIST
from lusoria.catalog import GAMES
from tooling import bytecode, environment, workshop
from tooling.environment import NODE_MODULES, SITE

Sources = dict[str, str]
_IMPORT = re.compile(r"^ *(?:from|import) ([\w.]+)(?: import | as |$|  #)", re.MULTILINE)

# The standard library imports these inside its functions, where no scan of ours finds them.
_IMPORTED_LATE = (
    "_colorize", "_compat_pickle", "ast", "codeop", "copy", "heapq", "linecache",
    "pickle", "shutil", "textwrap", "tokenize", "traceback", "warnings",
)  # fmt: skip
# shutil and asyncio try these at every start, and do without them.
_NEVER_USED = ("bz2", "lzma", "compression.zstd", "ssl")
_ENCODINGS = (
    "ascii", "cp437", "latin_1", "utf_8_sig", "utf_16", "utf_16_be",
    "utf_16_le", "utf_32", "utf_32_be", "utf_32_le",
)  # fmt: skip
_SHOWN_TO_STUDENTS = ("maze/search/searches.py", "maze/generator/algorithms.py")
_QR_ENCODINGS = ("shift_jis", "iso8859_1")


def build() -> dict[str, bytes]:
    ours = _our_packages()
    segno = _installed("segno")
    pyscript = _sources(NODE_MODULES / "@pyscript/core/src/stdlib/pyscript")
    standard = _standard_library()
    encodings = [f"encodings.{name}" for name in (*_ENCODINGS, *_QR_ENCODINGS)]
    at_start = [*_imports(pyscript, *(ours[name] for name in ("core", *GAMES))), *_IMPORTED_LATE]
    loaded = bytecode.loaded_by([*at_start, *encodings])
    startup = _files_of(standard, (name for name in loaded if not name.startswith(_NEVER_USED)))

    def with_its_library(sources: Sources, *imported_late: str) -> Sources:
        loaded = bytecode.loaded_by([*_imports(sources), *imported_late])
        return sources | {p: s for p, s in _files_of(standard, loaded).items() if p not in startup}

    packages = {
        **ours,
        "startup": startup | {"sitecustomize.py": ours["core"].pop("lusoria/browser/boot.py")},
        "core": ours["core"] | pyscript,
        "library": {p: s for p, s in standard.items() if p in startup or "encodings/" not in p},
        "bots": with_its_library(ours["bots"], "_ast_unparse") | workshop.sources_module(),
        "tournament": with_its_library(ours["tournament"]),
        "screenshot": with_its_library(ours["screenshot"]),
        "coach": with_its_library(ours["coach"]),
        "qr": with_its_library(segno),
    }
    everything = bytecode.compiled({p: s for files in packages.values() for p, s in files.items()})
    return {
        name: _zipped(
            {f"{path}c": everything[f"{path}c"] for path in files}
            | {path: files[path].encode() for path in files if path.endswith(_SHOWN_TO_STUDENTS)}
        )
        for name, files in packages.items()
    }


def _our_packages() -> dict[str, Sources]:
    names = "core", "bots", "tournament", "screenshot", "lessons", "coach", "friend", *GAMES
    packages: dict[str, Sources] = {name: {} for name in names}
    for path, source in _sources(SITE / "py" / "lusoria").items():
        match path.split("/")[1:]:
            case ["native" | "envs", *_] | ["__main__.py" | "play.py"]:
                continue
            case parts if "screenshot" in parts or parts == ["browser", "screenshots.py"]:
                packages["screenshot"][path] = source
            case ["games", "maze", *rest] if "search" in rest or "worksheet" in rest:
                packages["lessons"][path] = source
            case ["games", "mines", "page", "stats", *_]:
                packages["coach"][path] = source
            case ["shell", "friend", *_]:
                packages["friend"][path] = source
            case ["games", game, _, *_]:
                packages[game][path] = source
            case ["report" | "tournament", *_] | ["browser", "tournament_screen.py"]:
                packages["tournament"][path] = source
            case ["runner" | "workshop", *_] | [
                "browser",
                "workshop_screen.py" | "sparring_screen.py" | "sandboxes.py",
            ]:
                packages["bots"][path] = source
            case _:
                packages["core"][path] = source
    return packages


def _sources(package: Path) -> Sources:
    return {
        file.relative_to(package.parent).as_posix(): file.read_text(encoding="utf-8")
        for file in sorted(package.rglob("*.py"))
    }


def _standard_library() -> Sources:
    with zipfile.ZipFile(NODE_MODULES / "pyodide" / "python_stdlib.zip") as archive:
        return {n: archive.read(n).decode() for n in archive.namelist() if n.endswith(".py")}


def site_distributions() -> list[metadata.Distribution]:
    """Others' Python packages that the site holds."""
    return [_distribution(pinned) for pinned in environment.requirements("site")]


def _distribution(pinned: str) -> metadata.Distribution:
    """This Python's if it has that version, as a wheel's build does, else `.venv`'s."""
    name, version = pinned.split("==")

    def find(path: list[str]) -> metadata.Distribution | None:
        found = metadata.distributions(name=name, path=path)
        return next((each for each in found if each.version == version), None)

    if found := find(sys.path):
        return found
    environment.install_python_packages("site")
    ask = "import sysconfig; print(sysconfig.get_path('purelib'))"
    if found := find([environment.output(environment.VENV_PYTHON, "-c", ask)]):
        return found
    raise environment.SetupError(f"{pinned} is not in .venv. Remove that folder and build again.")


def _installed(package: str) -> Sources:
    [found] = (each for each in site_distributions() if each.name.replace("-", "_") == package)
    return _sources(Path(str(found.locate_file(package))))


def _imports(*packages: Sources) -> list[str]:
    """The standard modules that these sources name, inside functions too."""
    names: set[str] = set()
    for source in (source for package in packages for source in package.values()):
        names.update(_IMPORT.findall(source))
    standard = {*sys.stdlib_module_names, "pyodide"}
    return sorted(name for name in names if name.partition(".")[0] in standard)


def _files_of(standard: Sources, modules: Iterable[str]) -> Sources:
    stems = [name.replace(".", "/") for name in modules]
    paths = [path for stem in stems for path in (f"{stem}.py", f"{stem}/__init__.py")]
    return {path: standard[path] for path in paths if path in standard}


def _packages_begun_elsewhere(files: Iterable[str]) -> bytes:
    paths = {PurePosixPath(path) for path in files}
    folders = {folder for path in paths for folder in path.parents if folder.name}
    split = (folder for folder in folders if folder / "__init__.pyc" not in paths)
    return "\n".join(sorted(map(str, split))).encode()


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """A stored zip, to be packed whole: smaller than a deflated one, and quicker to import from.

    The same files always give the same bytes, so an unchanged package is not downloaded again.
    """
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in sorted(
            {**files, SPLIT_LIST: _packages_begun_elsewhere(files)}.items()
        ):
            archive.writestr(zipfile.ZipInfo(path), content)
    return buffer.getvalue()
