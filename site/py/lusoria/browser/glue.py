"""Every call that Python makes into JavaScript. Those the other way are in `messages.py`.

`Glue` is `window.lusoria`, and each of its parts is the module of that name in `site/js`.
A `Json` is text, since Pyodide hands that over far quicker than a list.
"""

# ruff: noqa: N802, N815

import json
from collections.abc import Awaitable, Callable
from typing import Any, Literal, Protocol, TypeAlias, cast, overload

from pyscript import window

from lusoria.core.errors import LusoriaError

Json: TypeAlias = str
JsBytes: TypeAlias = object
"""What `to_js` makes of bytes."""


class Address(Protocol):
    """A place is a fragment, a space, and the key of what the player has stored of it, if any."""

    def changed(self) -> None:
        """`Save` follows soon, and its answer goes in the address bar."""

    def push(self, place: str) -> None:
        """Leave `place` behind for Back, and begin a new entry."""

    def retreat(self) -> None:
        """The address was refused, so step back from it."""

    def park(self, place: str) -> None:
        """The address cannot be shown. It stays until the screen moves on from `place`."""

    def arrival(self) -> list[str]:
        """The message "address" for where the page now is."""


class Dom(Protocol):
    def paint(self, changes: JsBytes) -> None:
        """JSON: [[id, markup]] of regions, a whole board or null, [[number, markup]] of parts."""

    def morph(self, element_id: str, markup: str) -> None: ...

    def setDialog(self, markup: str) -> None:
        """No markup closes it."""

    def setStanding(self, standing: Json) -> None:
        """[status, layout, keys] of the screen."""

    def focus(self, selector: str) -> None: ...

    def showBoard(self) -> None:
        """On a phone, close the sheet of cards."""


class Inbox(Protocol):
    def hold(self) -> None:
        """Messages wait until `release`."""

    def release(self) -> None: ...


class Jobs(Protocol):
    def start(self, packages: Json, pickled: JsBytes) -> int:
        """Gives the number that each `JobNews` of this job will have."""

    def drop(self, number: int) -> None: ...


class Notices(Protocol):
    def refuse(self, reason: str) -> None: ...

    def clearRefusal(self) -> None: ...

    def say(self, text: str, shown: bool) -> None: ...


class Screens(Protocol):
    def show(self, name: str, title: str, bar: str, screen: str) -> None: ...

    def showFront(self) -> None: ...


class Picture(Protocol):
    """The picture in the Share dialog, as a PNG."""

    canCopy: bool
    canSend: bool

    def copy(self) -> None: ...

    def save(self, filename: str) -> None: ...

    def send(self, filename: str, link: str) -> None: ...


class Sharing(Protocol):
    hasSheet: bool
    picture: Picture

    def copy(self, text: str) -> None: ...

    def send(self, link: str) -> Awaitable[bool]: ...

    def passOn(self, link: str, by_sheet: bool) -> Awaitable[bool]: ...

    def download(self, filename: str, content: str | JsBytes) -> None: ...


class LocalStorage(Protocol):
    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str | None) -> bool:
        """False if the text will last only as long as the tab."""

    def isBehind(self) -> bool:
        """Whether any text still does."""

    def names(self, prefix: str) -> Json: ...

    def unfinished(self, prefix: str, most: int) -> Json:
        """The keys of saved games whose "finished" is false, latest "time" first."""

    def persist(self) -> Literal["", "erases"]:
        """Asks the browser, once, to keep our data. Says if it erases in spite of that."""


class ThumbnailScript(Protocol):
    def watch(self) -> None:
        """Sends the act "picture" for each `data-picture` that comes near the screen."""

    def show(self, key: str, svg: str) -> None: ...

    def clear(self) -> None: ...


class Bytes(Protocol):
    def to_bytes(self) -> bytes: ...


class ScreenshotScript(Protocol):
    def open(self, file: JsBytes) -> Awaitable[Json]:
        """[its address, its width, its height], before it is decoded. A damaged one is 0 wide."""

    def pixels(self, width: int, height: int) -> Bytes:
        """Of the picture last opened, at that size."""


class Workbench(Protocol):
    """The code editor."""

    def show(self, details: Json) -> None:
        """[code, members of `seen`] of another bot."""

    def change(self, code: str) -> None:
        """The same bot's code, with the caret put where it differs."""

    def mark(self, details: Json) -> None:
        """[[line, reason]] of faults, and the lines that printed."""

    def goTo(self, line: int) -> None: ...

    def close(self) -> None: ...


class Runner(Protocol):
    """The sandboxes of the referee and of the bots."""

    def run(self, order: JsBytes) -> None:
        """Its progress comes as `JobNews`."""

    def ask(self, message: JsBytes, seconds: float, is_first: bool) -> Awaitable[str]:
        """A new `Lodger` takes a first message. Failing: "late", "died", "garbled", "left"."""

    def stop(self) -> None: ...

    def close(self) -> None: ...


class ClassFiles(Protocol):
    """Sends the act "files", with [their size, their paths], for any that are given to the page."""

    def content(self, number: int) -> Bytes: ...

    def chooseFolder(self) -> None: ...

    def close(self) -> None: ...


class WorkshopScript(Protocol):
    def openEditor(self, editor_id: str) -> Workbench: ...

    def openRunner(self, packages: Json) -> Runner: ...

    def watchFiles(self) -> ClassFiles: ...


class Glue(Protocol):
    address: Address
    dom: Dom
    inbox: Inbox
    jobs: Jobs
    notices: Notices
    screens: Screens
    sharing: Sharing
    storage: LocalStorage

    def connect(self, receive: Callable[[Json, Any], str | None]) -> None:
        """`receive` takes each message, and the bytes that come with some."""

    def cue(self, name: str) -> None: ...

    def applySettings(self) -> None:
        """What is stored of them has changed."""

    def surroundings(self) -> Json:
        """[today's date, whether the screen is upright, the site's address]."""

    def install(self, packages: Json) -> Awaitable[str | None]:
        """Gives why it failed, if it did."""

    @overload
    def importScript(self, name: Literal["thumbnails"]) -> Awaitable[ThumbnailScript]: ...
    @overload
    def importScript(self, name: Literal["screenshot"]) -> Awaitable[ScreenshotScript]: ...
    @overload
    def importScript(self, name: Literal["workshop"]) -> Awaitable[WorkshopScript]: ...


class _Namespace:
    """Looks each name up once, since that costs about as much as the call which follows."""

    def __init__(self, js: object) -> None:
        self._js = js

    def __getattr__(self, name: str) -> object:
        found = getattr(self._js, name)
        is_part = getattr(found, "typeof", "") == "object"
        setattr(self, name, _Namespace(found) if is_part else found)
        return getattr(self, name)


glue = cast("Glue", _Namespace(window.lusoria))
dom = glue.dom
notices = glue.notices


class Unfetched(LusoriaError):
    """Part of the site could not be downloaded. Whatever asked for it may be good."""


async def load(*packages: str) -> None:
    """Fetch packages of Python, by the names that the build gives them, and mount them."""
    if failure := await glue.install(json.dumps(packages)):
        raise Unfetched(failure)
