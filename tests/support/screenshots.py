"""Screenshots of a known position, in a plain skin."""

import io

from PIL import Image

from bench import skins

ROWS = ("001######", "001######", "0012#####", "0001F####", "11112####", *["#########"] * 4)
SKIN = skins.Skin(
    "bevel", (40, 90, 120), (190, 190, 190), (190, 190, 190), (120, 120, 120),
    ("blue", "green", "red", "navy", "maroon", "teal", "black", "grey"),
    False, "", 0.8, 0.1, 0, (230, 20, 20),
)  # fmt: skip
PITCH, MARGIN = 30, 40


def drawn(rows=ROWS):
    board = skins.board(SKIN, rows, PITCH)
    picture = Image.new("RGB", (board.width + 2 * MARGIN, board.height + 2 * MARGIN), SKIN.page)
    picture.paste(board, (MARGIN, MARGIN))
    return picture


def saved(picture, kind="PNG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()
