import zlib
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lusoria.core import envelope
from lusoria.core.envelope import Envelope, find, seal
from lusoria.core.errors import BadLink, OverLimit
from lusoria.core.limits import FILE_BYTES

DATA = bytes(range(0, 250, 7))
LINK = seal("mines", 1, DATA)
ADDRESS = "https://games.example/play/" + LINK


@given(st.binary(max_size=400))
def test_bytes_come_back_and_the_link_ends_in_a_letter_or_digit(data):
    link = seal("maze", 3, data)
    assert find(link).open(3) == data
    assert link[-1].isalnum()


def test_the_layout_of_a_released_link():
    assert seal("mines", 1, b"abc") == "#mines/1/BrYBxEf4h8s"


@pytest.mark.parametrize(
    "mangled",
    [
        LINK[1:],
        f"  {ADDRESS}\r\n",
        f"<{ADDRESS}>",
        f"({ADDRESS}).",
        f"“{ADDRESS}”",
        f"'{LINK[1:]}'",
        f"[my game]({ADDRESS})",
        f"Try {ADDRESS} and tell me",
        ADDRESS[:50] + "\n" + ADDRESS[50:],
        "> " + ADDRESS[:50] + "\n> " + ADDRESS[50:],
        ADDRESS[:50] + "%20" + ADDRESS[50:],
        ADDRESS[:50] + "\u200b" + ADDRESS[50:],
        ADDRESS.replace("_", "\\_"),
        quote(ADDRESS, safe=""),
        quote(quote(ADDRESS, safe=""), safe=""),
        ADDRESS + "==",
        ADDRESS + "%3D",
        ADDRESS + "?utm_source=chat&fbclid=x",
        "https://games.example/?utm_source=chat" + LINK,
        "https://redirect.example/?url=" + quote(ADDRESS, safe="") + "&usg=1",
    ],
)
def test_links_survive_people(mangled):
    assert find(mangled).open(1) == DATA


def test_every_cut_is_called_a_cut():
    for end in range(len("#mines/"), len(LINK)):
        with pytest.raises(BadLink, match="cut short"):
            find(LINK[:end]).open(1)


def test_no_changed_character_gets_through():
    for place in range(len("#mines/1/"), len(LINK)):
        for other in {"A", "b", "7", "-", "_"} - {LINK[place]}:
            with pytest.raises(BadLink, match=r"altered|cut short"):
                find(LINK[:place] + other + LINK[place + 1 :]).open(1)


def test_a_payload_belongs_to_its_game_and_version():
    payload = find(LINK).payload
    for moved in (Envelope("rota", 1, payload), Envelope("mines", 2, payload)):
        with pytest.raises(BadLink, match="altered"):
            moved.open(2)


def test_a_newer_link_says_so():
    with pytest.raises(BadLink, match="newer release"):
        find(seal("mines", 2, DATA)).open(1)


def test_the_contents_are_masked():
    assert DATA[:6] not in envelope.from_base64(find(LINK).payload)


def test_inflating_stops_at_the_limit():
    assert len(find(seal("maze", 1, bytes(FILE_BYTES))).open(1)) == FILE_BYTES
    with pytest.raises(OverLimit, match="16 MB"):
        find(seal("maze", 1, bytes(FILE_BYTES + 1))).open(1)


@pytest.mark.parametrize("body", [b"\xff\xff\xff", zlib.compress(DATA * 9, wbits=-15)[:-4]])
def test_a_broken_stream_with_a_good_checksum_is_refused(body):
    with pytest.raises(BadLink, match="valid game"):
        Envelope("maze", 1, envelope._payload("maze", 1, body, True)).open(1)
