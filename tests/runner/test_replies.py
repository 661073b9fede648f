import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lusoria.core.errors import BadInput
from lusoria.core.source import Source
from lusoria.runner.bot_file import BOT_BYTES, read_code
from lusoria.runner.replies import REPLY_CHARACTERS, SHOWN_CHARACTERS, printable, read_reply

values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(), lambda inner: st.lists(inner, max_size=3)
)
prints = st.lists(st.tuples(st.integers(), st.text()) | values)
faults = st.none() | st.tuples(st.text(), st.integers(), st.text()) | values


@given(st.tuples(values, prints, faults).map(json.dumps) | st.binary())
def test_any_reply_is_read_as_plain_text(text):
    reply = read_reply(text)
    shown = [printed.text for printed in reply.printed]
    shown += [reply.fault.reason, reply.fault.traceback] if reply.fault else []
    assert shown == [printable(each) for each in shown]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[" * 100_000,
        "[NaN,[],null]",
        f"[{'9' * 9999},[],null]",
        " " * REPLY_CHARACTERS + "[1,[],null]",
    ],
    ids=["empty", "deep", "nan", "huge number", "long"],
)
def test_a_senseless_reply_is_the_bots_fault(text):
    assert read_reply(text).is_lost


def test_prints_are_capped_whatever_the_guest_claims():
    reply = read_reply(json.dumps([1, [[2, "x" * 300]] * 1000, None]))
    assert reply.answer == 1
    assert sum(len(printed.text) for printed in reply.printed) <= SHOWN_CHARACTERS + 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_bot_file_reads_the_same_however_it_was_saved(encoding, line_end):
    code = "def move(seen):\n    return 5  # café"
    assert read_code(Source(code.replace("\n", line_end).encode(encoding))) == code


def test_a_bot_in_an_old_code_page_is_read_if_it_says_so_and_otherwise_refused():
    code = "# coding: cp1252\nname = 'Šárka'\n"
    assert read_code(Source(code.encode("cp1252"))) == code
    for undeclared in ("name = 'José'\n", "\n\nname = 'José'\n", "# coding: hex\n"):
        with pytest.raises(BadInput, match="save it as UTF-8"):
            read_code(Source(undeclared.encode("cp1252")))


def test_a_binary_or_huge_file_is_no_bot():
    with pytest.raises(BadInput, match="not a text file"):
        read_code(Source(b"PK\3\4\0\0\0\0\0\0"))
    with pytest.raises(BadInput, match="1 MB"):
        read_code(Source(b"#" * (BOT_BYTES + 1)))
    assert len(read_code(Source(b"#" * BOT_BYTES))) == BOT_BYTES
