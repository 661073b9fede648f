"""Boards and mazes as people paste them, through the command."""

import json
from pathlib import Path

import pytest

PASTED = Path(__file__).with_name("pasted")
CASES = json.loads((PASTED / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_each_gives_the_right_value(lusoria, case):
    found = lusoria(f"{case['command']} --json", *case["options"], PASTED / case["file"]).json
    expected = dict(case["expect"])
    if "chance" in expected:
        x, y, chance = expected.pop("chance")
        assert found["probabilities"][y][x] == pytest.approx(chance, abs=1e-4)
    assert {key: found[key] for key in expected} == expected
