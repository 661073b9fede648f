"""The little Markdown that a docstring or the tutorial has."""

import re
from collections.abc import Iterator
from textwrap import dedent

from lusoria.ui.markup import Markup, el

_FENCED = re.compile(r"^```\w*\n(.*?)\n```$", re.MULTILINE | re.DOTALL)
_LINK = re.compile(r"\[([^\]]+)\]\([^)]+\)")


def prose(text: str) -> Iterator[Markup]:
    """Links lose their addresses, which are those of the manual.

    >>> list(prose("## One\\n\\n[Two](b.md) `3`\\n\\n```python\\n4\\n```"))
    ['<h3>One</h3>', '<p>Two <code>3</code></p>', '<pre tabindex="0">4</pre>']
    """
    for at, stretch in enumerate(_FENCED.split(text)):
        if at % 2:
            yield el("pre", stretch, tabindex=0)
        else:
            yield from map(_paragraph, filter(str.strip, stretch.split("\n\n")))


def _paragraph(text: str) -> Markup:
    if text.startswith("    "):
        return el("pre", dedent(text), tabindex=0)
    if text.startswith("## "):
        return el("h3", text.removeprefix("## "))
    pieces = enumerate(_LINK.sub(r"\1", text).replace("**", "").split("`"))
    return el("p", (el("code", piece) if at % 2 else piece for at, piece in pieces))
