"""What a person pasted or picked, made plain once for every reader."""

import json
import re
from functools import cached_property
from math import inf

from lusoria.core.errors import BadInput
from lusoria.core.limits import check_file_size

_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x18]")
_FENCE = re.compile(r"^[ \t]*(?:```|~~~)[\w+`~-]*[ \t]*$", re.MULTILINE)
_PYTHON_ROWS = re.compile(r"\s*\[\s*\[(?:[^\"{]*'|[ 0-9]*[0-9] +[0-9])")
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
        """The text just as it was written."""
        return self.data.decode() if self._is_text else _decode(self.data)

    @cached_property
    def is_binary(self) -> bool:
        return not self._is_text and bool(_CONTROL.search(self.decoded, 0, 1000))

    @cached_property
    def text(self) -> str:
        """Decoded, with LF line ends and code fences blanked. Lines keep their numbers."""
        text = self.decoded
        for found, meant in _LOOKALIKES.items():
            text = text.replace(found, meant)
        text = text.removesuffix("\x1a")
        return _FENCE.sub("", text) if "```" in text or "~~~" in text else text

    @cached_property
    def json(self) -> object:
        """The JSON object or array in the text, or None where the text does not start as one."""
        if not re.match(r'\s*(?:\{\s*["}]|\[\s*["\]{\[])', self.text):
            return None
        if _PYTHON_ROWS.match(self.text, 0, 100_000):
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

    @cached_property
    def grid_text(self) -> str:
        """`text`, or a line for each row where it is a JSON list of strings or of lists of cells.

        >>> Source('[["#", " ", 1], "S E"]').grid_text
        '# 1\\nS E'
        """
        try:
            rows = self.json
        except BadInput:
            return self.text
        if not isinstance(rows, list) or not all(isinstance(row, str | list) for row in rows):
            return self.text
        if not all(len(str(cell)) == 1 for row in rows if isinstance(row, list) for cell in row):
            return self.text
        return "\n".join(row if isinstance(row, str) else "".join(map(str, row)) for row in rows)


def _decode(data: bytes) -> str:
    """In the browser, the package "text" must be loaded first."""
    from charset_normalizer import from_bytes

    # A board is punctuation, which the library takes for a wrong encoding. With a sample of one
    # byte and no threshold, it goes by the byte-order mark and by what decodes.
    found = from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=inf,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    )
    return str(found.best())
