"""`show` and `analyse` of a picture."""

from pathlib import Path

import pytest
from PIL import Image

from tests.support.screenshots import ROWS, drawn, saved


def written(content):
    Path("shot.png").write_bytes(content)
    return "shot.png"


def turned_by_a_camera():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(drawn().transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif, quality=90)


@pytest.mark.parametrize(
    "content",
    [saved(drawn()), saved(drawn(), "WEBP"), saved(drawn().convert("P")), turned_by_a_camera()],
    ids=("png", "webp", "dithered", "turned jpeg"),
)
def test_show_gives_the_rows(lusoria, content):
    shown = lusoria("show --json --mines 10", written(content)).json
    assert (shown["rows"], shown["mines"]) == (list(ROWS), 10)
    assert shown["unsure"] == shown["warnings"] == []


def test_analyse_agrees_with_the_pasted_board_and_without_a_count_gives_only_certainties(lusoria):
    pasted = lusoria("analyse --json --mines 10", "\n".join(ROWS)).json
    counted = lusoria("analyse --json --mines 10", written(saved(drawn()))).json
    assert (counted["probabilities"], counted["best"]) == (pasted["probabilities"], pasted["best"])
    uncounted = lusoria("analyse --json shot.png").json
    assert {chance for row in uncounted["probabilities"] for chance in row} == {None, 0, 1}
    assert "--mines 10" in uncounted["warnings"][0]


def test_pictures_that_cannot_be_read_are_refused_with_the_cause(lusoria):
    huge = saved(Image.new("1", (8000, 5001)))
    for content, cause in (
        (saved(Image.new("RGB", (1, 1))), "No Minesweeper board"),
        (saved(drawn())[:300], "damaged or cut short"),
        (huge[:100], "40 megapixels"),
        (saved(drawn(), "GIF"), "opens as a PNG, JPEG or WebP"),
    ):
        assert cause in lusoria("show", written(content)).refusal
