"""The files of PyScript and Pyodide that the site serves itself, and everyone's licences."""

import json
import re

from tooling.environment import NODE_MODULES, ROOT, SetupError
from tooling.packages import segno_distribution

_PYSCRIPT = NODE_MODULES / "@pyscript" / "core" / "dist"
_PYODIDE = NODE_MODULES / "pyodide"
_SOURCE_MAP = re.compile(rb"\n//# sourceMappingURL=\S+\s*$")
_ONE_FUNCTION = re.compile(rb"(?P<function>async function (\w+)\(.*\})export default \2;\s*", re.S)
_PYTHON_NOTICE = (
    "Pyodide contains CPython, under the Python Software Foundation License Version 2, and is "
    "built with Emscripten, under the MIT licence. The source of Pyodide is published by its "
    "authors as pyodide/pyodide on GitHub. To start sooner, the function in pyodide.asm.mjs is "
    "put in brackets here."
)


def files() -> dict[str, bytes]:
    scripts = [
        _PYSCRIPT / "core.js",
        *_PYSCRIPT.glob("core-*.js"),
        *_PYSCRIPT.glob("error-*.js"),
        _PYODIDE / "pyodide.mjs",
    ]
    return {
        **{script.name: _SOURCE_MAP.sub(b"\n", script.read_bytes()) for script in scripts},
        "pyodide.asm.mjs": _compiled_eagerly((_PYODIDE / "pyodide.asm.mjs").read_bytes()),
        "pyodide.asm.wasm": (_PYODIDE / "pyodide.asm.wasm").read_bytes(),
    }


def _compiled_eagerly(script: bytes) -> bytes:
    """Put the one function that is the whole script in brackets.

    A browser then compiles it off the main thread as it arrives, and not again when it is called.
    """
    found = _ONE_FUNCTION.fullmatch(script)
    if found is None:
        raise SetupError("pyodide.asm.mjs has changed its shape: see tooling/runtime.py.")
    return b"export default (%b);\n" % found["function"]


def lock_file() -> str:
    """Pyodide's, less its packages, since the site has none of them."""
    lock = json.loads((_PYODIDE / "pyodide-lock.json").read_bytes())
    return json.dumps({"info": lock["info"], "packages": {}})


def licences() -> bytes:
    sections = [("Lusoria", (ROOT / "LICENSE").read_text(encoding="utf-8"))]
    locked = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    for path, facts in locked.items():
        if path and not facts.get("dev"):
            found = sorted((ROOT / path).glob("LICEN[CS]E*"))
            name = path.removeprefix("node_modules/")
            text = found[0].read_text(encoding="utf-8") if found else ""
            notice = _PYTHON_NOTICE if name == "pyodide" else ""
            sections.append((f"{name} {facts['version']} ({facts.get('license')})", text + notice))
    segno = segno_distribution()
    text = segno.read_text("licenses/LICENSE") or segno.read_text("LICENSE") or ""
    sections.append((f"segno {segno.version}", text))
    return "\n\n".join(f"== {title} ==\n\n{text.strip()}" for title, text in sections).encode()
