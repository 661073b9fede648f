"""How many screenshots are read right, and how fast."""

import io
import json
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from PIL import Image
from playwright.sync_api import FilePayload

from bench import browser, skins
from bench.figures import Figure
from lusoria.games.mines.screenshot.reading import read
from lusoria.native.pictures import decoded
from tooling.environment import ROOT

TITLE = "Reading screenshots"
METHOD = (
    "A picture is right if every cell is, with none in doubt, and silently wrong if its size is "
    "wrong or a wrong cell is not in doubt. The drawn ones come from `bench/skins.py`, with seeds "
    "and fonts (Liberation) that played no part in tuning: five kinds of tile, light and dark, "
    "scaled, in windows, as PNG, JPEG and WebP. The real ones are those of the reference data "
    "that were set aside; their rows are model-labelled. Go by their one blind run, which read "
    "5 of 6 and was silently wrong on gnome-2. That one was then tuned on and is left out, and "
    "the rest have been seen since, so their rows here only guard against a relapse. Other "
    "pictures in the classic Windows art were tuned on. The time runs in Chromium "
    "from picking the file, on the front page of a first visit, to the move on the board."
)
RUNS = 3
_SET_ASIDE = ("gnome-1", "pfmines-", "kmines-classic-", "xp-", "libremines-", "none-3")
_SEEDS = range(870_000, 870_200)
_REAL = ROOT.parent / "shared" / "data" / "mines" / "screenshots"
_TARGET_SECONDS = 2

Case = tuple[bytes, Sequence[str] | None]


def measure() -> list[Figure]:
    file: FilePayload = {"name": "expert.png", "mimeType": "image/png", "buffer": _expert()}
    figures, target = [], f"under {_TARGET_SECONDS} s"
    with browser.opened() as page:
        page.evaluate("document.body.insertAdjacentHTML('beforeend', '<input type=file id=pick>')")
        for which in ("the first, with its downloads and the worker's start", "the next"):
            began = time.perf_counter()
            page.set_input_files("#pick", file)
            page.wait_for_selector(".mines-safe")
            seconds = time.perf_counter() - began
            what, is_met = f"Expert at 1920x1080: {which}", seconds < _TARGET_SECONDS
            figures.append(Figure(what, f"{seconds:.1f} s", target, is_met, value=seconds))
            page.go_back()
            page.wait_for_selector(".mines-safe", state="hidden")
    return figures


def measure_once() -> list[Figure]:
    fonts = skins.fonts_named("Liberation")
    figures = _figures("Drawn", (skins.screenshot(seed, fonts) for seed in _SEEDS))
    if _REAL.is_dir():
        listed = json.loads((_REAL / "expected.json").read_text(encoding="utf-8"))
        unseen = [each for each in listed if each["file"].startswith(_SET_ASIDE)]
        for what, is_hard in (("Real", False), ("Real, marked hard", True)):
            chosen = (each for each in unseen if each["hard"] == is_hard)
            cases = (((_REAL / each["file"]).read_bytes(), each["rows"]) for each in chosen)
            figures += _figures(what, cases)[is_hard:]
    return figures


def verdict(file: bytes, rows: Sequence[str] | None) -> str:
    """One of "right", "in doubt", "refused" and "silently wrong". `rows` is None for no board."""
    sighting = read(decoded(file))
    if sighting is None:
        return "refused" if rows else "right"
    canvas = sighting.canvas
    if not rows or canvas.size != (len(rows[0]), len(rows)):
        return "silently wrong"
    true = canvas._replace(rows=tuple(row.replace("?", "#") for row in rows))
    if canvas.text != true.text:
        return "silently wrong"
    return "in doubt" if canvas.unsure else "right"


def _figures(what: str, cases: Iterable[Case]) -> list[Figure]:
    found = Counter(verdict(*case) for case in cases)
    right, wrong, count = found["right"], found["silently wrong"], found.total()
    others = f"{found['in doubt']} in doubt, {found['refused']} refused"
    return [
        Figure(
            f"{what}: right with no tap",
            f"{right} of {count}",
            "85%",
            right >= 0.85 * count,
            others,
        ),
        Figure(f"{what}: silently wrong", f"{wrong} of {count}", "none", not wrong),
    ]


def _expert() -> bytes:
    rng = Random(1)
    skin = skins.skin_of(rng, [""])
    desktop = Image.new("RGB", (1920, 1080), skin.page)
    desktop.paste(skins.board(skin, skins.position(rng, 30, 16, 99), 48), (240, 180))
    file = io.BytesIO()
    desktop.resize((1824, 1026)).resize(desktop.size).save(file, "PNG")
    return file.getvalue()
