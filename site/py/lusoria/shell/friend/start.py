"""`#friend`: choose a game, and whether to play it on this device or by link."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import assert_never

from lusoria import catalog
from lusoria.core.record import Record
from lusoria.core.seated import NAME_LENGTH, SeatedGame, tidy_name
from lusoria.shell.friend.store import NAME_KEY
from lusoria.ui import icons
from lusoria.ui.context import Context
from lusoria.ui.effects import Go, Store
from lusoria.ui.events import Act, Event
from lusoria.ui.markup import NOTHING, Markup, el
from lusoria.ui.plain import Plain
from lusoria.ui.reaction import Response
from lusoria.ui.widgets import choices, field

_GAMES = {
    name: game
    for name, entry in catalog.GAMES.items()
    if entry.is_seated and isinstance(game := entry.game, SeatedGame)
}
_DEVICE = icons.drawn("M7 3h10v18H7zM11 17.5h2")


class Action(StrEnum):
    CHOOSE = "choose"
    BY_LINK = "by-link"
    HERE = "here"


@dataclass(frozen=True)
class Ui:
    game: str
    people: int = 2
    name: str = ""


class Start(Plain[Ui]):
    actions = (Action,)

    def open(self, rest: str, context: Context) -> Ui:
        game = rest if rest in _GAMES else next(iter(_GAMES))
        return Ui(game, name=tidy_name(context.stored(NAME_KEY) or ""))

    def update(self, response: Response[Ui], event: Event) -> None:
        if not (isinstance(event, Act) and isinstance(action := event.name, Action)):
            return
        ui, fields, chance = response.ui, event.fields, response.context.seed
        game = _GAMES.get(fields.get("game", ""), _GAMES[ui.game])
        people = _counts(game.most_people).get(fields.get("people", ""), 2)
        name = tidy_name(fields.get("name", ui.name))
        response.ui = replace(ui, game=game.name, people=people, name=name)
        setup = game.for_friends(people, chance)
        match action:
            case Action.CHOOSE:
                pass
            case Action.BY_LINK:
                link = catalog.link(game.invitation(setup, chance))
                response.do(Store(NAME_KEY, name), Go(link, in_place=True))
            case Action.HERE:
                response.do(Go(catalog.link(Record(game.name, setup)), in_place=True))
            case _:
                assert_never(action)

    def view(self, ui: Ui) -> Markup:
        titles = {name: catalog.GAMES[name].title for name in _GAMES}
        counts = {text: text for text in _counts(_GAMES[ui.game].most_people)}
        people = choices("Players", "people", counts, str(ui.people), Action.CHOOSE)
        return el(
            "form",
            choices("Game", "game", titles, ui.game, Action.CHOOSE),
            people if len(counts) > 1 else NOTHING,
            field("Your name, for the link (optional)", "name", ui.name, maxlength=NAME_LENGTH),
            _way("By link", "Move, send the link, and get one back.", Action.BY_LINK, icons.SHARE),
            _way("On this device", "Take turns on one screen.", Action.HERE, _DEVICE),
            class_="form match-start",
            data_act=Action.BY_LINK,
        )


def _counts(most: int) -> dict[str, int]:
    return {str(count): count for count in range(2, most + 1)}


def _way(title: str, about: str, act: Action, icon: Markup) -> Markup:
    words = el("span", el("strong", title), " ", el("small", about, aria_hidden=True))
    look = "button wide-card"
    return el(
        "button", icon, words, type="button", class_=look, data_act=act, aria_description=about
    )


PLAIN = Start()
