import pytest
from hypothesis import given
from hypothesis import strategies as st

from lusoria.core.errors import BadLink
from lusoria.core.packing import BitReader, BitWriter

fields = st.one_of(
    st.integers(0, 200).flatmap(
        lambda width: st.tuples(st.just("bits"), st.integers(0, 2**width - 1), st.just(width))
    ),
    st.tuples(st.just("number"), st.integers(0, 2**70 - 1)),
    st.tuples(st.just("flag"), st.booleans()),
    st.tuples(st.just("blob"), st.binary(max_size=20)),
    st.tuples(st.just("text"), st.text(max_size=20)),
    st.tuples(st.just("choice"), st.sampled_from("abc"), st.just("abc")),
)


@given(st.lists(fields))
def test_what_is_written_is_read(written):
    writer = BitWriter()
    for kind, *arguments in written:
        getattr(writer, kind)(*arguments)
    reader = BitReader(writer.finish())
    for kind, value, *rest in written:
        assert getattr(reader, kind)(*rest) == value
    reader.finish()


@pytest.mark.parametrize(
    ("data", "read", "cause"),
    [
        (b"", lambda reader: reader.bits(1), "ends early"),
        (b"\xff" * 12, BitReader.number, "too large"),
        (b"\xff\xff\xff\xff\x7f", BitReader.blob, "ends early"),
        (b"\x01\xff", BitReader.text, "UTF-8"),
        (b"\x03", lambda reader: reader.choice("abc"), "out of range"),
        (b"\x00", BitReader.finish, "left over"),
    ],
)
def test_bad_bytes_are_refused(data, read, cause):
    with pytest.raises(BadLink, match=cause):
        read(BitReader(data))


def test_a_value_that_does_not_fit_is_never_written():
    for value in (8, -1):
        with pytest.raises(OverflowError):
            BitWriter().bits(value, 3)
