"""Drives the workshop natively."""

from itertools import count

from lusoria.shell.storage import MemoryStorage, scoped
from lusoria.ui.context import Context
from lusoria.ui.events import Act
from lusoria.workshop import dialogs, layout
from lusoria.workshop.model import Workshop
from tests.support.driver import text_of
from tests.support.relaying import relayed
from tooling.workshop import shown_sources

SOURCES = shown_sources()
moments = count(1)
PERFECT = """from lusoria.games.rota.solver import best_moves
def move(seen): return seen.random.choice(best_moves(seen.position))"""


class Storage(MemoryStorage):
    is_full = False

    def put(self, key, text):
        return super().put(key, text) and not self.is_full


class Tab:
    """The workshop, with this process standing in for both sandboxes."""

    def __init__(self, game="rota", storage=None):
        def context():
            moment = Context(
                now=next(moments) / 1000 + self.waited, seed=next(moments), upright=True
            )
            return scoped(moment, self.storage, "bots")

        self.storage, self.waited = storage or Storage(), 0
        self.shop = Workshop(
            context,
            lambda key, text: self.storage.put(f"bots/{key}", text),
            SOURCES.get,
        )
        self.act("game", game)

    def act(self, name, value="", /, **fields):
        return self.shop.handle(Act(name, str(value), fields))

    def write(self, code):
        self.act("edit", code)

    def run(self, name="run", value="one"):
        [start] = self.act(name, value)
        self.shop.advance(relayed(start.order))
        return self.shop.run

    def html(self):
        dialog = dialogs.dialog(self.shop)
        return "".join([*layout.regions(self.shop).values(), dialog.body if dialog else ""])

    def text(self):
        return text_of(self.html())
