"""What the page says of how an input was read, and the form that corrects it."""

from collections.abc import Mapping, Sequence

from lusoria import catalog
from lusoria.core.reading import AS, Doubt, Reading
from lusoria.core.toolkit import Options
from lusoria.shell.actions import AppAction
from lusoria.shell.banners import banner
from lusoria.ui.markup import NOTHING, Markup, el
from lusoria.ui.view import Dialog
from lusoria.ui.widgets import button, choices, field, form

BANNER = "reading"


def notice(reading: Reading) -> Markup | None:
    """An input that left nothing open needs none."""
    if not (reading.assumptions or reading.player):
        return None
    whose = [f"Read as {reading.form}, played by {reading.player}."] * bool(reading.player)
    words = " ".join((*whose, *reading.assumptions))
    can_correct = reading.corrections or len(reading.games) > 1
    return banner(BANNER, words, button("Correct", AppAction.CORRECT) if can_correct else NOTHING)


def correction(reading: Reading) -> Dialog:
    said = el("ul", (el("li", sentence) for sentence in reading.assumptions))
    return _dialog(said, reading.games, reading.record.game, reading.corrections)


def question(doubt: Doubt) -> Dialog:
    asked = {} if doubt.option == AS else {doubt.option: ""}
    return _dialog(el("p", str(doubt), role="alert"), doubt.games, doubt.games[0], asked)


def answers(fields: Mapping[str, str]) -> Options:
    """The options in a form that was sent. Those of another game are dropped."""
    game = catalog.entry(fields[AS])
    own = {option.name for option in game.toolkit.options}
    return {name: text for name, text in fields.items() if text.strip() and name in {AS, *own}}


def _dialog(said: Markup, games: Sequence[str], chosen: str, settings: Mapping[str, str]) -> Dialog:
    titles = {name: entry.title for name, entry in catalog.GAMES.items() if name in games}
    game = (
        choices("Game", AS, titles, chosen)
        if len(titles) > 1
        else el("input", type="hidden", name=AS, value=chosen)
    )
    fields = (
        field(option.question, option.name, settings[option.name], inputmode="numeric")
        for option in catalog.GAMES[chosen].toolkit.options
        if option.question and option.name in settings
    )
    return Dialog("How to read this", form(AppAction.REREAD, said, game, fields, submit="Open"))
