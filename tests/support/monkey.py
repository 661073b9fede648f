"""Uses whatever a page shows, at random."""

from lusoria.ui.events import Act, Gesture, Key
from tests.support.driver import elements

_TYPED = ("", "0", "3", "12", "-1", "1e9", "abc", "<b>", "٣", "²")
_OF_THE_BROWSER = ("zoom", "shell:open", "shell:share")
_GESTURES = ("tap", "tap", "tap", "tap", "right", "long", "middle", "both", "drop")


def poke(driver, rng):
    dialog = driver.dialog
    shown = elements(dialog.body if dialog else driver.html())
    cells = [each["data-cell"] for each in shown if "data-cell" in each]
    controls = [
        each
        for each in shown
        if each.get("data-act", "zoom") not in _OF_THE_BROWSER
        and "disabled" not in each
        and each.get("aria-disabled") != "true"
    ]
    chance = rng.random()
    if chance < 0.15:
        driver.work(most=5)
        driver.wait(0.5)
    elif dialog and (chance < 0.3 or not controls):
        driver.send(Act("close"))
    elif cells and chance < 0.6:
        driver.send(Gesture(rng.choice(_GESTURES), rng.choice(cells), rng.choice(cells)))
    elif cells and driver.view.keys and not dialog and chance < 0.75:
        driver.send(Key(rng.choice(list(driver.view.keys)), rng.choice([*cells[:9], ""])))
    elif controls:
        control = rng.choice(controls)
        value = _value(control, shown, rng)
        fields = {each["name"]: _value(each, shown, rng) for each in shown if "name" in each}
        driver.send(Act(control["data-act"], value, fields))


def _value(control, shown, rng):
    match control["tag"], control.get("type"):
        case "select", _:
            following = shown[shown.index(control) + 1 :]
            count = next((n for n, each in enumerate(following) if each["tag"] != "option"), None)
            return rng.choice(following[:count])["value"]
        case "input", "radio":
            group = [each for each in shown if each.get("name") == control["name"]]
            return rng.choice(group)["value"]
        case "input", "checkbox":
            return rng.choice(["", "yes"])
        case "input", "range":
            return str(rng.randint(int(control["min"]), int(control["max"])))
        case "input" | "textarea", _:
            return rng.choice(_TYPED) if rng.random() < 0.3 else control.get("value") or ""
    return control.get("data-value", "")
