"""How a command ends when it cannot finish."""

import sys

from lusoria.runner.replies import printable

BROKEN_PIPE = 1
BAD_INPUT = 2
INTERRUPTED = 130


def complain(sentence: str) -> None:
    print(printable(" ".join(sentence.splitlines())), file=sys.stderr)
