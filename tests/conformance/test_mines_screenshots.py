"""Screenshots of other programs."""

import json

from bench.screenshots import verdict


def test_none_is_silently_misread_and_nearly_all_plain_ones_need_no_tap(shared_data):
    folder = shared_data / "mines" / "screenshots"
    listed = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    found = {
        each["file"]: verdict((folder / each["file"]).read_bytes(), each["rows"]) for each in listed
    }
    assert "silently wrong" not in found.values(), found
    plain = [found[each["file"]] for each in listed if not each["hard"]]
    assert plain.count("right") >= 0.85 * len(plain), found
