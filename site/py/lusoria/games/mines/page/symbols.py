"""The icons and buttons that play, Train and the analysis board share."""

from enum import StrEnum

from lusoria.ui import icons
from lusoria.ui.actions import Common
from lusoria.ui.markup import Markup
from lusoria.ui.widgets import button

FLAG = icons.drawn("M7 21V3.5l12 5-12 5M4 21h7")
MINE = icons.drawn(
    "M12 7a5 5 0 1 0 0 10a5 5 0 1 0 0-10M12 3.5V7M12 17v3.5M3.5 12H7M17 12h3.5"
    "M6 6l2.4 2.4M18 18l-2.4-2.4M18 6l-2.4 2.4M6 18l2.4-2.4"
)
COVERED = icons.drawn("M4.5 4.5h15v15h-15zM8 16V8h8")
TRAIN = icons.drawn("M2.5 9.5 12 5l9.5 4.5L12 14zM6.5 11.5V17c3 2.3 8 2.3 11 0v-5.5")
_BACK = icons.drawn("M19 12H5M11 6l-6 6 6 6")
BACK_BUTTON = button("Back", Common.BACK, icon=_BACK, look="once")


def flag_switch(act: StrEnum, is_on: bool) -> Markup:
    switch = button("Flag", act, icon=FLAG, pressed=is_on, key="M")
    return Markup(switch.replace("<button", "<button data-flag-mode", 1))
