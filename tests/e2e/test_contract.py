"""JavaScript offers each call that glue.py names, and sends just the messages of messages.py."""

import inspect
import json
import pickle
import re
import runpy
import sys
from types import SimpleNamespace
from typing import Literal, get_args, get_origin, get_overloads, get_type_hints
from unittest.mock import Mock

import pytest

from lusoria.browser import messages
from tooling.environment import ROOT

# A function is given as the number of its parameters, and anything else as its type.
OFFERED = """async () => {
    const shape = (value) => {
        if (typeof value === "function") return value.length;
        if (typeof value !== "object") return typeof value;
        const isInstance = value.constructor && value.constructor !== Object;
        const methods = isInstance ? Object.getOwnPropertyNames(value.constructor.prototype) : [];
        const names = [...Object.keys(value), ...methods];
        return Object.fromEntries(names.map((name) => [name, shape(value[name])]));
    };
    const workshop = await lusoria.importScript("workshop");
    return shape({
        Glue: lusoria,
        ThumbnailScript: await lusoria.importScript("thumbnails"),
        ScreenshotScript: await lusoria.importScript("screenshot"),
        WorkshopScript: workshop,
        Workbench: workshop.openEditor("screen"),
        Runner: workshop.openRunner("[]"),
        ClassFiles: workshop.watchFiles(),
    });
}"""
LISTEN = """() => {
    window.heard = [];
    lusoria.inbox.connect((message) => void heard.push(message), lusoria.address.arrival());
}"""
SENT_IN_SOURCE = re.compile(r'(?:\bpost\(\[|\bcall\(\[|\bsendFile\()"(\w+)"')


@pytest.fixture
def contract(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyscript", Mock())
    return runpy.run_module("lusoria.browser.glue")


def named(protocol):
    shape = {
        name: "boolean" if kind is bool else named(kind)
        for name, kind in inspect.get_annotations(protocol).items()
    }
    for name, member in vars(protocol).items():
        if not name.startswith("_"):
            # `overload` leaves a stand-in in the class, and finds the real ones by name.
            key = SimpleNamespace(__module__=protocol.__module__, __qualname__=f"Glue.{name}")
            declared = next(iter(get_overloads(key)), member)
            shape[name] = len(inspect.signature(declared).parameters) - 1
    return shape


def within(offered, wanted):
    """JavaScript's modules also export what they need of each other."""
    if not (isinstance(offered, dict) and isinstance(wanted, dict)):
        return offered
    return {name: within(offered.get(name), part) for name, part in wanted.items()}


def test_javascript_offers_each_call_with_as_many_parameters(visit, contract):
    offered = visit("").page.evaluate(OFFERED)
    wanted = {name: named(contract[name]) for name in offered}
    assert within(offered, wanted) == wanted


def test_what_the_browser_cannot_do_reaches_python_as_false(visit):
    visitor = visit("")
    assert not visitor.page.evaluate("'share' in navigator")
    assert visitor.python("from lusoria.browser.glue import glue; glue.sharing.hasSheet is False")


def test_javascript_sends_each_message_with_the_fields_that_python_reads(visit):
    visitor = visit("#mines")
    page = visitor.page
    page.evaluate(LISTEN)
    visitor.cell("0,0").click()
    page.keyboard.press("f")
    visitor.button("Share").click()
    page.set_viewport_size({"width": 400, "height": 800})
    page.evaluate(
        """(job) => {
            document.dispatchEvent(new Event("visibilitychange"));
            dispatchEvent(new Event("pagehide"));
            lusoria.jobs.start("[]", new Uint8Array(job));
            const inputs = '<input type="file" id="a"><input type="file" id="b" data-act="pick">';
            document.body.insertAdjacentHTML("beforeend", inputs);
        }""",
        list(pickle.dumps(int)),
    )
    for picker in ("#a", "#b"):
        page.set_input_files(picker, {"name": "a.txt", "mimeType": "text/plain", "buffer": b"a"})
    page.wait_for_function(
        "kinds => kinds.every((kind) => heard.some((text) => JSON.parse(text)[0] === kind))",
        arg=list(messages.KINDS),
        timeout=20_000,
    )
    for text in page.evaluate("heard"):
        message = messages.read(text)
        assert len(message) == len(json.loads(text)) - 1
        for value, kind in zip(message, get_type_hints(type(message)).values(), strict=True):
            if get_origin(kind) is Literal:
                assert value in get_args(kind)
            else:
                assert isinstance(value, get_origin(kind) or kind), text


def test_no_script_posts_a_kind_of_message_that_python_does_not_read():
    scripts = (ROOT / "site" / "js").rglob("*.js")
    sent = {kind for file in scripts for kind in SENT_IN_SOURCE.findall(file.read_text("utf-8"))}
    assert {"act", "save"} <= sent <= set(messages.KINDS)
