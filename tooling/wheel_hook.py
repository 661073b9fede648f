"""Builds the site into the wheel. An editable install uses the checkout's `dist/` instead."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    _folder: str | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path[:0] = [self.root, str(Path(self.root, "site", "py"))]
        from tooling import site

        self._folder = tempfile.mkdtemp()
        site.build(Path(self._folder))
        build_data["force_include"][self._folder] = "lusoria/native/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._folder:
            shutil.rmtree(self._folder)
