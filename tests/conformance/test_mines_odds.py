import json

import pytest

from lusoria.games.mines.solver.odds import odds


def test_odds_match_the_reference_to_nine_places(shared_data):
    cases = json.loads((shared_data / "mines" / "probabilities.json").read_text())
    assert cases
    for case in cases:
        found = odds(tuple(case["rows"]), case["mines"])
        assert found.exact
        for row, expected in zip(found.probabilities, case["p"], strict=True):
            assert list(row) == pytest.approx(expected, abs=1e-9)
