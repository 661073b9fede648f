"""What the build asks of Pyodide: bytecode, since compiling at each load doubles start-up, and
Zstandard, which neither Python 3.11 nor Node.js 20 has.
"""

import json
import shutil
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from tooling.environment import CACHE, NODE_MODULES, ROOT, digest, node_tool, run

_KEEPS_DOCSTRINGS = ("lusoria/", "pyodide/", "_pyodide/", "segno/")


def _cache() -> Path:
    tools = NODE_MODULES / "pyodide" / "package.json", *sorted(ROOT.glob("tooling/in_pyodide.*"))
    folder = CACHE / f"bytecode-{digest(*(tool.read_bytes() for tool in tools))}"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _in_pyodide(
    job: Mapping[str, object], results: Mapping[str, Path], to_pack: Iterable[bytes] = ()
) -> None:
    with tempfile.TemporaryDirectory(dir=CACHE) as name:
        folder = Path(name)
        whole = {"compile": [], "import": [], **job}
        (folder / "job.json").write_text(json.dumps(whole), encoding="utf-8")
        for content in to_pack:
            (folder / f"{digest(content)}.plain").write_bytes(content)
        run(node_tool("node"), ROOT / "tooling" / "in_pyodide.mjs", folder)
        for result, kept in results.items():
            shutil.move(folder / result, kept)


def compiled(sources: Mapping[str, str]) -> dict[str, bytes]:
    """From {"a/b.py": source} to {"a/b.pyc": bytecode}. Only what changed is compiled."""
    cache = _cache()
    keys = {path: digest(path, source) for path, source in sources.items()}
    missing = [
        (key, path, sources[path], 0 if path.startswith(_KEEPS_DOCSTRINGS) else 2)
        for path, key in keys.items()
        if not (cache / key).exists()
    ]
    if missing:
        _in_pyodide({"compile": missing}, {key: cache / key for key, *_ in missing})
    return {f"{path}c": (cache / key).read_bytes() for path, key in keys.items()}


def packed(files: Mapping[str, bytes]) -> dict[str, bytes]:
    cache = _cache()
    names = {path: f"{digest(content)}.pack" for path, content in files.items()}
    if missing := {path: name for path, name in names.items() if not (cache / name).exists()}:
        _in_pyodide(
            {}, {name: cache / name for name in missing.values()}, map(files.__getitem__, missing)
        )
    return {path: (cache / name).read_bytes() for path, name in names.items()}


def loaded_by(modules: Sequence[str]) -> list[str]:
    """Every module whose file Pyodide has read after importing these."""
    kept = _cache() / digest(*modules)
    if not kept.exists():
        _in_pyodide({"import": modules}, {"loaded.json": kept})
    loaded: list[str] = json.loads(kept.read_text(encoding="utf-8"))
    return loaded
