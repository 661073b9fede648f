"""The controls that every screen shares, so that the same things look and act the same."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum

from lusoria.core.caching import memoised
from lusoria.ui.markup import NOTHING, Content, Markup, classes, el, escape, join


@memoised(256)
def button(
    label: str,
    act: StrEnum,
    value: str | int | None = None,
    *,
    icon: Markup = NOTHING,
    look: str = "",
    pressed: bool | None = None,
    enabled: bool = True,
    key: str = "",
) -> Markup:
    """A button that sends `Act(act, value)`.

    `look` is "primary", "quiet" or "icon-only". A double tap counts once on a "primary" button,
    and on one whose look has "once". `key` names its shortcut in the tooltip.
    A disabled button can still hold the focus, so the focus is never lost.
    """
    return el(
        "button",
        icon,
        el("span", label),
        type="button",
        class_=classes("button", look),
        data_act=act,
        data_value=value,
        aria_pressed=pressed,
        aria_disabled=None if enabled else True,
        title=f"{label} ({key})" if key else label if look == "icon-only" else None,
    )


_ZEROS = str.maketrans("123456789", "0" * 9)


def meter(label: str, value: Content, icon: Markup = NOTHING) -> Markup:
    """A labelled figure, such as the mine counter."""
    name = escape(label)
    return Markup(
        f'<div class="meter" data-meter="{name}"><span class="meter-label">{name}</span>'
        f'<span class="meter-value">{join(icon, value)}</span></div>'
    )


def odometer(digits: str) -> Markup:
    """A meter's number that changes at most moves. Its room is kept by as many zeros.

    >>> odometer("1,234")
    '<span class="odometer" data-room="0,000"><span>1,234</span></span>'
    """
    shown = escape(digits)
    room = shown.translate(_ZEROS)
    return Markup(f'<span class="odometer" data-room="{room}"><span>{shown}</span></span>')


def card(title: str, *content: Content, tab: str = "") -> Markup:
    """A titled section of the side panel. A phone lists it in the menu, as `tab` if given."""
    return el("section", el("h2", title), content, class_="card", data_tab=tab or title)


def card_button(label: str, tab: str, icon: Markup = NOTHING) -> Markup:
    """Opens a card where the panel is out of sight, and is not shown where it is in sight."""
    return el("button", icon, el("span", label), type="button", class_="button", data_card=tab)


def row(*content: Content) -> Markup:
    """Controls side by side, wrapping where they must."""
    return el("div", content, class_="row")


def form(act: StrEnum, *content: Content, submit: str) -> Markup:
    """Sends `Act(act, fields=...)` with every named control in it."""
    send = el("button", submit, type="submit", class_="button primary")
    return el("form", content, send, class_="form", data_act=act, novalidate=True)


def field(label: str, name: str, value: str | int, **attributes: str | int | None) -> Markup:
    """A labelled input. With `data_act` it sends its value at each change."""
    control = el("input", name=name, value=value, autocomplete="off", **attributes)
    return el("label", el("span", label), control, class_="field")


def select(
    label: str, name: str, options: Mapping[str, str], chosen: str, act: StrEnum | None = None
) -> Markup:
    """A labelled menu of {value: wording}."""
    items = (el("option", text, value=key, selected=key == chosen) for key, text in options.items())
    menu = el("select", items, name=name, data_act=act)
    return el("label", el("span", label), menu, class_="field")


def choices(
    label: str, name: str, options: Mapping[str, str], chosen: str, act: StrEnum | None = None
) -> Markup:
    """A few {value: wording} side by side, of which one is chosen."""
    items = (
        el(
            "label",
            el("input", type="radio", name=name, value=key, checked=key == chosen, data_act=act),
            el("span", text),
        )
        for key, text in options.items()
    )
    return el("fieldset", el("legend", label), el("div", items), class_="choices")


def switch(label: str, name: str, on: bool, act: StrEnum | None = None) -> Markup:
    """A checkbox. Its value is "yes" when it is on, and "" when it is off."""
    box = el("input", type="checkbox", name=name, value="yes", checked=on, data_act=act)
    return el("label", box, el("span", label), class_="switch")


def table(headings: Sequence[str], rows: Iterable[Iterable[Content]]) -> Markup:
    head = el("tr", (el("th", heading, scope="col") for heading in headings))
    body = (el("tr", (el("td", cell) for cell in cells)) for cells in rows)
    return el("table", el("thead", head), el("tbody", body), class_="table")


def key_list(keys: Mapping[str, str]) -> Markup:
    """Shortcuts as {keys: what they do}."""
    items = ((el("dt", el("kbd", key)), el("dd", does)) for key, does in keys.items())
    return el("dl", items, class_="keys")
