from hypothesis import given
from hypothesis import strategies as st

from lusoria import catalog
from lusoria.core.envelope import seal
from lusoria.core.errors import BadInput
from lusoria.core.source import Source
from lusoria.shell.routes import route
from lusoria.ui.drafts import Draft
from lusoria.workshop import files


def test_a_python_file_opens_in_the_workshop_for_the_game_that_it_imports():
    code = "# See #mines/1/AAAA\nimport lusoria.games.resk.rules\ndef move(seen): ..."
    for source, name in ((Source(code, "Big Stack.py"), "Big_Stack"), (Source(code), "mybot")):
        assert route(source).screen.name == "bots"
        assert files.read(source, "rota") == Draft("resk", name, code)


def test_a_released_link_still_opens():
    link = "#bots/1/TgUAjTdrYzMIRtQDiQCJPTwilWKiDoxnTF4LxnTKSEJ7-fdNA0AkH6AGack"
    assert files.read(Source(link), "mines") == Draft(
        "rota", "hub", "def move(seen):\n    return 5\n"
    )


@given(st.binary(max_size=30) | st.binary(max_size=30).map(b"\4rota\1a".__add__))
def test_any_bytes_in_a_link_give_a_bot_or_a_refusal(data):
    try:
        opened = files.read(Source(seal("bots", 1, data)), "mines")
    except BadInput as error:
        assert "link" in str(error)
    else:
        assert opened.game in catalog.GAMES
