"""The dialogs, and the rules."""

from collections.abc import Mapping

from lusoria.core.seated import BY_LINK
from lusoria.games.resk.bots import BOTS
from lusoria.games.resk.game import GAME
from lusoria.games.resk.grid import FULL_SIZE, SIZES
from lusoria.games.resk.orders import CARD_PRICES, CONNECT, DISCONNECT, INSURGENCY
from lusoria.games.resk.page import starting
from lusoria.games.resk.page.actions import Action, TurnAction
from lusoria.games.resk.page.cards import swatch
from lusoria.games.resk.page.ui import NOBODY, Sight, Ui
from lusoria.games.resk.state import COLOURS, LAST_ROUND, NEUTRAL, PERSON, QUICK_SIZE, SEATS, title
from lusoria.ui import icons
from lusoria.ui.company import friend_button
from lusoria.ui.markup import Markup, el, join
from lusoria.ui.view import Dialog
from lusoria.ui.widgets import button, field, form, key_list, select, switch

_HOLDERS = {PERSON: "A person", **{name: f"{name}: {bot.style}" for name, bot in BOTS.items()}}
_OR_LEFT_OUT = {**_HOLDERS, starting.LEFT_OUT: "Not playing"}
_MAPS = {"": "Usual", **{f"{size}x{size}": f"{size}x{size}" for size in SIZES}}
_CARDS = {
    CONNECT: "Link two of your tiles, however far apart. Whoever holds them can use the link.",
    INSURGENCY: "Ten neutral rebels attack any tile. They take one that holds 7 or fewer.",
    DISCONNECT: "Cut every link of any tile. It keeps its troops and still scores.",
}


def dialog(name: str, sight: Sight, ui: Ui) -> Dialog:
    return {"new": _new_game, "seats": _seats, "cards": _cards}[name](sight, ui)


def _new_game(sight: Sight, ui: Ui) -> Dialog:
    like = starting.form_of(sight.setup, ui.holders)
    size = QUICK_SIZE
    note = (
        f"A person’s usual game is {size}x{size} and {size + 1} rounds, or more on a larger map. "
        f"For bots alone it is the contest’s {FULL_SIZE}x{FULL_SIZE} and {LAST_ROUND}. "
        "A seed sets the turn order and the bots’ luck."
    )
    body = form(
        Action.START,
        (_seat_menu(seat, like[COLOURS[seat]], _OR_LEFT_OUT) for seat in SEATS),
        switch("The people play by link", BY_LINK.name, bool(ui.company)),
        el(
            "div",
            select("Map", "size", _MAPS, like.get("size", "")),
            field(
                "Rounds", "rounds", like.get("rounds", ""), inputmode="numeric", placeholder="Usual"
            ),
            field("Seed", "seed", "", inputmode="numeric", placeholder="Any"),
            class_="resk-settings",
        ),
        el("p", note, class_="resk-note"),
        switch("Failed attacks cost nothing, as in the original", "free", sight.state.free_attacks),
        submit="Start",
    )
    quick = el(
        "div",
        button("Quick game", Action.PLAY, icon=icons.PLAY, look="primary"),
        friend_button(GAME.name),
        button("Watch bots", Action.WATCH, icon=icons.EYE),
        class_="ways",
    )
    return Dialog("New game", join(quick, el("h3", "Or set up your own"), body))


def _seats(sight: Sight, ui: Ui) -> Dialog:
    state = sight.state
    menus = (_seat_menu(seat, ui.holders[seat], _HOLDERS) for seat in state.survivors)
    rule = "cost nothing" if state.free_attacks else "cost troops"
    note = f"Seats are in turn order. The seed is {sight.setup.seed}, and failed attacks {rule}."
    branch = (
        el("p", "A bot starts from the last move, unless you branch here.", class_="resk-note"),
        button("Play on from here", Action.BRANCH, icon=icons.RESTART),
    )
    stop = switch("Bots stop once the game is decided", "stop", ui.stop_when_decided, Action.STOP)
    body = menus, stop, el("p", note, class_="resk-note"), None if sight.at_end else branch
    return Dialog("Seats", form(Action.HAND_OVER, body, submit="Save"))


def _seat_menu(seat: int, holder: str, holders: Mapping[str, str]) -> Markup:
    options = {NOBODY: "Nobody", **holders} if holder == NOBODY else holders
    menu = select(title(seat), COLOURS[seat], options, holder)
    return el("div", swatch(seat), menu, class_="resk-seat")


def _cards(sight: Sight, ui: Ui) -> Dialog:
    cash = sight.state.cash[sight.state.seat]
    offers = (
        el(
            "li",
            button(f"{card.title()}, {price} cash", TurnAction.CARD, card, enabled=price <= cash),
            el("p", _CARDS[card]),
        )
        for card, price in CARD_PRICES.items()
    )
    note = f"You have {cash:,} cash; each tile you capture earns 1. Cards act at once."
    return Dialog("Cards", join(el("p", note), el("ul", offers, class_="resk-cards")))


def rules() -> Markup:
    points = (
        "Open with 25 troops on a corner. Whoever holds the most tiles after the last round wins.",
        "Each turn brings a pool of one troop for each tile you own. The commit that empties the "
        "pool ends your turn; only then do your commits and moves happen, in order.",
        "Choose your tile, then a neighbour, then Send. Troops go one link a turn, and a tile "
        "left with none is lost.",
        "Attackers kill three quarters of their number, and lose half the defenders’ number. "
        "If no defender is left, the tile is yours and earns 1 cash.",
        "Attack takes every tile you can, and Advance marches idle troops to the front. End turn "
        "spreads the pool along the front. Auto, in the menu, lets the best bot finish your turn.",
    )
    cards = (el("li", el("b", f"{c.title()} ({CARD_PRICES[c]}). "), _CARDS[c]) for c in _CARDS)
    legend = (
        *(el("span", swatch(seat), title(seat)) for seat in SEATS),
        el("span", swatch(NEUTRAL), "Neutral"),
        el("span", el("span", class_="resk-swatch resk-empty is-cut"), "Cut off"),
        el("span", el("span", class_="resk-swatch is-taken"), "Just changed hands"),
    )
    keys = {
        "Arrows, Enter": "Move about the map, and choose a tile",
        "+  −": "Send more or fewer troops",
        "1  5  0": "Commit 1, 5 or all to the tile",
        "A  X  V": "Attack, expand into empty land, advance",
        "C  B  E": "Cards, let the bot play, end the turn",
        "Esc": "Choose nothing",
        "Right click": "Send at once from the chosen tile (or a long press)",
    }
    return join(
        el("ul", (el("li", point) for point in points), cards),
        el("p", legend, class_="resk-legend"),
        key_list(keys),
        el("p", "Resk began as Elia Gorokhovsky’s Code-Kata-Resk, a contest for bots."),
    )
