"""The commands of `build.py` that run in `.venv`."""

import shutil
from collections.abc import Sequence

from tooling import browsers, javascript, site
from tooling.environment import ROOT, SITE, VENV_PYTHON, SetupError, install_python_packages, run

_DIST = ROOT / "dist"
_ENVIRONMENT = {"PYTHONPATH": str(SITE / "py"), "LUSORIA_SITE": str(_DIST)}
_GROUPS = ("project", "site", "dev")
_OTHER_ENGINES = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}


def _python(*arguments: str) -> None:
    run(VENV_PYTHON, *arguments, environment=_ENVIRONMENT)


def _prepare() -> None:
    install_python_packages(*_GROUPS)
    print(site.build(_DIST), flush=True)


def test(pytest_arguments: Sequence[str]) -> None:
    _prepare()
    browsers.ensure_chromium()
    _lint_and_test(*pytest_arguments)


def quick_test(pytest_arguments: Sequence[str]) -> None:
    """Needs no browser and no build."""
    install_python_packages(*_GROUPS)
    _lint_and_test("-m", "not slow", *pytest_arguments)


def _lint_and_test(*pytest_arguments: str) -> None:
    javascript.check()
    _python("-m", "ruff", "check")
    _python("-m", "ruff", "format", "--check")
    _python("-m", "mypy")
    run(VENV_PYTHON.with_name("lint-imports"), environment=_ENVIRONMENT)
    _python("-m", "pytest", "--numprocesses=2", "--dist=worksteal", *pytest_arguments)


def smoke(pytest_arguments: Sequence[str]) -> None:
    _prepare()
    missing = [package for tool, package in _OTHER_ENGINES.items() if not shutil.which(tool)]
    if missing and not browsers.install_from_apt(*missing):
        raise SetupError(f"The smoke test needs these Debian packages: {', '.join(missing)}.")
    browsers.geckodriver()
    _python("-m", "pytest", "tests/engines/smoke.py", *pytest_arguments)


def bench(topics: Sequence[str]) -> None:
    _prepare()
    browsers.ensure_chromium()
    _python("-m", "bench.run", "--write", *topics)
