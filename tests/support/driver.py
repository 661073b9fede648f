"""Drives any screen natively: the port that the browser has, over memory and a made-up clock."""

import pickle
import re
from html import unescape
from html.parser import HTMLParser

from lusoria import catalog
from lusoria.core.source import Source
from lusoria.shell import frame, jobs, saves
from lusoria.shell.door import Door, Trail
from lusoria.shell.effects import carry_out
from lusoria.shell.routes import Route, route, route_to_stored
from lusoria.shell.showing import Showing
from lusoria.shell.storage import MemoryStorage
from lusoria.ui.context import Context
from lusoria.ui.events import Act, Elapsed, Gesture, Key


class Driver:
    """`Driver("rota")` opens a game's defaults; a link, a Record or a saved game's key, that.

    Jobs and timers wait until `work()` and `wait(seconds)`, so a test can come between.
    A screen's own keys are in `storage` without their game's name before them.
    """

    def __init__(self, what, *, storage=None, upright=False, today="2026-01-01", seed=0, key=""):
        self.storage = {} if storage is None else storage
        self.now, self.today, self.upright, self.seed = 1_000_000.0, today, upright, seed * 10**6
        self.jobs, self.timers, self._trail = {}, {}, Trail(self.saves)
        self.effects, self.said, self.refusals = [], [], []
        if not isinstance(what, str):
            door = Door(self._surroundings, self.saves, lambda source: what)
            self._show(door.enter(Route(None), Source("")))
        elif what.startswith(saves.PREFIX):
            self._enter("", what)
        else:
            self._enter(f"#{what}" if what in catalog.GAMES else what, key)

    saves = property(lambda self: MemoryStorage(self.storage))

    @property
    def stored(self):
        """What the page itself has stored, without the saved games."""
        return {key: text for key, text in self.storage.items() if not key.startswith(saves.PREFIX)}

    def context(self):
        return self.session.context()

    def save(self):
        """What the browser does a moment after each change. Gives the `Place` for the history."""
        return self.session.save()

    ui = property(lambda self: self.session.ui)
    doc = property(lambda self: self.session.doc)
    view = property(lambda self: self.session.view)
    dialog = property(lambda self: self.session.dialog)
    timeline = property(lambda self: self.session.timeline)

    def html(self):
        session, dialog = self.session, self.dialog
        if isinstance(session, Showing):
            screen = session.view
        else:
            screen = frame.table(session) + session.view.menu
        return screen + (frame.dialog(dialog) if dialog else "")

    def text(self):
        return text_of(self.html())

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
        return Driver(fragment, key=key, storage=self.storage, today=self.today, seed=seed)

    def work(self, most=100_000):
        """Deliver the waiting jobs' messages, through pickle as the worker does."""
        for _ in range(most):
            if not self.jobs:
                return
            name, messages = next(iter(self.jobs.items()))
            message = pickle.loads(next(messages))
            if message.kind != "yielded":
                del self.jobs[name]
            self._carry_out(self.session.receive(name, *message))

    def wait(self, seconds):
        end = self.now + seconds
        while self.timers and min(self.timers.values()) <= end:
            name = min(self.timers, key=self.timers.get)
            self.now = self.timers.pop(name)
            self.send(Elapsed(name))
        self.now = end

    def _surroundings(self, game):
        self.seed += 1
        stored, names = self.storage.get, self.saves.names
        site = "http://site.test/"
        return Context(self.now, self.today, self.seed, stored, self.upright, site, names)

    def _enter(self, fragment, key):
        own_key = key if key.startswith(saves.PREFIX) else key.partition("/")[2]
        way = route_to_stored(key, self.storage.get(own_key)) or route(Source(fragment))
        self._show(Door(self._surroundings, self.saves).enter(way, Source(fragment)))

    def _show(self, entered):
        self.screen, self.session, effects = entered
        self.jobs, self.timers = {}, {}
        self._carry_out(effects)

    def _carry_out(self, effects):
        self.effects += effects
        carry_out(effects, self)

    def start_job(self, name, job):
        self.jobs[name] = jobs.run(pickle.dumps(job))

    def start_timer(self, name, seconds):
        self.timers[name] = self.now + seconds

    def cancel(self, name):
        self.jobs.pop(name, None)
        self.timers.pop(name, None)

    def store(self, key, text):
        return self.saves.put(key, text)

    def delete(self, key, what):
        self.store(key, None)

    def say(self, text, shown):
        self.said.append(text)

    def refuse(self, reason):
        self.refusals.append(reason)

    def leave(self, way):
        self._enter(*self._trail.follow(way, self.save(), self.screen.game))

    def focus(self, *details):
        """`effects` is all that a test needs of these."""

    pass_on = copy = cue = download = begin_game = focus


def text_of(markup):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def elements(markup):
    """The attributes of every element in `markup`, with its name under "tag"."""
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append(dict(attributes, tag=tag))
    parser.feed(markup)
    return found


def cell_states(markup):
    return {e["data-cell"]: e.get("data-state") for e in elements(markup) if "data-cell" in e}
