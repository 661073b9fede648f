"""Drives a game's page natively, as the browser layer would."""

import pickle
import re
from html import unescape
from html.parser import HTMLParser

from lusoria import catalog
from lusoria.core.source import Source
from lusoria.shell import frame, jobs, saves
from lusoria.shell.routes import route
from lusoria.shell.session import Refuse, Session
from lusoria.shell.storage import MemoryStorage
from lusoria.ui.context import Context
from lusoria.ui.effects import After, Ask, Cancel, Delete, Say, Store
from lusoria.ui.events import Act, Elapsed, Gesture, Key


class Driver:
    """`Driver("rota")` opens a game's defaults; a link, a Record or a saved game's key, that.

    Jobs and timers wait until `work()` and `wait(seconds)`, so a test can come between.
    """

    def __init__(self, what, *, storage=None, upright=False, today="2026-01-01", seed=0):
        self.storage = {} if storage is None else storage
        self.now, self.today, self.upright, self.seed = 1_000_000.0, today, upright, seed * 10**6
        self.jobs, self.timers = {}, {}
        self.effects, self.said, self.refusals = [], [], []
        if isinstance(what, str) and what.startswith(saves.PREFIX):
            game, begin = what.split("/")[1], lambda: self.session.resume(what)
        elif isinstance(what, str) and what in catalog.GAMES:
            game, begin = what, lambda: self.session.open()
        elif isinstance(what, str) and (own := route(Source(what))).kind == "own":
            game, begin = own.name, lambda: self.session.follow(own.fragment)
        else:
            record = catalog.read(what) if isinstance(what, str) else what
            game, begin = record.game, lambda: self.session.open(record)
        self.session = Session(catalog.GAMES[game].page, self._surroundings, self.saves)
        self._carry_out(begin())

    saves = property(lambda self: MemoryStorage(self.storage))

    @property
    def stored(self):
        """What the page itself has stored, without the saved games."""
        return {key: text for key, text in self.storage.items() if not key.startswith(saves.PREFIX)}

    def _surroundings(self):
        self.seed += 1
        stored, names = self.storage.get, self.saves.names
        site = "http://site.test/"
        return Context(self.now, self.today, self.seed, stored, self.upright, site, names)

    def context(self):
        return self.session.context()

    def save(self):
        """What the browser does a moment after each change. Gives the `Place` for the history."""
        return self.session.save()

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
        fragment, key = self.save()
        seed = self.seed // 10**6 + 1
        return Driver(key or fragment, storage=self.storage, today=self.today, seed=seed)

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
                case Store(key, None) | Delete(key):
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
