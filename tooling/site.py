"""Writes the static site. Every folder's name holds a hash of what is in it."""

import base64
import hashlib
import json
import tempfile
import tomllib
from collections.abc import Mapping
from pathlib import Path

from lusoria.catalog import GAMES
from lusoria.core.errors import BadInput
from lusoria.core.limits import FILE_BYTES
from lusoria.native import site_folder
from tooling import environment, link_preview, packages, prerender, runtime, workshop
from tooling.environment import ROOT, SITE, SetupError, digest

BUDGET_BYTES = 5_500_000
"""The most that may be downloaded, gzipped, before a game can be played."""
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
    return f"Built {out}: {size / 1e6:.2f} MB gzipped before play, of {BUDGET_BYTES / 1e6} allowed."


def download_size(files: Mapping[str, bytes]) -> int:
    """Gzipped bytes that the largest game needs before its first move."""

    def size(*names: str) -> int:
        return sum(_gzipped(data) for path, data in files.items() if Path(path).name in names)

    shared = sum(_gzipped(data) for path, data in files.items() if path.startswith("runtime-"))
    page = size(
        "index.html", "main.js", "site.css", "worker.js", "startup.pack", "core.pack", "wheel.svg"
    )
    return shared + page + max(size(f"{game}.pack") for game in GAMES)


def _gzipped(data: bytes) -> int:
    return len(environment.gzipped(data))


def _assemble(label: str) -> Files:
    zips = packages.build()
    runtime_files = runtime.files()
    runtime_folder = f"runtime-{_hash(runtime_files)}/"
    files = {runtime_folder + name: content for name, content in runtime_files.items()}
    addresses = {name: f"packages-{digest(data)}/{name}.pack" for name, data in zips.items()}
    files |= {addresses[name]: data for name, data in zips.items()}
    for path in [SITE / "manifest.webmanifest", *sorted((SITE / "icons").iterdir())]:
        files[path.relative_to(SITE).as_posix()] = path.read_bytes()

    inputs = [SITE / "index.html", ROOT / "package-lock.json", *(ROOT / "tooling").glob("*.*")]
    inputs += [*(SITE / "js").rglob("*.js"), *(SITE / "css").rglob("*.css")]
    version = digest(label, _hash(files), *(path.read_bytes() for path in sorted(inputs)))
    app_folder = f"app-{version}/"
    on_demand = {name: SITE / "js" / f"{name}.js" for name in ("worker", "interpreter")}
    on_demand |= {entry.parent.name: entry for entry in sorted(SITE.glob("js/*/index.js"))}
    facts = {
        "version": version,
        "runtime": runtime_folder,
        "wasmBytes": len(runtime_files["pyodide.asm.wasm"]),
        "lock": runtime.lock_file(),
        "packages": addresses,
        "scripts": {name: f"{app_folder}{name}.js" for name in (*on_demand, "sandbox")},
        "sandboxFrame": workshop.FRAME_SCRIPT,
        "fileLimit": FILE_BYTES,
    }
    app = _bundle(
        facts,
        {"entryPoints": ["site/js/main.js"], "format": "iife"},
        {"entryPoints": {name: str(path) for name, path in on_demand.items()}, "format": "esm"},
        workshop.SANDBOX_BUNDLE,
        {"stdin": {"contents": _style_imports(), "resolveDir": str(SITE / "css"), "loader": "css"}},
    )
    app["site.css"] = app.pop("stdin.css")
    files |= {app_folder + name: content for name, content in app.items()}

    cached = {path: _integrity(content) for path, content in files.items()}
    worker = {"entryPoints": ["site/js/service-worker.js"], "format": "iife"}
    files |= _bundle({"version": version, "files": cached}, worker)
    files["index.html"] = prerender.index_page(app_folder, version).encode()
    files["licences.txt"] = runtime.licences()
    files["_headers"] = _headers_file()
    return files


def _hash(files: Files) -> str:
    return digest(*(piece for item in sorted(files.items()) for piece in item))


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _style_imports() -> str:
    """The shell's styles come first, so that a game's can override them."""
    css = SITE / "css"
    sheets = [*sorted(css.glob("shell/*.css")), *sorted(css.glob("*.css"))]
    return "".join(f'@import "./{sheet.relative_to(css).as_posix()}";' for sheet in sheets)


def _bundle(facts: Mapping[str, object], *jobs: Mapping[str, object]) -> Files:
    with tempfile.TemporaryDirectory() as name:
        out, job_file = Path(name) / "out", Path(name) / "jobs.json"
        shared = {"outdir": str(out), "define": {"BUILD": json.dumps(facts)}}
        job_file.write_text(json.dumps([{**shared, **job} for job in jobs]), encoding="utf-8")
        environment.run(environment.node_tool("node"), ROOT / "tooling" / "bundle.mjs", job_file)
        return {file.name: file.read_bytes() for file in sorted(out.iterdir())}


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
