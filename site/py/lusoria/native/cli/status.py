"""What a command says on standard error, and how it ends when it cannot finish."""

import sys

from lusoria.runner.replies import printable

BROKEN_PIPE = 1
BAD_INPUT = 2
INTERRUPTED = 130


def complain(sentence: str) -> None:
    print(printable(" ".join(sentence.splitlines())), file=sys.stderr)


def warn(sentence: str) -> None:
    complain(f"Warning: {sentence}")
