"""Finds or installs the browsers that the tests drive, and nginx."""

import os
import shutil
import subprocess
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path

from tooling.environment import CACHE, VENV_PYTHON, SetupError, output, run

_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_DOWNLOAD_SECONDS = 300
CHROMIUM_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
)


def chromium_on_path() -> str | None:
    """None leaves the choice to Playwright, which then uses its own download."""
    return next(filter(None, map(shutil.which, _CHROMIUM_NAMES)), None)


def ensure_chromium() -> None:
    if chromium_on_path() or _playwright_has_chromium() or install_from_apt("chromium"):
        return
    raise SetupError(
        "The browser tests need Chromium, and it could not be fetched. Install it (on Debian: "
        "apt-get install chromium), so that `chromium` or `google-chrome` is on PATH."
    )


def _playwright_has_chromium() -> bool:
    install = (VENV_PYTHON, "-m", "playwright", "install", "--no-shell", "chromium")
    start = (
        "from playwright.sync_api import sync_playwright as start\n"
        "with start() as playwright: playwright.chromium.launch(channel='chromium').close()"
    )
    try:
        subprocess.run(install, check=True, capture_output=True, timeout=_DOWNLOAD_SECONDS)
        output(VENV_PYTHON, "-c", start)
    except (subprocess.SubprocessError, SetupError):
        return False
    return True


def geckodriver() -> str:
    """From PATH, or else from conda-forge, since Debian 12 does not package it."""
    folder = CACHE / "geckodriver"
    found = shutil.which("geckodriver") or shutil.which("geckodriver", path=folder / "bin")
    if found:
        return found
    if not shutil.which("micromamba"):
        raise SetupError("The smoke test needs geckodriver on PATH, or micromamba to fetch it.")
    run("micromamba", "create", "-qy", "-p", folder, "-c", "conda-forge", "geckodriver=0.37.1")
    return str(folder / "bin" / "geckodriver")


def debian_nginx() -> Path | None:
    """The folder that its packages are unpacked in. Installing them would start a server."""
    folder = CACHE / "nginx"
    if not folder.exists() and shutil.which("apt-get"):
        CACHE.mkdir(exist_ok=True)
        with (
            tempfile.TemporaryDirectory(dir=CACHE) as scratch,
            suppress(subprocess.SubprocessError),
        ):
            quietly = partial(
                subprocess.run, cwd=scratch, capture_output=True, timeout=_DOWNLOAD_SECONDS
            )
            download = ("apt-get", "download", "nginx", "nginx-common")
            if quietly(download).returncode:
                quietly(("apt-get", "update"), check=True)
                quietly(download, check=True)
            for package in Path(scratch).glob("*.deb"):
                quietly(("dpkg-deb", "--extract", package, "nginx"), check=True)
            Path(scratch, "nginx").rename(folder)
    return folder if (folder / "usr" / "sbin" / "nginx").exists() else None


def install_from_apt(*packages: str) -> bool:
    """Whether it could be done, which takes root and apt."""
    apt = shutil.which("apt-get")
    if apt is None or not hasattr(os, "geteuid") or os.geteuid() != 0:
        return False
    quiet = {"DEBIAN_FRONTEND": "noninteractive"}
    try:
        run(Path(apt), "update", "-qq", environment=quiet)
        run(Path(apt), "install", "-y", "-qq", *packages, environment=quiet)
    except SetupError:
        return False
    return True
