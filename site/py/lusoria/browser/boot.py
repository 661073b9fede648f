"""Runs before Pyodide's own Python, as `sitecustomize`, and spares start-up what it can.

It is not in the bots' library, so their Python is as Pyodide ships it.
"""

import gc
import sys
from types import ModuleType
from zipimport import zipimporter

# Pyodide and asyncio import these at every start, and read no more of them than is given here.
DEFERRED: dict[str, dict[str, object]] = {
    "_colorize": {},
    "signal": {},
    "subprocess": {"PIPE": -1, "STDOUT": -2, "DEVNULL": -3},
    "asyncio.graph": {"__all__": ()},
}


class QuickImporter(zipimporter):
    def get_filename(self, fullname: str) -> str:
        """zipimport loads a module's code just to answer this, and loads it again to run it."""
        stem = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
        return f"{stem}/__init__.pyc" if self.is_package(fullname) else f"{stem}.pyc"

    def exec_module(self, module: ModuleType) -> None:
        """A deferred module runs when it is first asked for a name that it does not have."""
        run = super().exec_module

        def run_now(name: str) -> object:
            if name.startswith("__"):
                raise AttributeError(name)
            del module.__getattr__
            run(module)
            return getattr(module, name)

        if module.__name__ in DEFERRED:
            vars(module).update(DEFERRED[module.__name__], __getattr__=run_now)
        else:
            run(module)


if __name__ == "sitecustomize":
    # Frozen states hold few cycles, so looking for them often is wasted time.
    gc.set_threshold(50_000)
    sys.path_hooks.insert(0, QuickImporter)
    sys.path_importer_cache.clear()
