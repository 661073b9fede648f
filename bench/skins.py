"""Screenshots of made-up Minesweepers, each drawn in a style that its seed chooses."""

import colorsys
import io
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, int, int]
_SIZES = (
    (9, 9, 10),
    (8, 8, 10),
    (16, 16, 40),
    (30, 16, 99),
    (10, 8, 10),
    (18, 14, 40),
    (12, 20, 45),
)
_CLASSIC = ("#0000ff", "#008000", "#ff0000", "#000080", "#800000", "#008080", "#000000", "#707070")
_FINE = 96
"""A tile is drawn at this size, and then scaled."""


class Skin(NamedTuple):
    tiles: str
    """"bevel", "lined", "gapped", "chequered" or "bare", which has no lines between open cells."""
    page: Colour
    covered: Colour
    opened: Colour
    line: Colour
    inks: Sequence[Colour | str]
    is_tinted: bool
    """Whether each number has a ground of its own."""
    font: str
    digit_size: float
    rim: float
    flag: int
    flag_colour: Colour


def screenshot(seed: int, fonts: Sequence[str] = ("",)) -> tuple[bytes, list[str]]:
    """A PNG, JPEG or WebP file, and its rows."""
    rng = Random(seed)
    skin, rows = skin_of(rng, fonts), position(rng, *rng.choice(_SIZES))
    pitch = rng.randint(16, max(20, min(72, 1300 // len(rows[0]), 900 // len(rows))))
    picture = _with_window(board(skin, rows, pitch), skin, pitch, rng)
    if rng.random() < 0.5:
        scale = rng.uniform(max(0.6, 15 / pitch), 1.3)
        size = round(picture.width * scale), round(picture.height * scale)
        picture = picture.resize(size, rng.choice(list(Image.Resampling)))
    file = io.BytesIO()
    picture.save(
        file, rng.choice(("PNG", "PNG", "JPEG", "JPEG", "WEBP")), quality=rng.randint(60, 92)
    )
    return file.getvalue(), rows


def position(rng: Random, width: int, height: int, count: int) -> list[str]:
    """A game that is partly played, with some of the mines beside open cells flagged."""
    cells = [(x, y) for y in range(height) for x in range(width)]
    near = {
        (x, y): [
            (x + dx, y + dy)
            for dx in (-1, 0, 1)
            for dy in (-1, 0, 1)
            if 0 <= x + dx < width and 0 <= y + dy < height
        ]
        for x, y in cells
    }
    waiting = [rng.choice(cells)]
    mines = set(rng.sample([cell for cell in cells if cell not in near[waiting[0]]], count))
    shown: dict[tuple[int, int], str] = {}
    goal, flagging = rng.uniform(0.15, 0.85) * (len(cells) - count), rng.choice((0, 0.3, 0.6, 1))
    while waiting:
        cell = waiting.pop()
        shown[cell] = str(len(mines.intersection(near[cell])))
        waiting += [each for each in near[cell] if shown[cell] == "0" and each not in shown]
        if not waiting and len(shown) < goal:
            edge = sorted({each for cell in shown for each in near[cell]} - mines - set(shown))
            waiting = rng.sample(edge, min(1, len(edge)))
    seen = sorted(mine for mine in mines if any(each in shown for each in near[mine]))
    shown |= {mine: "F" for mine in seen if rng.random() < flagging}
    return ["".join(shown.get((x, y), "#") for x in range(width)) for y in range(height)]


def skin_of(rng: Random, fonts: Sequence[str]) -> Skin:
    def colour(lightness: float, saturation: float) -> Colour:
        red, green, blue = colorsys.hls_to_rgb(rng.random(), lightness, saturation)
        return round(255 * red), round(255 * green), round(255 * blue)

    tiles = rng.choice(("bevel", "bevel", "lined", "gapped", "gapped", "chequered", "bare"))
    is_dark = rng.random() < 0.35
    light = rng.uniform(0.1, 0.22) if is_dark else rng.uniform(0.74, 0.95)
    opened = colour(light, rng.uniform(0, 0.3))
    covered = colour(light + rng.uniform(0.12, 0.4) * (1 if is_dark else -1), rng.uniform(0, 0.7))
    inks: Sequence[Colour | str] = [colour(0.7 if is_dark else 0.33, 0.8) for _ in range(8)]
    if tiles == "bevel" and rng.random() < 0.5:
        covered = opened
    is_plain = rng.random() < 0.25
    if is_plain:
        inks = [colour(0.9 if is_dark else 0.15, 0.1)] * 8
    elif not is_dark and rng.random() < 0.6:
        inks = _CLASSIC
    return Skin(
        tiles,
        colour(rng.choice((0.05, 0.3, 0.6, 0.99)), rng.uniform(0, 0.3)),
        covered,
        opened,
        _shaded(opened, rng.randint(20, 70) * (1 if is_dark else -1)),
        inks,
        is_plain and not is_dark and tiles == "gapped",
        rng.choice(fonts),
        rng.uniform(0.55, 0.92),
        rng.uniform(0.05, 0.13),
        rng.randrange(4),
        rng.choice(
            ((230, 20, 20), (245, 70, 10), (250, 250, 250) if sum(covered) < 400 else (30, 30, 30))
        ),
    )


def board(skin: Skin, rows: Sequence[str], pitch: int) -> Image.Image:
    tile = cache(lambda *look: _tile(skin, *look).resize((pitch, pitch), Image.Resampling.BOX))
    picture = Image.new("RGB", (len(rows[0]) * pitch, len(rows) * pitch))
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            picture.paste(tile(symbol, (x + y) % 2), (x * pitch, y * pitch))
    return picture


def _tile(skin: Skin, symbol: str, parity: int) -> Image.Image:
    is_covered, end, rim = symbol in "#F", _FINE, skin.rim * _FINE
    ground = skin.covered if is_covered else skin.opened
    if skin.is_tinted and symbol in "12345678":
        red, green, blue = colorsys.hls_to_rgb(0.33 - int(symbol) / 25, 0.8, 0.6)
        ground = round(255 * red), round(255 * green), round(255 * blue)
    tile = Image.new("RGB", (end, end), _shaded(ground, -9 * parity * (skin.tiles == "chequered")))
    pen = ImageDraw.Draw(tile)
    if skin.tiles in ("bevel", "bare") and is_covered:
        pen.polygon((0, 0, end, 0, 0, end), _shaded(ground, 55))
        pen.polygon((end, end, end, 0, 0, end), _shaded(ground, -60))
        pen.rectangle((rim, rim, end - rim, end - rim), ground)
    elif skin.tiles in ("bevel", "lined"):
        pen.line(
            (0, end, 0, 0, end, 0), _shaded(ground, -40) if is_covered else skin.line, round(rim)
        )
    elif skin.tiles == "gapped":
        pen.rectangle((0, 0, end, end), skin.page)
        pen.rounded_rectangle(
            (rim / 2, rim / 2, end - rim / 2, end - rim / 2), skin.flag * 6, ground
        )
    if symbol == "F":
        _flag(pen, skin)
    elif symbol == "*":
        pen.ellipse((26, 26, 70, 70), skin.inks[6])
        for line in ((48, 16, 48, 80), (16, 48, 80, 48), (26, 26, 70, 70), (70, 26, 26, 70)):
            pen.line(line, skin.inks[6], 6)
    elif symbol in "12345678":
        size = skin.digit_size * end
        font = ImageFont.truetype(skin.font, size) if skin.font else ImageFont.load_default(size)
        left, top, right, bottom = pen.textbbox((0, 0), symbol, font)
        at = (end - left - right) / 2, (end - top - bottom) / 2
        pen.text(at, symbol, skin.inks[int(symbol) - 1], font)
    return tile


def _flag(pen: ImageDraw.ImageDraw, skin: Skin) -> None:
    cloth, pole = (
        ((54, 18, 22, 34, 54, 50), (52, 18, 52, 72)),
        ((32, 18, 76, 34, 32, 52), (32, 18, 32, 78)),
        ((30, 22, 54, 22, 56, 28, 72, 28, 72, 58, 50, 58, 48, 52, 30, 52), (30, 22, 30, 76)),
        ((30, 22, 74, 24, 62, 38, 78, 50, 36, 54), (28, 20, 40, 80)),
    )[skin.flag]
    pen.line(pole, skin.flag_colour if skin.flag in (1, 2) else (20, 20, 20), 6)
    pen.polygon(cloth, skin.flag_colour)
    if skin.flag == 0:
        pen.polygon((24, 78, 36, 66, 62, 66, 74, 78), (20, 20, 20))


def _with_window(field: Image.Image, skin: Skin, pitch: int, rng: Random) -> Image.Image:
    """A frame, counters and a title, and sometimes a desktop with other windows on it."""
    if rng.random() < 0.1:
        return field
    side, head = rng.randint(3, 2 * pitch), rng.randint(2 * pitch, 4 * pitch)
    window = Image.new("RGB", (field.width + 2 * side, field.height + head + side), skin.page)
    pen, font = ImageDraw.Draw(window), ImageFont.load_default(0.7 * pitch)
    pen.rectangle((0, 0, window.width, 0.8 * pitch), (40, 80, 160))
    pen.text((8, 0), "Minesweeper   Game   Help", "white", font)
    for left in (side, window.width // 2 - pitch, window.width - side - 2 * pitch):
        pen.rectangle(
            (left, head - 1.3 * pitch, left + 2 * pitch, head - 0.3 * pitch), "black", "grey"
        )
        pen.text((left + 0.3 * pitch, head - 1.25 * pitch), f"{rng.randrange(200):03}", "red", font)
    if rng.random() < 0.5:
        pen.rectangle(
            (side - 3, head - 3, side + field.width + 2, head + field.height + 2), skin.line
        )
    window.paste(field, (side, head))
    if rng.random() < 0.7:
        return window
    desktop = Image.new("RGB", (max(1920, window.width), max(1080, window.height)), (60, 110, 140))
    pen = ImageDraw.Draw(desktop)
    for _ in range(4):
        left, top = rng.randrange(1500), rng.randrange(800)
        pen.rectangle((left, top, left + 600, top + 420), "white", "grey")
        words = "\n".join(
            f"{rng.getrandbits(90):x} and {rng.getrandbits(120):x}" for _ in range(20)
        )
        pen.text((left + 10, top + 10), words, "black", ImageFont.load_default(15))
    room = desktop.width - window.width, desktop.height - window.height
    desktop.paste(window, (rng.randint(0, room[0]), rng.randint(0, room[1])))
    return desktop


def _shaded(colour: Colour, by: int) -> Colour:
    red, green, blue = (min(255, max(0, level + by)) for level in colour)
    return red, green, blue


def fonts_named(prefix: str) -> list[str]:
    """The upright ones on this machine, or else Pillow's own, which is ""."""
    found = Path("/usr/share/fonts").rglob(f"{prefix}*.ttf")
    return sorted(str(path) for path in found if "Italic" not in path.name) or [""]
