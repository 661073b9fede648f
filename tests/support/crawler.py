"""Finds the controls that a game's views can draw, by using each new one that turns up."""

import ast
from collections import deque
from importlib import import_module
from pathlib import Path

from lusoria.ui.events import Act, Gesture
from tests.support.driver import elements

_ACT_ARGUMENT = {"button": 1, "form": 0, "select": 4, "choices": 4, "switch": 3}
_OF_THE_SHELL = ("zoom", "shell:", "replay:")
_ANSWERS_AWAITED = 12


def acts_in_source(game):
    """Every act that the page's code spells out for a control."""
    folder = Path(import_module(f"lusoria.games.{game}.page").__file__).parent
    trees = [ast.parse(file.read_text("utf-8")) for file in folder.rglob("*.py")]
    found = set()
    for call in (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)):
        at = _ACT_ARGUMENT.get(ast.unparse(call.func).rpartition(".")[2])
        named = [each.value for each in call.keywords if each.arg in ("act", "data_act")]
        for act in (*named, *(() if at is None else call.args[at : at + 1])):
            if isinstance(act, ast.Constant) and act.value:
                found.add(act.value)
    return {act for act in found if not act.startswith(_OF_THE_SHELL)}


def controls(driver):
    """What each enabled control of the page sends, with whether it must change something."""
    view, dialog = driver.view, driver.dialog
    shown = elements(
        dialog.body if dialog else view.readout + view.message + view.controls + view.panel
    )
    fields = _fields(shown)
    for each in shown:
        name, kind = each.get("data-act", "zoom"), each.get("type")
        if (
            name.startswith(_OF_THE_SHELL)
            or "disabled" in each
            or each.get("aria-disabled") == "true"
        ):
            continue
        if each["tag"] in ("button", "form"):
            act = Act(name, each.get("data-value") or "", fields)
            yield act, each.get("aria-pressed") != "true"
        elif kind == "checkbox":
            yield Act(name, "" if "checked" in each else "yes", fields), True
        else:
            value = each.get("value") or fields.get(each.get("name"), "")
            yield Act(name, value, fields), kind == "radio" and "checked" not in each


def crawl(driver, seen):
    """Leave the driver, in turn, on each screen whose set of acts is not yet in `seen`."""
    session = driver.session
    waiting = deque([(dict(vars(session)), None)])
    while waiting:
        before, event = waiting.popleft()
        vars(session).update(before)
        if event:
            driver.send(event)
        for _ in ("at once", "once jobs and timers have run"):
            acts = {_kind(act): act for act, _ in controls(driver)}
            screen = (
                session.dialog_name,
                driver.timeline.status,
                frozenset(name for name, _ in acts),
            )
            if screen not in seen or not event:
                seen.add(screen)
                driver.save()
                yield
                here = dict(vars(session))
                waiting.extend((here, each) for each in (*acts.values(), *_play(driver)))
            driver.work(most=_ANSWERS_AWAITED)
            driver.jobs.clear()
            driver.wait(0.5)
        driver.timers.clear()


def _kind(act):
    return act.name, act.value if act.value.replace("-", "").isalpha() else ""


def _play(driver):
    """A tap on one cell of each look, and steps back."""
    if driver.dialog:
        return []
    cells = [each for each in elements(driver.view.board.markup()) if "data-cell" in each]
    looks = {(each.get("data-state"), each.get("class")): each["data-cell"] for each in cells}
    taps = [Gesture("tap", cell) for cell in list(looks.values())[:12]]
    return [*taps, Act("replay:undo"), Act("replay:seek", "1")]


def _fields(shown):
    fields, menu = {}, None
    for each in shown:
        if each["tag"] == "select":
            menu = each.get("name")
        elif each["tag"] == "option" and ("selected" in each or menu not in fields):
            fields[menu] = each["value"]
        elif "name" in each and (
            "checked" in each or each.get("type") not in ("radio", "checkbox")
        ):
            fields[each["name"]] = each.get("value") or ""
    return fields
