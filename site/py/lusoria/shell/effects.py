"""Carries out what a session gives, through a port that the browser and the tests each have."""

from collections.abc import Callable, Iterable
from typing import Protocol

from lusoria.shell.session import Began, Outgoing, Place, Refuse
from lusoria.ui.effects import (
    After,
    Ask,
    Back,
    Cancel,
    Copy,
    Cue,
    Delete,
    Download,
    Focus,
    Go,
    Say,
    Send,
    Store,
)


class Port(Protocol):
    """The world outside one screen. Its keys are those of that screen's game."""

    def start_job(self, name: str, job: Callable[[], object]) -> None: ...
    def start_timer(self, name: str, seconds: float) -> None: ...
    def cancel(self, name: str) -> None: ...
    def store(self, key: str, text: str | None) -> bool: ...
    def delete(self, key: str, what: str) -> None: ...
    def say(self, text: str, shown: bool) -> None: ...
    def refuse(self, reason: str) -> None: ...
    def cue(self, name: str) -> None: ...
    def focus(self, selector: str) -> None: ...
    def copy(self, text: str) -> None: ...
    def pass_on(self, name: str, link: str, by_sheet: bool) -> None: ...
    def download(self, filename: str, content: str | bytes) -> None: ...
    def begin_game(self, left: Place | None) -> None: ...
    def leave(self, way: Go | Back) -> None: ...


def carry_out(effects: Iterable[Outgoing], port: Port) -> None:
    """Leaving comes last, so that the screen has done all else."""
    way: Go | Back | None = None
    for effect in effects:
        match effect:
            case Ask(name, job):
                port.start_job(name, job)
            case After(name, seconds):
                port.start_timer(name, seconds)
            case Cancel(name):
                port.cancel(name)
            case Store(key, text):
                port.store(key, text)
            case Delete(key, what):
                port.delete(key, what)
            case Say(text, shown):
                port.say(text, shown)
            case Refuse(reason):
                port.refuse(reason)
            case Cue(name):
                port.cue(name)
            case Focus(selector):
                port.focus(selector)
            case Copy(text):
                port.copy(text)
            case Send(name, link, by_sheet):
                port.pass_on(name, link, by_sheet)
            case Download(filename, content):
                port.download(filename, content)
            case Began(left):
                port.begin_game(left)
            case Go() | Back():
                way = effect
            case _:
                raise TypeError(f"This kind of screen cannot do {type(effect).__name__}.")
    if way is not None:
        port.leave(way)
