"""Writes the static site. Every folder's name holds a hash of what is in it."""

import re
import tomllib
from collections.abc import Mapping
from pathlib import Path

from lusoria.catalog import GAMES, SCREENS
from lusoria.core.errors import BadInput
from lusoria.core.limits import FILE_BYTES
from lusoria.native import site_folder
from tooling import bytecode, environment, link_preview, packages, prerender, runtime, workshop
from tooling.environment import ROOT, SITE, SetupError, digest
from tooling.scripts import bundle, integrity

BUDGET_BYTES = 4_900_000
"""The most that is downloaded before a game can be played, from a host that compresses nothing."""
_BEFORE_PLAY = (
    "index.html", "main.js", "site.css", "unpacker.js", "interpreter.js", "worker.js",
    "startup.bin", "core.bin", "wheel.svg", "manifest.json",
)  # fmt: skip
_WORKERS = {"worker": "worker.js", "unpacker": "start/unpacker.js", "sandbox": "workshop/inside.js"}
_SERVERS_SHEET = SITE / "css" / "live.css"
_VERSIONED = re.compile(r"\w+-[0-9a-f]+/")
Files = dict[str, bytes]


def build(out: Path, label: str = "", url: str = "") -> str:
    """Write the site and return a line about its size. Each `label` makes another version."""
    environment.install_node_packages()
    files = _assemble(label)
    files["index.html"] = link_preview.with_tags(files["index.html"], url)
    files[link_preview.IMAGE.name] = link_preview.IMAGE.read_bytes()
    size = download_size(files)
    if size > BUDGET_BYTES:
        raise SetupError(f"{size:,} bytes before play is over the budget of {BUDGET_BYTES:,}.")
    try:
        site_folder.write(out, files)
    except BadInput as error:
        raise SetupError(str(error)) from None
    return f"Built {out}: {size / 1e6:.2f} MB before play, of {BUDGET_BYTES / 1e6} allowed."


def download_size(files: Mapping[str, bytes]) -> int:
    """The bytes that the largest game needs before its first move."""

    def size(*names: str) -> int:
        return sum(len(data) for path, data in files.items() if Path(path).name in names)

    shared = sum(len(data) for path, data in files.items() if path.startswith("runtime-"))
    shared -= size(runtime.LATER)
    return shared + size(*_BEFORE_PLAY) + max(size(f"{game}.bin") for game in GAMES)


def _assemble(label: str) -> Files:
    zips = packages.build()
    runtime_files = runtime.files()
    runtime_folder = f"runtime-{_hash(runtime_files)}/"
    files = {runtime_folder + name: content for name, content in runtime_files.items()}
    addresses = {name: f"packages-{digest(data)}/{name}.bin" for name, data in zips.items()}
    files |= {addresses[name]: data for name, data in zips.items()}
    unpacked_sizes = {path: len(data) for path, data in files.items() if path.endswith(".bin")}
    files |= bytecode.packed({path: files[path] for path in unpacked_sizes})
    for path in [SITE / "manifest.json", *sorted((SITE / "icons").iterdir())]:
        files[path.relative_to(SITE).as_posix()] = path.read_bytes()

    inputs = [*SITE.glob("*.html"), ROOT / "package-lock.json", *(ROOT / "tooling").glob("*.*")]
    inputs += [*(SITE / "js").rglob("*.js"), *(SITE / "css").rglob("*.css")]
    version = digest(label, _hash(files), *(path.read_bytes() for path in sorted(inputs)))
    app_folder = f"app-{version}/"
    modules = {entry.parent.name: str(entry) for entry in sorted(SITE.glob("js/*/index.js"))}
    modules["interpreter"] = "site/js/interpreter.js"
    plain = {"main": "main.js", "embed": "embed.js", **_WORKERS}
    on_demand = {name: f"{app_folder}{name}.js" for name in (*modules, *_WORKERS)}
    facts = {
        "version": version,
        "runtime": runtime_folder,
        "wasmBytes": len(files[f"{runtime_folder}pyodide.wasm.bin"]),
        "lock": runtime.lock_file(),
        "packages": addresses,
        "unpackedSizes": unpacked_sizes,
        "games": {
            game: [name for name, screen in SCREENS.items() if screen.game == game != name]
            for game in GAMES
        },
        "scripts": {**on_demand, "pyscript": f"{runtime_folder}core.js"},
        "sandboxFrame": workshop.FRAME_SCRIPT,
        "fileLimit": FILE_BYTES,
    }
    app = bundle(
        facts,
        {"entryPoints": {name: f"site/js/{path}" for name, path in plain.items()}},
        {"entryPoints": modules, "format": "esm"},
        {"entryPoints": ["site/js/start/guard.js"], "target": "es2016"},
        {"entryPoints": [str(_SERVERS_SHEET)]},
        {"stdin": {"contents": _style_imports(), "resolveDir": str(SITE / "css"), "loader": "css"}},
    )
    guard = app.pop("guard.js").decode()
    app["site.css"] = app.pop("stdin.css")
    files |= {app_folder + name: content for name, content in app.items()}

    cached = {
        path: integrity(data) if _VERSIONED.match(path) else "" for path, data in files.items()
    }
    worker = {"version": version, "files": cached, "unpackedSizes": unpacked_sizes}
    files |= bundle(worker, {"entryPoints": ["site/js/service-worker.js"]})
    files["index.html"] = prerender.index_page(app_folder, version, guard).encode()
    files["embed.html"] = prerender.embed_page(app_folder, guard).encode()
    files["licences.txt"] = runtime.licences()
    files["_headers"] = _headers_file()
    return files


def _hash(files: Files) -> str:
    return digest(*(piece for item in sorted(files.items()) for piece in item))


def _style_imports() -> str:
    """The shell's styles come first, so that a game's can override them."""
    css = SITE / "css"
    sheets = [*sorted(css.glob("shell/*.css")), *sorted({*css.glob("*.css")} - {_SERVERS_SHEET})]
    return "".join(f'@import "./{sheet.relative_to(css).as_posix()}";' for sheet in sheets)


def header_rules() -> list[tuple[str, dict[str, str]]]:
    """The path patterns of netlify.toml, each with its headers."""
    rules = tomllib.loads((ROOT / "netlify.toml").read_text(encoding="utf-8"))["headers"]
    return [(rule["for"], rule["values"]) for rule in rules]


def _headers_file() -> bytes:
    """The same headers, for an exported folder that is deployed without the repository."""
    lines = (
        line
        for pattern, values in header_rules()
        for line in (pattern, *(f"  {name}: {value}" for name, value in values.items()))
    )
    return ("\n".join(lines) + "\n").encode()
