"""The errors we raise on purpose. Each message is one plain sentence, fit to show to a player."""


class LusoriaError(ValueError):
    """Any refusal: the input or the move is at fault, not the program."""


class BadInput(LusoriaError):
    """Text, bytes or an option that cannot be read."""


class BadLink(BadInput):
    """A link that is cut, altered or from a newer release."""


class NewerLink(BadLink):
    """A link from a newer release. It is good, so the page leaves it in the address."""


class Unrecognised(BadInput):
    """Input in no format that we know."""


class OverLimit(BadInput):
    """Input past one of the limits in `lusoria.core.limits`."""


class IllegalMove(LusoriaError):
    """A well-formed move that the rules forbid here."""


def quote(value: object, most: int = 40) -> str:
    """Show a stranger's value in a message, on one line and cut to length.

    >>> quote("a" * 50, most=6)
    "'aaaaa…"
    """
    try:
        shown = repr(value[: most + 1] if isinstance(value, str | bytes) else value)
    except (ValueError, RecursionError):
        return f"a huge {type(value).__name__}"
    return shown if len(shown) <= most else shown[:most] + "…"
