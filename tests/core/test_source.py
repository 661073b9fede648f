import pytest

from lusoria import catalog
from lusoria.core.errors import BadInput, OverLimit
from lusoria.core.limits import FILE_BYTES
from lusoria.core.source import Source

TEXT = "name: Café\nS-C-E\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_however_a_file_was_saved_its_text_is_the_same(encoding, line_end):
    assert Source(TEXT.replace("\n", line_end).encode(encoding)).text == TEXT


@pytest.mark.parametrize(
    "text", ["# # #\n# # #\n", ".*", "#.#.#.#.", " #S E#", "4×2/2\n1*##\n###*", "name: É\nS-C-E "]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le"])
def test_punctuation_is_not_taken_for_another_encoding(text, encoding):
    assert Source(text.encode(encoding)).text == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_blocks_and_emoji(encoding):
    assert Source("█ █\n💣1️⃣".encode(encoding)).text == "█ █\n💣1️⃣"


def test_an_old_code_page_is_named_where_it_matters():
    assert catalog.interpret(Source("S-C-E".encode("cp1252"))).assumptions == ()
    reading = catalog.interpret(Source(TEXT.encode("cp1252")))
    assert reading.record.setup.maze.name == "Caf\ufffd"
    assert "save it as UTF-8" in reading.assumptions[0]
    with pytest.raises(BadInput, match="save it as UTF-8"):
        catalog.read(Source("#####\n#S·E#\n#####".encode("cp1252")))


def test_broken_json_is_given_its_place():
    with pytest.raises(BadInput, match="Line 2, column 9"):
        _ = Source('{"rows": 2,\n "cols" 3}').json


@pytest.mark.parametrize("text", ["[" * 200_000, '{"a": ' + "9" * 9000 + "}"], ids=["deep", "huge"])
def test_monstrous_json_is_refused(text):
    with pytest.raises(BadInput):
        _ = Source(text).json


def test_other_text_is_not_json():
    assert Source("[my game](link)").json is None


def test_the_size_limit():
    assert len(Source(bytes(FILE_BYTES)).data) == FILE_BYTES
    with pytest.raises(OverLimit, match="16 MB"):
        Source(bytes(FILE_BYTES + 1))


def test_text_that_is_taken_for_binary_is_told_the_way_out():
    with pytest.raises(BadInput, match="save it as UTF-8"):
        catalog.read(Source("name: Łódź\nS-C-E\n".encode("utf-16-le")))
