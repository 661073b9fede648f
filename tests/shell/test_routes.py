import pytest

from lusoria.core.source import Source
from lusoria.shell.routes import meaningful_part, route


@pytest.mark.parametrize(
    ("text", "kind", "name"),
    [
        ("#mines", "fresh", "mines"),
        ("#Rota.", "fresh", "rota"),
        ("(https://games.example/#maze?utm_source=x)", "fresh", "maze"),
        ("#resk/1/AAAA", "link", "resk"),
        ("#bots", "workshop", "bots"),
        ("#bots/1/AAAA", "workshop", "bots"),
        ("#chess/1/AAAA", "foreign", ""),
        ("?b=1&m=00", "foreign", ""),
        ("#####\n#S E#\n#####", "foreign", ""),
    ],
)
def test_routes(text, kind, name):
    assert route(Source(text))[:2] == (kind, name)


@pytest.mark.parametrize(
    ("query", "fragment", "meant"),
    [
        ("?utm_source=x&fbclid=y", "", ""),
        ("?utm_source=x&phase=3", "#", "?phase=3"),
        ("?phase=3", "#rota", "#rota"),
    ],
)
def test_what_an_address_holds(query, fragment, meant):
    assert meaningful_part(query, fragment) == meant
