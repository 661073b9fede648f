import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import NamedTuple

import pytest

import lusoria as package
from lusoria.native import cli


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def refusal(self):
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1), self
        return self.err.strip()


@pytest.fixture
def lusoria(capfd, tmp_path, monkeypatch):
    """Runs a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(words, *more):
        status = cli.run([*words.split(), *map(str, more)])
        return Ran(status, *capfd.readouterr())

    return run


@pytest.fixture
def start(tmp_path):
    """Starts the command as a shell would, in a process group of its own."""
    started = []

    def popen(words, *python_options):
        process = subprocess.Popen(
            [sys.executable, *python_options, "-m", "lusoria", *words.split()],
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": str(Path(package.__file__).parents[1])},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        started.append(process)
        return process

    yield popen
    for process in started:
        with process:
            process.kill()


@pytest.fixture
def write_bot(tmp_path):
    def write(code, name="mybot.py"):
        (tmp_path / name).write_text(textwrap.dedent(code).lstrip("\n"))

    return write
