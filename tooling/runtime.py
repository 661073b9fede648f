"""The files of PyScript and Pyodide that the site serves itself, and everyone's licences."""

import json
import re

from tooling import scripts
from tooling.environment import NODE_MODULES, ROOT
from tooling.packages import site_distributions

LATER = "pyodide.js"
"""Only the service worker fetches this plain copy, so that the browser keeps its compiled code."""
_PYSCRIPT = NODE_MODULES / "@pyscript" / "core" / "dist"
_PYODIDE = NODE_MODULES / "pyodide"
_SOURCE_MAP = re.compile(rb"\n//# sourceMappingURL=\S+\s*$")
_PYODIDE_SCRIPT = {
    "stdin": {
        "contents": 'export { loadPyodide } from "pyodide";'
        'export { default as createPyodideModule } from "pyodide/pyodide.asm.mjs";',
        "resolveDir": str(ROOT),
    },
    "format": "iife",
    "globalName": "exported",
    "banner": {"js": "self.makePyodide = (function (fetch, WebAssembly) {"},
    "footer": {"js": "return exported; });"},
    "external": ["node:*", "ws"],
    "define": {"import.meta.url": '"https://pyodide.invalid/"'},
}
"""A plain script, which can be run from its text. It sees the two globals that it is given."""
_PYTHON_NOTICE = (
    "Pyodide contains CPython, under the Python Software Foundation License Version 2, and is "
    "built with Emscripten, under the MIT licence. The source of Pyodide is published by its "
    "authors as pyodide/pyodide on GitHub. Its two scripts are bundled into one here."
)


def files() -> dict[str, bytes]:
    """Those named `.bin` are still to be packed."""
    pyscript = [_PYSCRIPT / "core.js", *_PYSCRIPT.glob("core-*.js"), *_PYSCRIPT.glob("error-*.js")]
    pyodide = scripts.bundle({}, _PYODIDE_SCRIPT)["stdin.js"]
    return {
        **{script.name: _SOURCE_MAP.sub(b"\n", script.read_bytes()) for script in pyscript},
        "pyodide.js.bin": pyodide,
        LATER: pyodide,
        "pyodide.wasm.bin": (_PYODIDE / "pyodide.asm.wasm").read_bytes(),
    }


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
    for package in site_distributions():
        text = package.read_text("licenses/LICENSE") or package.read_text("LICENSE") or ""
        sections.append((f"{package.name} {package.version}", text))
    return "\n\n".join(f"== {title} ==\n\n{text.strip()}" for title, text in sections).encode()
