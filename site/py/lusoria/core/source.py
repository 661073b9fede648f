"""What a person pasted or picked, made plain once for every reader."""

import json
import re
from functools import cached_property

from lusoria.core.errors import BadInput
from lusoria.core.limits import check_file_size
from lusoria.core.text import replaced

_CONTROL = re.compile(rb"[\x01-\x08\x0e-\x18]")
_WIDE_TEXT = (b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff")
_FENCE = re.compile(r"^[ \t]*(?:```|~~~)[\w+`~-]*[ \t]*$", re.MULTILINE)
_PROGRAMS_ROWS = re.compile(r"\s*\[\s*\[[^{]*\][\s,]*+\]\s*")
_BETWEEN_ROWS = re.compile(r"(?<=\]),? ?(?=\[)")
_LOOKALIKES = {"\0": "", "\r\n": "\n", "\r": "\n", "\u00a0": " ", "\ufeff": "", "\u200b": ""}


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
        """The text just as it was written. Bytes that are no Unicode become U+FFFD."""
        return self.data.decode(json.detect_encoding(self.data), errors="replace")

    @cached_property
    def is_binary(self) -> bool:
        is_text = self._is_text or self.data.startswith(_WIDE_TEXT)
        return not is_text and bool(_CONTROL.search(self.data, 0, 1000))

    @property
    def misreading(self) -> str:
        """What to tell the owner of a text file in an old code page. Otherwise empty."""
        if self._is_text or self.is_binary or "\ufffd" not in self.decoded:
            return ""
        return "Some of this file's characters could not be read: save it as UTF-8."

    @cached_property
    def text(self) -> str:
        """Decoded, with LF line ends and code fences blanked. Lines keep their numbers."""
        text = replaced(self.decoded, _LOOKALIKES).removesuffix("\x1a")
        return _FENCE.sub("", text) if "```" in text or "~~~" in text else text

    @cached_property
    def json(self) -> object:
        """The JSON object or array in the text, or None where the text does not start as one."""
        if not re.match(r'\s*(?:\{\s*["}]|\[\s*["\]{\[])', self.text):
            return None
        try:
            value: object = json.loads(self.text)
        except json.JSONDecodeError as error:
            if _PROGRAMS_ROWS.fullmatch(self.text):
                return None
            place = f"Line {error.lineno}, column {error.colno}"
            cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
            raise BadInput(f"{place}: this JSON is broken ({cause}).") from None
        except (ValueError, RecursionError):
            raise BadInput("This JSON is nested too deeply or holds a huge number.") from None
        return value

    @cached_property
    def grid_text(self) -> str:
        """`text`, or a line for each row where it is a list of strings or of lists of cells.

        >>> Source('[["#", " ", -1], ["S", 0, "E"]]').grid_text
        '#, ,-1\\nS,0,E'
        """
        try:
            rows = self.json
        except BadInput:
            return self.text
        if not isinstance(rows, list) or not all(isinstance(row, str | list) for row in rows):
            return _BETWEEN_ROWS.sub("\n", self.text) if "[[" in self.text[:200] else self.text
        return "\n".join(
            row if isinstance(row, str) else ",".join([f"{cell}" for cell in row]) for row in rows
        )
