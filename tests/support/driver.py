"""Drives a game's page natively, as the browser layer would."""

import pickle
import re
from html import unescape
from html.parser import HTMLParser

from lusoria import catalog
from lusoria.shell import frame, jobs
from lusoria.shell.session import Refuse, Session
from lusoria.ui.context import Context
from lusoria.ui.effects import After, Ask, Cancel, Say, Store
from lusoria.ui.events import Act, Elapsed, Gesture, Key


class Driver:
    """`Driver("rota")` opens a game's defaults; a link or a Record opens that.

    Jobs and timers wait until `work()` and `wait(seconds)`, so a test can come between.
    """

    def __init__(self, what, *, storage=None, upright=False, today="2026-01-01", seed=0):
        self.storage = {} if storage is None else storage
        self.now, self.today, self.upright, self.seed = 1_000_000.0, today, upright, seed * 10**6
        self.jobs, self.timers = {}, {}
        self.effects, self.said, self.refusals = [], [], []
        if isinstance(what, str):
            fresh = what in catalog.GAMES
            what = catalog.GAMES[what].page.new(self.context()) if fresh else catalog.read(what)
        self.session = Session(catalog.GAMES[what.game].page, self.context)
        self._carry_out(self.session.open(what))

    def context(self):
        self.seed += 1
        stored = self.storage.get
        return Context(self.now, self.today, self.seed, stored, self.upright, "http://site.test/")

    ui = property(lambda self: self.session.ui)
    view = property(lambda self: self.session.view)
    dialog = property(lambda self: self.session.dialog)
    timeline = property(lambda self: self.session.timeline)

    def html(self):
        dialog = self.dialog
        return frame.table(self.session) + (frame.dialog(dialog) if dialog else "")

    def text(self):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.html())).split())

    def cells(self):
        return cell_states(self.view.board.markup())

    def send(self, event):
        self._carry_out(self.session.handle(event))

    def tap(self, cell, kind="tap", origin=""):
        self.send(Gesture(kind, str(cell), str(origin)))

    def act(self, name, value="", /, **fields):
        self.send(Act(name, str(value), fields))

    def key(self, key, cell=""):
        self.send(Key(key, cell))

    def reloaded(self):
        return Driver(self.session.link(), storage=self.storage, today=self.today)

    def work(self, most=100_000):
        """Deliver the waiting jobs' outcomes, through pickle as the worker does."""
        for _ in range(most):
            if not self.jobs:
                return
            name, outcomes = next(iter(self.jobs.items()))
            outcome = pickle.loads(next(outcomes))
            if outcome.kind != "yielded":
                del self.jobs[name]
            self._carry_out(self.session.receive(name, *outcome))

    def wait(self, seconds):
        end = self.now + seconds
        while self.timers and min(self.timers.values()) <= end:
            name = min(self.timers, key=self.timers.get)
            self.now = self.timers.pop(name)
            self.send(Elapsed(name))
        self.now = end

    def _carry_out(self, effects):
        self.effects += effects
        for effect in effects:
            match effect:
                case Refuse(reason):
                    self.refusals.append(reason)
                case Say(text):
                    self.said.append(text)
                case Store(key, None):
                    self.storage.pop(key, None)
                case Store(key, text):
                    self.storage[key] = text
                case Ask(name, job):
                    self.jobs[name] = jobs.run(pickle.dumps(job))
                case After(name, seconds):
                    self.timers[name] = self.now + seconds
                case Cancel(name):
                    self.jobs.pop(name, None)
                    self.timers.pop(name, None)


def elements(markup):
    """The attributes of every element in `markup`, with its name under "tag"."""
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append(dict(attributes, tag=tag))
    parser.feed(markup)
    return found


def cell_states(markup):
    return {e["data-cell"]: e.get("data-state") for e in elements(markup) if "data-cell" in e}
