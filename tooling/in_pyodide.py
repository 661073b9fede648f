"""The part of the build that runs inside Pyodide. `bytecode.py` writes its job."""

import json
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def loaded_after(modules: list[str]) -> list[str]:
    for name in modules:
        try:
            import_module(name)
        except ImportError:
            continue
    # A frozen module is inside the interpreter, which never looks at its file.
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    return sorted({spec.name for spec in specs if spec and spec.origin != "frozen"})


def packed(content: bytes) -> bytes:
    zstd = import_module("compression.zstd")
    setting = zstd.CompressionParameter
    return bytes(
        zstd.compress(content, options={setting.compression_level: 19, setting.checksum_flag: 1})
    )


if __name__ == "__main__":
    folder = Path("/job")
    job = json.loads((folder / "job.json").read_text())
    (folder / "loaded.json").write_text(json.dumps(loaded_after(job["import"])))
    for key, filename, source, optimize in job["compile"]:
        code = compile(source, filename, "exec", dont_inherit=True, optimize=optimize)
        (folder / key).write_bytes(_UNCHECKED_HEADER + marshal.dumps(code))
    for plain in folder.glob("*.plain"):
        plain.with_suffix(".pack").write_bytes(packed(plain.read_bytes()))
