"""The worksheet's screen: a few choices over the pages as they will be printed."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, assert_never

from lusoria.core.errors import BadInput
from lusoria.core.rng import seeded
from lusoria.core.text import counted, whole_number
from lusoria.games.maze.art import glyphs
from lusoria.games.maze.generator.algorithms import Grid
from lusoria.games.maze.generator.plain import LEVELS, SIZES, generate_plain
from lusoria.games.maze.model import Maze
from lusoria.games.maze.options import named_maze, read_size
from lusoria.games.maze.page.plain.sizes import Wish, last_wish, size_name
from lusoria.games.maze.page.worksheet.sheets import Printed, pages, printed
from lusoria.games.maze.plain import outline
from lusoria.ui import icons, widgets
from lusoria.ui.actions import Common
from lusoria.ui.context import Context
from lusoria.ui.effects import After
from lusoria.ui.events import Act, Elapsed, Event, Opened
from lusoria.ui.markup import Markup, el, join
from lusoria.ui.plain import Plain
from lusoria.ui.reaction import Response
from lusoria.ui.widgets import button, choices

MOST_PAGES = 100
_PER_PAGE = ("1", "2", "4", "6")
_NEXT = After("next maze", 0.01)
"""One maze is made at a time, so that the choices stay alive."""
_HEADING = "Name: ______________________"


class Action(StrEnum):
    CHOOSE = "choose"
    SHUFFLE = "shuffle"


class Order(NamedTuple):
    """What decides each maze."""

    wish: Wish
    per_page: int
    seed: int
    first: Maze | None = None

    def maze(self, number: int) -> Maze:
        if self.first and number == 1:
            return self.first
        grid = SIZES.get(self.wish.size) or Grid(*read_size(self.wish.size))
        grid = Grid(*sorted(grid, reverse=self.per_page == 2))
        return generate_plain(grid, self.wish.level, seeded("print", self.seed, number))


@dataclass(frozen=True)
class Ui:
    order: Order
    sizes: Mapping[str, str]
    typed_pages: str = "1"
    pages: int = 1
    """0 while `typed_pages` is no good."""
    has_answers: bool = True
    made: tuple[Printed, ...] = ()

    @property
    def wanted(self) -> int:
        return self.pages * self.order.per_page


class Worksheet(Plain[Ui]):
    actions = (Action,)

    def open(self, rest: str, context: Context) -> Ui:
        """`rest` may be the link of a plain maze, with which the sheet then begins."""
        sizes = {name: name.title() for name in SIZES}
        wish = (last_wish(context) or Wish())._replace(size="medium")
        first = named_maze(f"#{rest}") if rest else None
        if first is None or (plain := outline(first)) is None:
            return Ui(Order(wish, 4, context.seed), sizes)
        wish = wish._replace(size=size_name(plain.columns, plain.rows))
        sizes.setdefault(wish.size, f"{plain.columns} × {plain.rows}")
        return Ui(Order(wish, 1, context.seed, first), sizes)

    def update(self, response: Response[Ui], event: Event) -> None:
        match event:
            case Act(Action() as action, _, fields):
                response.ui = _chosen(response.ui, action, fields, response.context)
                response.do(_NEXT)
            case Opened() | Elapsed():
                ui, number = response.ui, len(response.ui.made) + 1
                if number <= ui.wanted:
                    one_more = printed(ui.order.maze(number), number, response.context.address)
                    response.ui = replace(ui, made=(*ui.made, one_more))
                    response.do(_NEXT)

    def view(self, ui: Ui) -> Markup:
        per_page, is_ready = ui.order.per_page, 0 < ui.wanted <= len(ui.made)
        made = ui.made[: ui.wanted if is_ready else per_page]
        sheets = [*pages([each.puzzle for each in made], per_page, _HEADING)]
        if is_ready and ui.has_answers:
            sheets += pages([each.answer for each in made], per_page, "Answers")
        status = f"Making maze {len(ui.made) + 1:,} of {ui.wanted:,}…"
        if is_ready:
            status = f"{counted(len(sheets), 'page')}, for A4 or Letter."
        elif not ui.pages:
            status = f"The number of pages is a whole number from 1 to {MOST_PAGES}."
        preview = el("div", sheets, class_="maze-sheets")
        return el("div", _form(ui, status, is_ready), preview, class_="maze-print")


def _page_count(typed: str) -> int:
    try:
        return whole_number(typed, "The number of pages", most=MOST_PAGES)
    except BadInput:
        return 0


def _chosen(ui: Ui, action: Action, fields: Mapping[str, str], context: Context) -> Ui:
    match action:
        case Action.SHUFFLE:
            order = ui.order._replace(seed=context.seed, first=None)
        case Action.CHOOSE:
            asked = Wish(fields["size"], fields["level"]), int(fields["per-page"])
            order = ui.order if asked == ui.order[:2] else Order(*asked, ui.order.seed)
            typed, has_answers = fields["pages"], bool(fields.get("answers"))
            ui = replace(ui, typed_pages=typed, pages=_page_count(typed), has_answers=has_answers)
        case _:
            assert_never(action)
    return ui if order == ui.order else replace(ui, order=order, made=())


def _form(ui: Ui, status: str, is_ready: bool) -> Markup:
    (size, level), act = ui.order.wish, Action.CHOOSE
    counts = {count: count for count in _PER_PAGE}
    controls = join(
        choices("Mazes to a page", "per-page", counts, str(ui.order.per_page), act),
        choices("Size", "size", ui.sizes, size, act),
        choices("Difficulty", "level", {name: name.title() for name in LEVELS}, level, act),
        widgets.field("Pages of mazes", "pages", ui.typed_pages, inputmode="numeric", data_act=act),
        widgets.switch("Answers, on pages of their own", "answers", ui.has_answers, act),
        widgets.row(
            button("Print", Common.PRINT, icon=glyphs.PRINT, look="primary", enabled=is_ready),
            button("Shuffle", Action.SHUFFLE, icon=icons.RESTART),
            button("Close", Common.BACK),
        ),
        el("p", status, class_="muted"),
    )
    return el("form", controls, class_="form")


PLAIN = Worksheet()
