"""The static site, as the server sends it."""

import gzip

import pytest

from tests.support.server import stand_in_site, threaded

HEADERS = "/*\n  X-Content-Type-Options: nosniff\n/app-*\n  Cache-Control: max-age=9, immutable\n"
GZIP = {"Accept-Encoding": "br, gzip"}


@pytest.fixture
def client(tmp_path):
    site = stand_in_site(tmp_path / "site")
    (site / "app-1f").mkdir()
    (site / "_headers").write_text(HEADERS)
    for name in ("a.wasm", "a.mjs", "a.css"):
        (site / "app-1f" / name).write_text("text " * 1000)
    with threaded(site, tmp_path / "data") as client:
        yield client


def test_the_front_page_leads_to_the_live_page(client):
    for path in ("/", "/index.html", "/?board=1"):
        reply = client(f"GET {path}")
        assert 'href="/live" class="wide-card"' in reply.text
        assert reply.headers["Content-Type"] == "text/html; charset=utf-8"


def test_files_get_their_types_and_the_sites_headers(client):
    types = {"wasm": "application/wasm", "mjs": "text/javascript", "css": "text/css"}
    for suffix, kind in types.items():
        headers = client(f"GET /app-1f/a.{suffix}").headers
        assert headers.get_content_type() == kind
        assert headers["Cache-Control"] == "max-age=9, immutable"
    for path in ("/", "/live"):
        assert client(f"GET {path}").headers["X-Content-Type-Options"] == "nosniff"
    assert client("HEAD /app-1f/a.css").headers["Content-Length"] == "5000"


@pytest.mark.parametrize("path", ["/app-1f/a.wasm", "/live"])
def test_files_and_pages_are_compressed_for_those_who_ask(client, path):
    plain = client(f"GET {path}").body
    for _ in range(2):
        packed = client(f"GET {path}", None, GZIP | {"Lusoria-Poll": "yes"})
        assert packed.headers["Content-Encoding"] == "gzip"
        assert gzip.decompress(packed.body) == plain


def test_an_unchanged_file_is_not_sent_again(client):
    known = {"If-None-Match": client("GET /app-1f/a.css").headers["ETag"]}
    assert client("GET /app-1f/a.css", None, known)[::2] == (304, b"")


def test_a_wrong_method_is_told_from_a_wrong_address(client):
    requests = "GET /host/reveal", "POST /live", "POST /nowhere", "GET /nowhere"
    assert [client(request).status for request in requests] == [405, 405, 404, 404]


def test_nothing_outside_the_site_is_served(client):
    for path in (
        "/../data/server.sqlite",
        "/%2e%2e/data/server.sqlite",
        "/app-1f",
        "/_headers",
        "/%00",
    ):
        assert client(f"GET {path}").status == 404
