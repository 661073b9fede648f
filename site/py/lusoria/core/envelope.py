"""Bytes to a checksummed, masked `#kind/version/payload` fragment, and back.

docs/reference/links.md gives the layout.
"""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from hashlib import shake_128
from typing import NamedTuple

from lusoria.core.errors import BadLink, NewerLink, OverLimit
from lusoria.core.limits import FILE_BYTES
from lusoria.core.packing import BitReader, BitWriter, malformed

_CHECKSUM_BYTES = 4
_RAW_DEFLATE = -15
_FRAGMENT = re.compile(
    r"""(?:\#|^[<(\["'`]*)([a-z]{2,20})/(?:([0-9]{1,6})(?:/([a-z0-9_-]*)|$)|$)""",
    re.IGNORECASE | re.ASCII,
)
_QUOTED_LINE = re.compile(r"\n>[> ]*")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\\"))
_CUT = "This link is cut short: part of it is missing, so ask for the whole link."
_ALTERED = "This link has been altered: its checksum does not match its contents."


class Envelope(NamedTuple):
    """A fragment as it was found. Nothing in it has been checked."""

    kind: str
    version: int
    payload: str

    def open(self, newest_version: int) -> bytes:
        """The bytes that were sealed. Raises `BadLink`, naming the cause."""
        if self.version > newest_version:
            raise NewerLink(
                f"This link is from a newer release (format {self.version}; this one reads up "
                f"to {newest_version}), so update Lusoria and open it again."
            )
        head = from_base64(self.payload[:8])
        reader = BitReader(head)
        try:
            size, deflated = divmod(reader.number(), 2)
        except BadLink:
            raise BadLink(_CUT if len(self.payload) < 8 else _ALTERED) from None
        head_size = len(head) - reader.bits_left // 8
        characters = -(-(head_size + size + _CHECKSUM_BYTES) * 4 // 3)
        if len(self.payload) < characters:
            raise BadLink(_CUT)
        # The length says where the link ends, so words that follow it do no harm.
        payload = self.payload[:characters]
        raw = from_base64(payload)
        body = _mask(raw[head_size:-_CHECKSUM_BYTES], raw[-_CHECKSUM_BYTES:])
        if _payload(self.kind, self.version, body, bool(deflated)) != payload:
            raise BadLink(_ALTERED)
        return _inflate(body) if deflated else body


def seal(kind: str, version: int, data: bytes) -> str:
    """The fragment, with its `#`, that holds `data`.

    >>> find(seal("note", 1, b"hello")).open(newest_version=1)
    b'hello'
    """
    packed = zlib.compress(data, wbits=_RAW_DEFLATE)
    deflated = len(packed) < len(data)
    return f"#{kind}/{version}/{_payload(kind, version, packed if deflated else data, deflated)}"


def find(text: str) -> Envelope | None:
    """The first fragment in `text`, after undoing what mail and chat do to links."""
    found = _FRAGMENT.search(tidy(text))
    if found is None:
        return None
    kind, version, payload = found.groups()
    return Envelope(kind.lower(), int(version or 1), payload or "")


def tidy(text: str) -> str:
    """`text` without percent-encoding, white space, quoting marks and invisible characters."""
    text = "".join(_QUOTED_LINE.sub("", text).split())
    if "%" in text:
        from urllib.parse import unquote

        text = "".join(unquote(unquote(text)).split())
    return text.translate(_INVISIBLE)


def _payload(kind: str, version: int, body: bytes, deflated: bool) -> str:
    head = BitWriter()
    head.number(len(body) * 2 + deflated)
    crc = zlib.crc32(body, zlib.crc32(f"{kind}/{version}/".encode() + head.finish()))
    # With bit 5 of the last byte clear, base64 cannot end in "-" or "_", which chat would drop.
    checksum = (crc & ~0x20).to_bytes(_CHECKSUM_BYTES, "big")
    raw = head.finish() + _mask(body, checksum) + checksum
    return urlsafe_b64encode(raw).rstrip(b"=").decode()


def from_base64(letters: str) -> bytes:
    """A cut link may end in a lone letter. The rest still decodes."""
    return urlsafe_b64decode((letters[:-1] if len(letters) % 4 == 1 else letters) + "==")


def _mask(body: bytes, checksum: bytes) -> bytes:
    stream = shake_128(checksum).digest(len(body))
    return (int.from_bytes(body) ^ int.from_bytes(stream)).to_bytes(len(body))


def _inflate(body: bytes) -> bytes:
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    try:
        data = inflater.decompress(body, FILE_BYTES + 1)
    except zlib.error:
        raise malformed("it cannot be inflated") from None
    if len(data) > FILE_BYTES:
        raise OverLimit("This link inflates to more than the limit of 16 MB.")
    if not inflater.eof:
        raise malformed("its data ends early")
    return data
