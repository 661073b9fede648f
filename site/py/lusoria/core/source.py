"""What a person pasted or picked, made plain once for every reader."""

import json
import re
from collections.abc import Sequence
from functools import cached_property

from lusoria.core.errors import BadInput
from lusoria.core.limits import check_file_size

_ENCODINGS = (
    "ascii", "utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be", "cp1252", "latin_1"
)  # fmt: skip
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_FENCE = re.compile(r"^[ \t]*(?:```|~~~)[\w+`~-]*[ \t]*$", re.MULTILINE)
_LOOKALIKES = {"\r\n": "\n", "\r": "\n", "\u00a0": " ", "\ufeff": "", "\u200b": ""}


class Source:
    """`data` is the input as it came, and `name` its file name where it had one.

    >>> Source("```\\r\\nS-C-E\\r\\n```".encode("utf-16")).text
    '\\nS-C-E\\n'
    """

    def __init__(self, content: str | bytes, name: str = "") -> None:
        check_file_size(len(content))
        self.data = content.encode(errors="replace") if isinstance(content, str) else content
        self.name = name
        self._is_text = isinstance(content, str)

    @property
    def suffix(self) -> str:
        """Of the name, in lower case and with its dot."""
        return "".join(self.name.lower().rpartition(".")[1:]) if "." in self.name else ""

    @cached_property
    def decoded(self) -> str:
        """The text just as it was written."""
        return self.data.decode() if self._is_text else decode(self.data)

    @cached_property
    def is_binary(self) -> bool:
        """Some binary data decodes as UTF-16, but not to lines, nor to ASCII as our formats are."""
        if self._is_text:
            return False
        head = self.decoded[:1000].rstrip("\0") or self.decoded[:1]
        is_noise = 2 * sum(map(str.isascii, head)) < len(head) and not re.search("[\r\n]", head)
        return bool(_CONTROL.search(self.data[:1000].decode("latin_1") if is_noise else head))

    @cached_property
    def text(self) -> str:
        """Decoded, with LF line ends and code fences blanked. Lines keep their numbers."""
        text = self.decoded.removesuffix("\x1a")
        for found, meant in _LOOKALIKES.items():
            text = text.replace(found, meant)
        return _FENCE.sub("", text) if "```" in text or "~~~" in text else text

    @cached_property
    def json(self) -> object:
        """The JSON object or array in the text, or None where the text does not start as one."""
        if not re.match(r'\s*(?:\{\s*["}]|\[\s*["\]{\[])', self.text):
            return None
        try:
            value: object = json.loads(self.text)
        except json.JSONDecodeError as error:
            place = f"Line {error.lineno}, column {error.colno}"
            cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
            raise BadInput(f"{place}: this JSON is broken ({cause}).") from None
        except (ValueError, RecursionError):
            raise BadInput("This JSON is nested too deeply or holds a huge number.") from None
        return value


def decode(data: bytes, encodings: Sequence[str] = _ENCODINGS) -> str:
    """In the browser, the package "text" must be loaded first."""
    from charset_normalizer import from_bytes

    # A board is mostly punctuation, which the usual threshold takes for a wrong encoding.
    found = from_bytes(
        data, threshold=float("inf"), cp_isolation=list(encodings), preemptive_behaviour=False
    )
    return str(found.best())
