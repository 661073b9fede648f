"""The maze's own icons."""

from lusoria.ui.icons import RING, drawn

COLLECT = drawn(
    "M9 3h6M10 3v4c-5 3-4 9 1 12l-1.5 2h5L13 19c5-3 6-9 1-12V3"
    "M10 5C4 4 4 10 7.3 10M14 5c6-1 6 5 2.7 5"
)
EXIT = drawn("M5 21V10a7 7 0 0 1 14 0v11zM12 17V9M9 12l3-3 3 3")
TAG = drawn("M3 7h13l5 5-5 5H3zM15 12h.1")
SEARCH = drawn("M4 12h5V5h11M9 12v7h6v-6h5M17 10l3 3-3 3")
PRINT = drawn("M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z")
CLEAR = drawn("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5")
TOOLS = {
    "dig": drawn("M4 20v-8h6V4h10v6h-4v8h-6v2"),
    "door": drawn("M3 12h5M16 12h5M8 8v8M16 8v8M12 5v3M12 11v2M12 16v3"),
    "portal": drawn("M12 3l9 9-9 9-9-9zM12 9l3 3-3 3-3-3z"),
    "reward": drawn(RING + "M10 9.5 12.5 8v8"),
    "start": drawn(RING + "M12 10a2 2 0 1 0 0 4a2 2 0 1 0 0-4"),
    "collect": COLLECT,
    "exit": EXIT,
    "erase": drawn("M9 20 3.5 14.5 14 4l7 7-9 9zM8.5 9.5l7 7M12 20h8"),
    "pan": drawn("M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3"),
}
