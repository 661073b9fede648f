"""HTML and SVG built from Python. A plain string is always text; only `Markup` is trusted."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

_VOID = frozenset({"br", "hr", "img", "input", "link", "meta"})


class Markup(str):
    """Markup that is safe to put in the page. Never wrap text from a link, a file or a bot."""

    __slots__ = ()


Content: TypeAlias = "str | int | Iterable[Content] | None"
NOTHING = Markup()


def escape(text: str) -> str:
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )


def join(*children: Content) -> Markup:
    """Children side by side. None and False draw nothing, so `cond and el(...)` works."""
    return Markup("".join(map(_render, children)))


def el(tag: str, /, *children: Content, **attributes: str | float | bool | None) -> Markup:
    """An element. `aria_label` is `aria-label` and `class_` is `class`.

    True gives a bare attribute, and False or None none; `aria-*` gets "true" or "false".

    >>> el("p", "1 < 2", el("br"), class_="note", hidden=False, aria_busy=False)
    '<p class="note" aria-busy="false">1 &lt; 2<br></p>'
    """
    opening = "<" + tag
    for key, value in attributes.items():
        if value is None:
            continue
        name = _attribute_name(key)
        if isinstance(value, bool):
            if name.startswith("aria-"):
                opening += f' {name}="{str(value).lower()}"'
            elif value:
                opening += " " + name
        else:
            opening += f' {name}="{escape(str(value))}"'
    if tag in _VOID:
        return Markup(opening + ">")
    return Markup(f"{opening}>{''.join(map(_render, children))}</{tag}>")


def classes(*always: str, **when: object) -> str:
    """A class list.

    >>> classes("spot", last_move=True, chosen=False)
    'spot last-move'
    """
    return " ".join((*always, *(name.replace("_", "-") for name, on in when.items() if on)))


@cache
def _attribute_name(key: str) -> str:
    return key.rstrip("_").replace("_", "-")


def _render(child: Content) -> str:
    if isinstance(child, str):
        return child if isinstance(child, Markup) else escape(child)
    if child is None or child is False:
        return ""
    if isinstance(child, int):
        return str(child)
    return "".join(map(_render, child))
