"""How a match ended, in words."""

from collections.abc import Iterator, Sequence

from lusoria.core.match import AnyMatch
from lusoria.core.text import counted

_REASON_CHARACTERS = 300


def reason(match: AnyMatch) -> str:
    """Why the game ended as it did, where no bot forfeited."""
    if match.forfeits:
        return ""
    explained = match.arena.explain(match.state, match.moves)
    if not match.is_called_off:
        return explained
    return f"It was called off at the limit of {len(match.moves):,} moves. {explained}".strip()


def ruling(match: AnyMatch, names: Sequence[str]) -> str:
    """For the Record, whose moves show neither a forfeit nor a move limit. `names` are by seat."""
    if not match.forfeits and not match.is_called_off:
        return ""
    causes = _forfeits(match, names) if match.forfeits else [reason(match)]
    text = " ".join((*causes, _winner(match, names)))
    return "".join(each if each.isprintable() else " " for each in text)


def _forfeits(match: AnyMatch, names: Sequence[str]) -> Iterator[str]:
    for seat, name in enumerate(names):
        if not (own := [each for each in match.forfeits if each.seat == seat]):
            continue
        what = f"forfeited at move {own[0].move_number + 1:,}"
        if own[0].move_number < len(match.moves):
            retired = " and was retired" if match.is_retired(seat) else ""
            what = f"forfeited {counted(len(own), 'turn')}{retired}, from move "
            what += f"{own[0].move_number + 1:,}"
        yield f"{name} {what}: {own[0].reason[:_REASON_CHARACTERS].rstrip('.')}."


def _winner(match: AnyMatch, names: Sequence[str]) -> str:
    result = match.result()
    if len(names) == 1:
        return f"{names[0]} {'won' if result.won[0] else 'lost'}."
    *others, last = (name for name, place in zip(names, result.places, strict=True) if place == 1)
    return f"{', '.join(others)} and {last} shared first place." if others else f"{last} won."
