"""A Record as a link or a replay file, and back."""

from typing import Any

from lusoria.core.envelope import Envelope, seal
from lusoria.core.game import Game
from lusoria.core.limits import check_move_count
from lusoria.core.packing import BitReader, BitWriter, malformed
from lusoria.core.record import Move, Party, Record, Setup
from lusoria.core.seated import IDENTITIES, SeatedGame, tidy_name

REPLAY_HEADING = "Lusoria replay"
REPLAY_SUFFIX = ".lusoria"
RULING_CHARACTERS = 2000
MATCH_VERSION = 4
"""The format of a match by link: the usual one, with a `Party`."""
_MOST_PLAYED = 10**6
_REPLAY_COLUMNS = 100
_DOCUMENT_VERSION = 1


def to_link(game: Game[Setup, Any, Move], record: Record[Setup, Move], screen: str = "") -> str:
    """The fragment, with its `#`, that opens `record` on its game's page, or else on `screen`."""
    head = BitWriter()
    head.number(record.undone * 2 + bool(record.notes))
    head.number(record.identity)
    head.text(record.ruling)
    if record.notes:
        head.blob(record.notes)
    if record.party:
        _write_party(head, record.party)
    data = head.finish() + game.pack(record.setup, record.moves)
    return seal(screen or game.name, MATCH_VERSION if record.party else game.version, data)


def from_link(game: Game[Setup, Any, Move], envelope: Envelope) -> Record[Setup, Move]:
    """The Record in a fragment that `envelope.find` found. Its moves are not yet replayed."""
    data = envelope.open(MATCH_VERSION if isinstance(game, SeatedGame) else game.version)
    if envelope.version < 1:
        raise malformed("there is no format 0")
    head = BitReader(data)
    undone, has_notes = divmod(head.number(), 2)
    identity = head.number() if envelope.version > 1 else 0
    ruling = head.text() if envelope.version > 2 else ""
    if len(ruling) > RULING_CHARACTERS or not ruling.isprintable():
        raise malformed("its ruling is unprintable or too long")
    notes = head.blob() if has_notes else b""
    party = _read_party(head) if envelope.version == MATCH_VERSION else None
    setup, moves = game.unpack(envelope.version, data[len(data) - head.bits_left // 8 :])
    check_move_count(len(moves))
    if undone > len(moves):
        raise malformed("more moves are undone than were made")
    if party and isinstance(game, SeatedGame):
        is_seated = len(game.people(setup)) == len(party.names) > 1
        if ruling or not (is_seated and 0 < identity <= IDENTITIES):
            raise malformed("its players do not fit its seats")
    return Record(game.name, setup, moves, undone, notes, identity, ruling, party)


def _write_party(out: BitWriter, party: Party) -> None:
    out.number(party.played)
    out.number(len(party.names))
    for name, wins in zip(party.names, party.wins, strict=True):
        out.text(name)
        out.number(wins)


def _read_party(source: BitReader) -> Party:
    played = source.number()
    people = [(tidy_name(source.text()), source.number()) for _ in range(source.number())]
    party = Party(tuple(name for name, _ in people), tuple(wins for _, wins in people), played)
    if not sum(party.wins) <= played <= _MOST_PLAYED:
        raise malformed("its score cannot arise")
    return party


def to_document_link(screen: str, text: str) -> str:
    """The fragment that opens `text` in the editor of that name.

    >>> to_document_link("draw", "")
    '#draw'
    """
    data = text.encode(errors="replace")
    return seal(screen, _DOCUMENT_VERSION, data) if text else f"#{screen}"


def from_document_link(envelope: Envelope) -> str:
    return envelope.open(_DOCUMENT_VERSION).decode(errors="replace")


def to_replay_file(game: Game[Setup, Any, Move], record: Record[Setup, Move]) -> str:
    """A heading and the link, folded. As a file it may pass the limit on a link's length."""
    return fold(to_link(game, record))


def fold(link: str) -> str:
    """The replay file of a link."""
    lines = (link[at : at + _REPLAY_COLUMNS] for at in range(0, len(link), _REPLAY_COLUMNS))
    return "\n".join((REPLAY_HEADING, *lines, ""))
