import io
import zipfile

import pytest

from lusoria.core.errors import BadInput
from lusoria.runner.roster import Listing, roster, unzipped

FIRST = b"def move(seen): return seen.moves[0]"
CLASS = {
    "ada/bot.py": b"from lib.helper import move",
    "ada/lib/helper.py": FIRST,
    "ada/book.txt": b"5",
    "Zoë.PY": FIRST.decode().encode("utf-16"),
    "max/max/bot.py": FIRST,
    "lee/mybot.py": FIRST,
    "kim.py.txt": FIRST,
    "jo.js": b"",
    "sam.ipynb": b"{}",
    "two/a.py": FIRST,
    "two/b.py": FIRST,
    "essay/essay.pdf": b"",
    "nothing/": b"",
    "colon.py": b"def move(seen)",
    "cheat/bot.py": b"import helper",
    "cheat/helper.py": b"\nimport lusoria.games.rota.solver",
    ".DS_Store": b"",
    "__MACOSX/._ada": b"",
    "ada/../../escape.py": FIRST,
}


def zipped(files, folder=""):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(folder + name, content)
    return data.getvalue()


@pytest.mark.parametrize("folder", [None, "", "week 3/", "course/week 3/", "week 3\\"])
def test_every_entry_plays_or_is_told_why_not(folder):
    listing = Listing.of(CLASS) if folder is None else unzipped(zipped(CLASS, folder), "c.zip")
    entrants, skipped = roster("rota", listing, no_solvers=True)
    assert [each.name for each in entrants] == ["ada", "lee", "max", "Zoë"]
    assert [name for name, _ in entrants[0].file.files] == ["book.txt", "bot.py", "lib/helper.py"]
    expected = {
        "essay": "only essay.pdf",
        "jo.js": "not a .py file",
        "kim.py.txt": "take .txt off",
        "nothing": "is empty",
        "sam.ipynb": "notebook",
        "two": "no bot.py",
        "cheat": "helper.py, line 2: it imports",
        "colon": "line 1: expected ':'",
    }
    assert [each.bot for each in skipped] == list(expected)
    assert all(expected[bot] in reason for bot, reason in skipped)


def test_one_students_folder_is_not_taken_for_the_class():
    listing = Listing.of({"max/bot.py": FIRST, "max/helper.py": FIRST})
    assert [each.name for each in roster("rota", listing, True)[0]] == ["max"]


def test_limits():
    files = {f"{number}.py": FIRST for number in range(200)}
    assert len(roster("rota", Listing.of(files), True)[0]) == 200
    with pytest.raises(BadInput, match="limit of 200"):
        roster("rota", Listing.of({**files, "more.py": FIRST}), True)
    with pytest.raises(BadInput, match="limit of 16 MB"):
        unzipped(zipped({"a.py": bytes(17 * 2**20)}), "c.zip")


def test_a_damaged_zip_is_read_or_refused():
    whole, refused = zipped({"a.py": FIRST * 3}), 0
    for at in range(len(whole)):
        for data in (whole[:at], whole[:at] + b"\xff" + whole[at + 1 :]):
            try:
                unzipped(data, "c.zip")
            except BadInput:
                refused += 1
    assert refused > len(whole)
