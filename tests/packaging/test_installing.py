"""The wheel and the git URL, used outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tooling import site
from tooling.environment import CACHE, NODE_MODULES, ROOT, SetupError

CLEAN = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "LUSORIA_SITE")}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **{"env": CLEAN, **options})
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_wheel_from_a_git_url_carries_the_site_and_runs_anywhere(tmp_path, built_site):
    repository = tmp_path / "repository"
    left_out = shutil.ignore_patterns(
        ".*cache", ".git", ".venv", "node_modules", "dist", "__pycache__"
    )
    shutil.copytree(ROOT, repository, ignore=left_out)
    # Links to what the checkout has installed spare the test a download.
    for installed in (NODE_MODULES, CACHE):
        (repository / installed.name).symlink_to(installed)
    git = ("git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@example.org")
    run(*git, "init")
    run(*git, "add", ".")
    run(*git, "add", "--force", NODE_MODULES.name, CACHE.name)
    run(*git, "commit", "-m", "Everything")
    pip = (sys.executable, "-m", "pip")
    run(
        *pip,
        "wheel",
        "--no-deps",
        "--no-build-isolation",
        "-w",
        tmp_path,
        f"git+{repository.as_uri()}",
    )
    [wheel] = tmp_path.glob("*.whl")
    assert "lusoria/native/site/index.html" in zipfile.ZipFile(wheel).namelist()

    run(*pip, "install", "--no-deps", "--target", tmp_path / "installed", wheel)
    outside = {"cwd": tmp_path, "env": {**CLEAN, "PYTHONPATH": str(tmp_path / "installed")}}
    lusoria = (sys.executable, tmp_path / "installed" / "bin" / "lusoria")
    assert run(*lusoria, "--version", **outside).split() == wheel.name.split("-")[:2]
    link = run(*lusoria, "new", "mines", "--level", "expert", **outside).strip()
    assert len(json.loads(run(*lusoria, "show", "--json", link, **outside))["rows"]) == 16
    run(*lusoria, "export", "exported", **outside)
    exported = (tmp_path / "exported" / "index.html").read_bytes()
    assert exported == (built_site / "index.html").read_bytes()


@pytest.mark.slow
def test_the_build_fails_over_budget(tmp_path, monkeypatch):
    monkeypatch.setattr(site, "BUDGET_BYTES", 4_000_000)
    with pytest.raises(SetupError, match="over the budget"):
        site.build(tmp_path / "site")


@pytest.mark.slow
def test_the_build_refuses_another_sites_folder(tmp_path):
    (tmp_path / "service-worker.js").write_text("precious")
    with pytest.raises(SetupError, match="left alone"):
        site.build(tmp_path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["precious"]
