"""A bot as a link or a `.py` file, and back."""

import re

from lusoria import catalog
from lusoria.core.envelope import Envelope, seal
from lusoria.core.errors import BadLink, quote
from lusoria.core.packing import BitReader, BitWriter
from lusoria.core.source import Source
from lusoria.runner.bot_file import BotFile, check_bot_size, read_code
from lusoria.shell.routes import WORKSHOP, is_python
from lusoria.ui.drafts import Draft

DEFAULT_NAME = "mybot"
_LINK_VERSION = 1
_NAME_CHARACTERS = 20
_NUMBERED_NAME_CHARACTERS = 24
_IMPORT_OF_GAME = re.compile(r"^[ \t]*(?:from|import) +lusoria\.games\.(\w+)", re.MULTILINE)


def file_of(draft: Draft) -> BotFile:
    return BotFile(f"{tidy_name(draft.name, _NUMBERED_NAME_CHARACTERS)}.py", draft.text)


def link_of(draft: Draft) -> str:
    out = BitWriter()
    for text in (draft.game, draft.name, draft.text):
        out.text(text)
    return seal(WORKSHOP, _LINK_VERSION, out.finish())


def read(source: Source, selected_game: str) -> Draft | None:
    """The bot in a link or a file. A plain `#bots` holds none."""
    if is_python(source):
        return _from_file(source, selected_game)
    envelope = catalog.find_link(source)
    return _from_link(envelope) if envelope else None


def from_link(text: str) -> Draft:
    envelope = catalog.find_link(Source(text))
    if envelope is None or envelope.kind != WORKSHOP:
        raise BadLink(f"{quote(text.strip())} is not a bot’s link, as Share in the workshop gives.")
    return _from_link(envelope)


def _from_link(envelope: Envelope) -> Draft:
    reader = BitReader(envelope.open(_LINK_VERSION))
    game, name, code = reader.text(), reader.text(), reader.text()
    reader.finish()
    check_bot_size(len(code))
    if game not in catalog.GAMES:
        raise BadLink("This link holds a bot for a game that is not in this release.")
    return Draft(game, tidy_name(name), code.replace("\r\n", "\n").replace("\r", "\n"))


def _from_file(source: Source, selected_game: str) -> Draft:
    code = read_code(source)
    return Draft(game_of(code) or selected_game, tidy_name(source.name), code)


def game_of(code: str) -> str:
    """A file does not say its game, unless it imports from just one."""
    imported = set(_IMPORT_OF_GAME.findall(code)).intersection(catalog.GAMES)
    return imported.pop() if len(imported) == 1 else ""


def tidy_name(name: str, most: int = _NAME_CHARACTERS) -> str:
    """A name that is safe as a file's.

    >>> tidy_name("../My bot (2).py"), tidy_name("")
    ('My_bot_2', 'mybot')
    """
    words = re.findall(r"[\w-]+", name[:200].removesuffix(".py"))
    return "_".join(words).lstrip("-")[:most] or DEFAULT_NAME
