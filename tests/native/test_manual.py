"""Runs the examples of the pages on bots, tournaments and the command line."""

import io
import re
import sys
from pathlib import Path

import pytest

DOCS = Path(__file__).resolve().parents[2] / "docs"
PAGES = ("bots.md", "better-bots.md", "tournaments.md", "command-line.md")
TEXT = "".join((DOCS / page).read_text(encoding="utf-8") for page in PAGES)


@pytest.fixture(autouse=True)
def example_bots(write_bot, tmp_path):
    (tmp_path / "class").mkdir()
    write_bot("def move(seen): return seen.moves[0]", "class/ada.py")
    for code in re.findall(r"```python\n(.*?)```", TEXT, re.DOTALL):
        write_bot(code, name=code.splitlines()[0].removeprefix("# "))


@pytest.mark.parametrize("line", re.findall(r"^\$ (.*)", TEXT, re.MULTILINE))
def test_each_command_runs_without_complaint(lusoria, monkeypatch, line):
    for command in line.split(" | "):
        ran = lusoria(command.removeprefix("lusoria "))
        assert (ran.status, ran.err) == (0, "") and ran.out
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(ran.out.encode())))


def test_the_deeper_bot_does_not_lose_to_best(lusoria):
    words = "play rota deeper.py best --games 10 --seed 1 --time-limit off --json"
    assert lusoria(words).json["wins"] == [0, 0]


def test_the_safest_cell_beats_the_minesweeper_starter(lusoria):
    words = "play mines safest.py starter --level intermediate --games 30 --seed 1 --json"
    safest, starter = lusoria(words).json["wins"]
    assert safest > starter
