"""A game by hand against one's own bot. The page referees it, and keeps nothing."""

import pickle
from collections.abc import Callable
from typing import Any, cast

from lusoria import catalog
from lusoria.core.errors import IllegalMove, LusoriaError
from lusoria.core.record import Record
from lusoria.core.rng import seeded
from lusoria.core.seated import SeatedGame, tidy_name
from lusoria.runner.batch import DEFAULT_SECONDS
from lusoria.runner.referee import load_request
from lusoria.runner.replies import BotFailure, Reply
from lusoria.shell.session import Outgoing, Steps
from lusoria.shell.watching import Watching
from lusoria.ui import icons
from lusoria.ui.company import NO_HELP, Company
from lusoria.ui.context import Context
from lusoria.ui.drafts import Draft
from lusoria.ui.effects import Append, Play, Start
from lusoria.ui.events import Act, Changed, Event
from lusoria.ui.markup import el, join
from lusoria.ui.view import View
from lusoria.ui.widgets import button
from lusoria.workshop.actions import HandAction
from lusoria.workshop.files import file_of

_AGAIN = button("New game", HandAction.AGAIN, icon=icons.RESTART)
_EDIT = button("Edit the bot", HandAction.EDIT, icon=icons.CODE)
_MOST_CONTROLS = 4


class Sparring(Watching):
    """While `question` gives one, it goes to the bot's `Guest`, and the reply to `answer`."""

    def __init__(self, bot: Draft, surroundings: Callable[[], Context]) -> None:
        entry = catalog.GAMES[bot.game]
        super().__init__(entry.page, surroundings)
        self._actions += (HandAction,)
        self.file, self._name, self._arena = file_of(bot), tidy_name(bot.name), entry.arena
        self.games = 0
        self._own_seat = self._bot_seat = 0
        self._is_loaded = False
        self._fault: BotFailure | None = None

    def begin(self) -> list[Outgoing]:
        return self._run(self._next_game())

    @property
    def view(self) -> View:
        view = super().view
        if self._fault:
            words = el("strong", f"{self.file.filename} forfeits"), f", {self._fault}"
            view = view._replace(message=el("p", words))
        if self.locked and view.controls:
            if view.controls.count("<button") < _MOST_CONTROLS:
                return view._replace(
                    menu=join(view.menu, _AGAIN), controls=join(view.controls, _EDIT)
                )
            return view._replace(menu=join(view.menu, _AGAIN, _EDIT))
        return view._replace(controls=join(_AGAIN, _EDIT), undo=False)

    @property
    def locked(self) -> str:
        return "" if self._up is None else NO_HELP

    @property
    def is_watched(self) -> bool:
        return False

    def context(self) -> Context:
        names = {self._own_seat: "", self._bot_seat: self._name}
        return self._surroundings()._replace(company=Company(names, self._own_seat))

    def question(self) -> tuple[bytes, float] | None:
        """A message and its time limit, if it is the bot's turn."""
        if self._up != self._bot_seat:
            return None
        rng = seeded(self._surroundings().seed)
        _, call, seconds = load_request(self.file, DEFAULT_SECONDS, rng=rng)
        if self._is_loaded:
            seen = self._arena.observe(self.timeline.end, self._bot_seat, rng)
            call, seconds = ("move", DEFAULT_SECONDS, seen), DEFAULT_SECONDS
        return pickle.dumps([(0, call)]), seconds

    def answer(self, reply: Reply) -> list[Outgoing]:
        was_loaded, self._is_loaded, self._fault = self._is_loaded, True, reply.fault
        if reply.fault or not was_loaded:
            return []
        try:
            chance = seeded(self._surroundings().seed)
            move = self._arena.read_move(self.timeline.end, reply.answer, chance)
            timeline = self.timeline.seek(len(self.timeline.moves)).play(move)
        except LusoriaError as error:
            self._fault = BotFailure(str(error))
            return []
        return self._run(self._change(timeline, Changed("play", self.timeline.cursor)))

    @property
    def _up(self) -> int | None:
        return None if self._fault else self.page.game.to_move(self.timeline.end)

    def _next_game(self) -> Steps:
        """The two take turns to go first."""
        game = cast("SeatedGame[Any, Any, Any]", self.page.game)
        setup = game.for_friends(2, self._surroundings().seed)
        self._own_seat, self._bot_seat = game.people(setup)[:: -1 if self.games % 2 else 1]
        self.games, self._is_loaded, self._fault = self.games + 1, False, None
        return self._begin(Record(game.name, setup))

    def _react(self, event: Event) -> Steps:
        match event:
            case Act(HandAction.AGAIN):
                return self._next_game()
        return super()._react(event)

    def _tell_page(self, event: Event) -> Steps:
        return self._update(event)

    def _perform(self, effect: Outgoing) -> Steps | None:
        timeline = self.timeline
        match effect:
            case Play(moves):
                if self._up != self._own_seat or not timeline.at_end:
                    raise IllegalMove(
                        "It is not your move." if self.locked else "This game is over."
                    )
                return self._change(timeline.play(*moves), Changed("play", timeline.cursor))
            case Append(moves):
                return self._change(timeline.append(*moves), Changed("append", timeline.cursor))
            case Start():
                return self._next_game()
        return super()._perform(effect)
