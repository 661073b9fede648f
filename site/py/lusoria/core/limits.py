"""The largest inputs we accept. Readers check them before they allocate."""

from lusoria.core.errors import OverLimit

MEGABYTE = 1024 * 1024
LINK_CHARACTERS = 2 * MEGABYTE
FILE_BYTES = 16 * MEGABYTE
RECORD_MOVES = 500_000


def check_link_length(characters: int) -> None:
    if characters > LINK_CHARACTERS:
        raise OverLimit("This link is longer than the limit of 2 MB.")


def check_file_size(size: int) -> None:
    if size > FILE_BYTES:
        raise OverLimit("This file is larger than the limit of 16 MB.")


def check_move_count(count: int) -> None:
    if count > RECORD_MOVES:
        raise OverLimit(f"A game cannot hold more than the limit of {RECORD_MOVES:,} moves.")
