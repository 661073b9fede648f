"""Line icons on a 24 x 24 grid. A game draws its own with `drawn`."""

from lusoria.ui.markup import Markup


def drawn(path: str) -> Markup:
    """An icon stroked along one SVG path, in the colour of the text around it."""
    return Markup(
        f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{path}"/></svg>'
    )


RING = "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18"
_LENS = "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13M15.3 15.3 20 20M8 10.5h5"

WHEEL = drawn(RING + "v18M3 12h18M5.6 5.6l12.8 12.8M18.4 5.6 5.6 18.4")
HELP = drawn(RING + "M9.4 9.6a2.7 2.7 0 1 1 4 2.3c-.9.5-1.4 1-1.4 1.9M12 16.8v.2")
UNDO = drawn("M9 5 4 10l5 5M4 10h10.5a4.5 4.5 0 0 1 0 9H11")
REDO = drawn("m15 5 5 5-5 5M20 10H9.5a4.5 4.5 0 0 0 0 9H13")
FIRST = drawn("M6 6v12M18 6l-7 6 7 6")
LAST = drawn("M18 6v12M6 6l7 6-7 6")
PLAY = drawn("M8 5v14l11-7z")
PAUSE = drawn("M9 5v14M15 5v14")
REPLAY = drawn("M4 4v5h5M4.6 9A8 8 0 1 1 4.3 14M10.5 9v6l5-3z")
MENU = drawn("M4 7h16M4 12h16M4 17h16")
LIST = drawn("M9 6.5h11M9 12h11M9 17.5h11M4 6.5h1M4 12h1M4 17.5h1")
PREVIOUS = drawn("m14.5 6-6 6 6 6")
NEXT = drawn("m9.5 6 6 6-6 6")
STOP = drawn("M6 6h12v12H6z")
NEW = drawn("M12 5v14M5 12h14")
RESTART = drawn("M4 4v5h5M4.6 9A8 8 0 1 1 4.3 14")
SHARE = drawn("M12 15V4M8 7.5 12 4l4 3.5M5 12v8h14v-8")
OPEN = drawn("M3 19V5h6l2 2.5h8V11M3 19l3-8h16l-3 8z")
DOWNLOAD = drawn("M12 4v11M8 11.5l4 3.5 4-3.5M5 20h14")
COPY = drawn("M9 9h11v11H9zM5 15H4V4h11v1")
CLOSE = drawn("M6 6l12 12M18 6 6 18")
CHECK = drawn("m5 12.5 4.5 4.5L19 7.5")
SETTINGS = drawn("M4 7h9M17 7h3M15 4.5v5M4 17h3M11 17h9M9 14.5v5")
HINT = drawn("M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8zM10 20.5h4")
EYE = drawn("M2 12c5-8.5 15-8.5 20 0c-5 8.5-15 8.5-20 0M12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5")
FRIENDS = drawn(
    "M9 5a3.2 3.2 0 1 0 .01 0M2.5 20c0-8 13-8 13 0M15.5 5.3a3.2 3.2 0 0 1 0 5.8"
    "M18 14.6c2.2.9 3.5 2.7 3.5 5.4"
)
CHART = drawn("M5 20v-8M12 20V4M19 20V9")
CLOCK = drawn(RING + "M12 7.5V12l3 2")
CALENDAR = drawn("M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4")
CODE = drawn("m8 7-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14")
PENCIL = drawn("M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5")
ZOOM_IN = drawn(_LENS + "M10.5 8v5")
ZOOM_OUT = drawn(_LENS)
FIT = drawn("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5")
