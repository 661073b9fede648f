"""What a person pasted or picked, made plain once for every reader."""

import codecs
import json
import re
from functools import cached_property

from lusoria.core.errors import BadInput
from lusoria.core.limits import check_file_size

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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

    @cached_property
    def text(self) -> str:
        """Decoded, with LF line ends and code fences blanked. Lines keep their numbers."""
        text = _decode(self.data).removesuffix("\x1a")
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


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    head = data[:64]
    for text_at, encoding in enumerate(("utf-16-le", "utf-16-be")):
        letters, gaps = head[text_at::2], head[1 - text_at :: 2]
        if len(head) >= 4 and all(letters) and gaps.count(0) * 4 >= len(gaps) * 3:
            return data.decode(encoding, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
