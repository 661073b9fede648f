import csv
import io
import json
import pickle
import re
import zipfile
from itertools import count
from pathlib import Path

import pytest

from lusoria import catalog
from lusoria.core.errors import BadInput, OverLimit
from lusoria.core.source import Source
from lusoria.native import cli
from lusoria.runner.relay import Progress
from lusoria.shell import backup
from lusoria.shell.routes import route_to_stored
from lusoria.shell.storage import MemoryStorage, scoped
from lusoria.tournament import kept, view
from lusoria.tournament.model import Classroom
from lusoria.ui.context import Context
from lusoria.ui.drafts import Draft
from lusoria.ui.events import Act
from lusoria.workshop.actions import StartRun
from lusoria.workshop.files import link_of
from lusoria.workshop.first_bots import FIRST_BOTS
from tests.support.driver import text_of
from tests.support.relaying import relayed

GOLDEN = Path(__file__).parents[1] / "golden" / "tournament-1.json"
SITE = "https://a.example/"
PLAYS = FIRST_BOTS["rota"].encode()
CLASS = {
    "ada.py": PLAYS,
    "Bo.py": b"def move(seen): return seen.moves[0]",
    "cy.py": b"import nothing_known\ndef move(seen): ...",
    "di/bot.py": b"def move(seen): return seen.moves[-1] if seen.placing else 1 / 0",
    "kim.py.txt": PLAYS,
    "sly.py": b"from lusoria.games.rota import solver\ndef move(seen): ...",
}
moments = count(1)


class Teacher:
    def __init__(self, storage=None):
        def context():
            moment = Context(now=next(moments), seed=next(moments), address=SITE)
            return scoped(moment, self.storage, "tournament")

        self.storage = storage or MemoryStorage()
        self.room = Classroom(
            context, lambda key, text: self.storage.put(f"tournament/{key}", text)
        )

    def act(self, name, value="", /, **fields):
        return self.room.handle(Act(name, value, fields))

    def run(self, act="run"):
        effects = self.act(act)
        while isinstance(effects[0], StartRun):
            effects = self.room.advance(relayed(effects[0].order))
        return self.room.tournament

    def html(self):
        dialog = view.dialog(self.room)
        return view.screen(self.room) + (dialog.body if dialog else "")

    def text(self):
        return text_of(self.html())

    def names(self):
        return [each.name for each in self.room.entrants]


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path, content in files.items():
            archive.writestr(f"Homework 3/{path}", content)
    return data.getvalue()


def with_class(**settings):
    teacher = Teacher()
    teacher.room.add_files(CLASS)
    teacher.act("settings", seed="7", games="12", **settings)
    return teacher


@pytest.mark.parametrize("game", ["rota", "mines"])
def test_a_zip_gives_the_games_and_standings_of_the_command_line(game, tmp_path):
    code = FIRST_BOTS[game].encode()
    data = zipped({**CLASS, **{f"extra{at}.py": code for at in range(9)}})
    (tmp_path / "class.zip").write_bytes(data)
    teacher, games = Teacher(), "132" if game == "rota" else "2"
    teacher.act("game", game)
    teacher.room.add_files({"class.zip": data})
    teacher.act("settings", seed="7", games=games)
    tournament = teacher.run()
    out = tmp_path / "out"
    words = ["play", game, str(tmp_path / "class.zip"), "--seed", "7", "--games", games]
    assert cli.run([*words, "--jobs", "1", "--report", str(out)]) == 0
    [download] = teacher.act("download", "standings.csv")
    assert download.content == (out / "standings.csv").read_bytes()
    rows = csv.DictReader((out / "games.csv").read_text("utf-8-sig").splitlines())
    theirs = [catalog.read((out / row["replay"]).read_text()) for row in rows]
    assert [each.record for each in tournament.results] == theirs
    assert [bot for bot, _ in tournament.skipped] == ["cy", "kim.py.txt", "sly"]
    shown = re.findall(r'data-standing="([^"]*)"', teacher.html())
    assert shown == [each.name for each in tournament.standings] and len(shown) == 12


def test_who_is_in_is_shown_before_any_code_runs(tmp_path):
    teacher = Teacher()
    teacher.room.add_files({**CLASS, "<i>.py": f"open({str(tmp_path / 'ran')!r}, 'w')".encode()})
    assert "In: 5 bots" in teacher.text() and "Not in: 2" in teacher.text()
    assert "take .txt off" in teacher.text() and "house rule" in teacher.text()
    assert "<i>" not in teacher.html() and not (tmp_path / "ran").exists()
    teacher.act("settings", solvers="yes")
    assert "sly" in teacher.names()


def test_more_files_join_the_class_and_a_file_given_again_replaces_the_earlier():
    teacher = with_class()
    teacher.room.add_files({"al.py": PLAYS, "sly.py": PLAYS, "ada.py": b"def ("})
    assert teacher.names() == ["al", "Bo", "cy", "di", "sly"]
    assert [bot for bot, _ in teacher.room.skipped] == ["ada", "kim.py.txt"]
    with pytest.raises(OverLimit, match="200"):
        teacher.room.add_files({f"{at}.py": PLAYS for at in range(199)})
    with pytest.raises(BadInput, match="cannot be unzipped"):
        teacher.room.add_files({"class.zip": b"PK"})
    assert len(teacher.names()) == 5


def test_links_are_named_by_the_words_before_them_or_else_numbered():
    one, two, three = (SITE + link_of(Draft("resk", "mybot", f"move = {n}")) for n in range(3))
    other, teacher = link_of(Draft("rota", "wheel", "")), Teacher()
    text = f'Ada Byron\t{one}\r\n"Bo","{two}"\n{three} {three}\n{other}\nCut: {one[:-6]}'
    teacher.act("links", links=text)
    assert (teacher.room.game, teacher.names()) == ("resk", ["Ada Byron", "Bo", "mybot"])
    assert [bot for bot, _ in teacher.room.skipped] == ["Cut", "wheel"]
    with pytest.raises(BadInput, match="no bot’s link"):
        teacher.act("links", links="#rota")


def test_a_stopped_tournament_says_so_and_goes_on_to_the_same_end():
    whole, teacher = with_class().run(), with_class()
    [again] = teacher.room.advance(relayed(teacher.act("run")[0].order))
    teacher.room.advance(Progress(relayed(again.order).played[3:8]))
    assert "5 of 12 games" in teacher.text()
    teacher.act("stop")
    assert "stopped after 5 games of 12" in teacher.text()
    assert teacher.run("go-on").results == whole.results
    assert "Partial" not in teacher.text() and len(teacher.storage.texts) == 1
    assert pickle.loads(again.order).is_tried


def test_a_class_of_which_none_loads_says_why():
    teacher = Teacher()
    teacher.room.add_files({"cy.py": CLASS["cy.py"]})
    with pytest.raises(BadInput, match="None of these"):
        teacher.run()
    assert "nothing_known" in teacher.text()


def test_standings_and_pairs_lead_to_links_and_the_report_has_them_too():
    teacher = with_class()
    results = teacher.run().results
    teacher.act("games-of", '["ada", "di"]')
    theirs = [each.link for each in results if {*each.bots} == {"ada", "di"}]
    assert re.findall(r'href="(#rota[^"]*)"', teacher.html()) == theirs != []
    assert f'data-value="{SITE}{theirs[0]}"' in teacher.html()
    for name in ("index.html", "games.csv"):
        [download] = teacher.act("download", name)
        assert all((SITE + each.link).encode() in download.content for each in results)


def test_it_is_kept_and_backed_up_without_the_students_code():
    teacher = with_class()
    teacher.run()
    [(key, text)] = teacher.storage.texts.items()
    assert "def move" not in text and route_to_stored(key, text).screen.name == "tournament"
    later = Teacher()
    list(backup.Import(later.storage, Source(backup.export(teacher.storage))).steps())
    assert "Tournament of 3 bots" in later.text()
    later.room.open(teacher.room.key)
    assert later.html() == teacher.html()


@pytest.mark.parametrize("why", ["large", "full"])
def test_one_that_cannot_be_kept_says_so_and_stays_in_the_tab(why, monkeypatch):
    teacher = with_class()
    if why == "large":
        monkeypatch.setattr(kept, "MOST_CHARACTERS", 100)
    else:
        put = teacher.storage.put
        teacher.storage.put = lambda key, text: put(key, text) and False
    teacher.run()
    teacher.room.open("")
    assert "too large to keep" in teacher.text() and "Report" in teacher.text()
    assert teacher.storage.texts == {}


def test_a_stored_tournament_still_opens():
    tournament = kept.read("rota", json.loads(GOLDEN.read_text("utf-8"))["code"])
    assert [(each.name, each.wins) for each in tournament.standings] == [
        ("di", 5),
        ("Bo", 4),
        ("ada", 3),
    ]
    assert all(each.record.moves for each in tournament.results)


@pytest.mark.parametrize(
    ("good", "bad"),
    [('"version":1', '"version":2'), ('"#rota', '"javascript:'), ("[0,[", "[0,[9,"), ("}", "")],
)
def test_a_damaged_one_is_refused(good, bad):
    text = json.loads(GOLDEN.read_text("utf-8"))["code"]
    with pytest.raises(BadInput, match="cannot be read"):
        kept.read("rota", text.replace(good, bad))
