"""A game by hand against the bot from the workshop's editor, which thinks in its sandbox."""

from collections.abc import Sequence
from functools import partial

from pyodide.ffi import to_js

from lusoria import catalog
from lusoria.browser.faults import spawn
from lusoria.browser.glue import WorkshopScript
from lusoria.browser.sandboxes import open_runner
from lusoria.browser.session_screen import GameScreen
from lusoria.browser.world import context
from lusoria.runner.relay import moving_in
from lusoria.runner.replies import DIED, GARBLED, lost, overtime, read_reply
from lusoria.shell.routes import WORKSHOP
from lusoria.shell.session import Outgoing, Place
from lusoria.ui.drafts import Draft
from lusoria.ui.effects import Go
from lusoria.ui.events import Act, Event
from lusoria.workshop import files
from lusoria.workshop.actions import HandAction
from lusoria.workshop.sparring import Sparring

_LEFT = lost("Its sandbox has ended, as it does when you leave the page.")


class SparringScreen(GameScreen):
    """Its place is the bot's in the workshop, where a reload therefore leads."""

    def __init__(self, bot: Draft, script: WorkshopScript) -> None:
        self._sparring = Sparring(bot, partial(context, bot.game))
        super().__init__(catalog.SCREENS[bot.game], self._sparring, self._sparring.begin())
        self._bot, self._runner = bot, open_runner(script)
        self._housed_for = 0
        """The game for which the bot has a sandbox."""
        self._is_asking = self._is_closed = False

    def handle(self, event: Event) -> None:
        match event:
            case Act(HandAction.EDIT):
                self._port.leave(Go(files.link_of(self._bot)))
            case _:
                super().handle(event)

    def save(self) -> Place:
        return Place(files.link_of(self._bot), self._bot.key and f"{WORKSHOP}/{self._bot.key}")

    def close(self) -> None:
        super().close()
        self._is_closed = True
        self._runner.close()

    def _carry_out(self, effects: Sequence[Outgoing], at_once: bool = True) -> None:
        super()._carry_out(effects, at_once)
        if not self._is_asking:
            self._is_asking = True
            spawn(self._ask())

    async def _ask(self) -> None:
        sparring = self._sparring
        while not self._is_closed:
            game = sparring.games
            if self._housed_for != game:
                self._housed_for = game
                await self._runner.ask(to_js(moving_in(self._bot.game, sparring.file)), 0, True)
                continue
            if not (question := sparring.question()):
                break
            message, seconds = question
            text = await self._runner.ask(to_js(message), seconds, False)
            losses = {
                "late": lost(overtime(seconds)),
                "died": DIED,
                "garbled": GARBLED,
                "left": _LEFT,
            }
            if game == sparring.games and not self._is_closed:
                self._carry_out(sparring.answer(losses.get(text) or read_reply(text)))
        self._is_asking = False
