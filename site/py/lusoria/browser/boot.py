"""Runs before Pyodide's own Python, as `sitecustomize`, and halves the work of each import.

It is not in the bots' library, so their Python is as Pyodide ships it.
"""

import sys
from zipimport import zipimporter


class QuickImporter(zipimporter):
    def get_filename(self, fullname: str) -> str:
        """zipimport loads a module's code just to answer this, and loads it again to run it."""
        stem = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
        return f"{stem}/__init__.pyc" if self.is_package(fullname) else f"{stem}.pyc"


if __name__ == "sitecustomize":
    sys.path_hooks.insert(0, QuickImporter)
    sys.path_importer_cache.clear()
