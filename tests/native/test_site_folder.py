"""What the build and `export` may do to the folder that they write."""

import pytest

from lusoria.core.errors import BadInput
from lusoria.native import site_folder

OLD, NEW = "0123456789abcdef", "fedcba9876543210"
THEIRS = {".git/HEAD": b"ref", "CNAME": b"example.org", "icons/mine.png": b"png", "404.html": b"?"}


def site(version):
    return {
        "index.html": f'<meta name="lusoria-version" content="{version}">'.encode(),
        "service-worker.js": version.encode(),
        "icons/wheel.svg": b"<svg/>",
        f"app-{version}/main.js": b"main",
        f"packages-{version}/core.pack": b"core",
    }


def put(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != site_folder.LIST)
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


@pytest.mark.parametrize("first_write", [site_folder.write, put], ids=["listed", "release 1.0"])
def test_a_rebuild_removes_our_old_files_and_no_others(tmp_path, first_write):
    theirs = THEIRS | {f"app-{OLD}/notes.txt": b"mine"}
    put(tmp_path, theirs)
    first_write(tmp_path, site(OLD))
    site_folder.write(tmp_path, site(NEW))
    assert contents(tmp_path) == theirs | site(NEW)
    assert not (tmp_path / f"packages-{OLD}").exists()
    assert site_folder.read(tmp_path) == site(NEW)


@pytest.mark.parametrize(
    "theirs",
    [
        {"index.html": b"<h1>Why I like Lusoria</h1>"},
        {"index.html": b'<meta name="lusoria-version" content="{{version}}">'},
        {"service-worker.js": b"theirs", ".git/HEAD": b"ref"},
        {"index.php": b"<?php"},
        {"index.html": b"put over ours", site_folder.LIST: b"index.html\n"},
    ],
)
def test_another_site_is_refused_untouched(tmp_path, theirs):
    put(tmp_path, theirs)
    before = contents(tmp_path)
    with pytest.raises(BadInput, match="another site"):
        site_folder.write(tmp_path, site(NEW))
    assert contents(tmp_path) == before


def test_the_list_reaches_nothing_outside_its_folder(tmp_path):
    put(tmp_path, {"thesis.txt": b"precious"})
    site_folder.write(tmp_path / "out", site(OLD))
    with (tmp_path / "out" / site_folder.LIST).open("a") as listed:
        listed.write(f"../thesis.txt\n{tmp_path / 'thesis.txt'}\n")
    site_folder.write(tmp_path / "out", site(NEW))
    assert (tmp_path / "thesis.txt").exists()


def test_a_write_that_was_cut_short_can_be_repeated(tmp_path):
    site_folder.write(tmp_path, site(OLD))
    (tmp_path / "index.html").unlink()
    site_folder.write(tmp_path, site(NEW))
    assert contents(tmp_path) == site(NEW)
