"""Installs what the build and the checks need, once, inside the checkout."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
import venv
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SITE = ROOT / "site"
NODE_MODULES = ROOT / "node_modules"
CACHE = ROOT / ".cache"
VENV = ROOT / ".venv"
VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_OLDEST_NODE = 20


class SetupError(Exception):
    """Something is missing or failed. The message says what to do."""


def digest(*pieces: bytes | str) -> str:
    hashed = hashlib.sha256()
    for piece in pieces:
        hashed.update(hashlib.sha256(piece.encode() if isinstance(piece, str) else piece).digest())
    return hashed.hexdigest()[:16]


def run(*command: str | Path, environment: Mapping[str, str] | None = None) -> None:
    variables = {**os.environ, **(environment or {})}
    if subprocess.run(command, cwd=ROOT, env=variables, check=False).returncode:
        raise SetupError(f"This failed: {' '.join(map(str, command))}")


def output(*command: str | Path) -> str:
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=False)
    if done.returncode:
        raise SetupError(f"This failed: {' '.join(map(str, command))}")
    return done.stdout.strip()


def node_tool(name: str) -> str:
    found = shutil.which(name)
    if found is None:
        raise SetupError(f"{name} was not found. Install Node.js {_OLDEST_NODE} or later.")
    return found


def install_node_packages() -> None:
    stamp = NODE_MODULES / f".lusoria-{digest((ROOT / 'package-lock.json').read_bytes())}"
    if stamp.exists():
        return
    version = output(node_tool("node"), "--version")
    if int(version.lstrip("v").partition(".")[0]) < _OLDEST_NODE:
        raise SetupError(f"Node.js {version} is too old. Install {_OLDEST_NODE} or later.")
    run(node_tool("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund")
    stamp.touch()


def requirements(group: str) -> list[str]:
    """A dependency group of pyproject.toml, or "project": the wheel's and its extras', pinned."""
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return list(declared["dependency-groups"]["pins" if group == "project" else group])


def install_python_packages(*groups: str) -> None:
    """Make `.venv` if there is none, and put these groups in it."""
    wanted = [requirement for group in groups for requirement in requirements(group)]
    stamp = VENV / f".lusoria-{digest(*wanted)}"
    if stamp.exists():
        return
    if not VENV_PYTHON.exists():
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except (subprocess.CalledProcessError, SystemExit):
            shutil.rmtree(VENV, ignore_errors=True)
            raise SetupError(
                f"{sys.executable} cannot make a virtual environment. Install python3-venv."
            ) from None
    run(VENV_PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *wanted)
    stamp.touch()
