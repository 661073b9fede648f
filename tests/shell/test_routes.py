import pytest

from lusoria.core.source import Source
from lusoria.shell.routes import meaningful_part, route


@pytest.mark.parametrize(
    ("text", "screen", "rest"),
    [
        ("#mines", "mines", ""),
        ("#Rota.", "rota", ""),
        ("(https://games.example/#maze?utm_source=x)", "maze", ""),
        ("#resk/1/AAAA", "resk", None),
        ("#bots", "bots", ""),
        ("#bots/1/AAAA", "bots", None),
        ("#daily/2026-12-25", "daily", "2026-12-25"),
        ("#exercise/3/AAAA", "exercise", None),
        ("#chess/1/AAAA", None, None),
        ("?b=1&m=00", None, None),
        ("#####\n#S E#\n#####", None, None),
    ],
)
def test_routes(text, screen, rest):
    way = route(Source(text))
    assert (way.screen and way.screen.name, way.rest) == (screen, rest)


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
