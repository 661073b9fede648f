"""The player's settings: what is stored, and the dialog. `site/js/settings.js` applies them."""

import json
from collections.abc import Mapping, Sequence

from lusoria.core.text import stored_json
from lusoria.shell.actions import AppAction
from lusoria.ui.markup import Markup, el, join
from lusoria.ui.view import Dialog
from lusoria.ui.widgets import choices, switch

KEY = "settings"
THEMES = {"system": "System", "light": "Light", "dark": "Dark"}
LOOKS = {"stone": "Stone", "classic": "Classic", "contrast": "High contrast"}
PRESS_MS = range(100, 601, 10)
DEFAULTS: Mapping[str, object] = {
    "theme": "system",
    "look": "stone",
    "sound": False,
    "vibration": True,
    "press": 380,
    "clock": True,
}
_SWITCHES = {"sound": "Sound", "vibration": "Vibration", "clock": "Show the clock during a game"}
_ALLOWED: Mapping[str, Sequence[object]] = {
    "theme": tuple(THEMES),
    "look": tuple(LOOKS),
    "press": PRESS_MS,
    **dict.fromkeys(_SWITCHES, (True, False)),
}


def chosen(text: str | None) -> dict[str, object]:
    """What the player has changed from the defaults. Anything else in `text` is left out.

    >>> chosen('{"theme": "dark", "look": "neon", "press": 9000, "sound": 1, "clock": true}')
    {'theme': 'dark'}
    """
    stored = stored_json(text)
    return {
        name: value
        for name, default in DEFAULTS.items()
        if isinstance(stored, dict)
        and type(value := stored.get(name)) is type(default)
        and value in _ALLOWED[name]
        and value != default
    }


def merge(mine: str | None, theirs: str) -> str | None:
    """A backup fills in what has not been chosen on this device."""
    if not isinstance(stored_json(theirs), dict):
        return None
    return json.dumps(chosen(theirs) | chosen(mine), sort_keys=True)


def from_form(fields: Mapping[str, str]) -> str:
    """What to store for the dialog's fields."""
    switched = {name: name in fields for name in _SWITCHES}
    text = json.dumps({**fields, **switched, "press": int(fields["press"])})
    return json.dumps(chosen(text), sort_keys=True)


def dialog(text: str | None) -> Dialog:
    now, act = {**DEFAULTS, **chosen(text)}, AppAction.SET
    fields = (
        choices("Theme", "theme", THEMES, str(now["theme"]), act),
        choices("Look", "look", LOOKS, str(now["look"]), act),
        el("div", (switch(words, name, bool(now[name]), act) for name, words in _SWITCHES.items())),
        _long_press(str(now["press"])),
    )
    return Dialog("Settings", el("form", fields, class_="form settings"))


def _long_press(milliseconds: str) -> Markup:
    slider = el(
        "input",
        type="range",
        id="long-press",
        name="press",
        min=PRESS_MS[0],
        max=PRESS_MS[-1],
        step=PRESS_MS.step,
        value=milliseconds,
        aria_valuetext=f"{milliseconds} milliseconds",
        data_act=AppAction.SET,
    )
    words = join(el("label", "Long press", for_="long-press"), el("span", f"{milliseconds} ms"))
    return el("div", words, slider, class_="slider")
