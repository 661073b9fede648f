"""The action log: written from a Record, and read back into one."""

import re
from collections.abc import Iterator, Sequence

from lusoria.core.errors import BadInput, quote
from lusoria.core.limits import RECORD_MOVES, check_move_count
from lusoria.core.record import Record
from lusoria.core.source import Source
from lusoria.core.toolkit import Options
from lusoria.games.resk import rules
from lusoria.games.resk.game import GAME
from lusoria.games.resk.options import options_of, players, with_options
from lusoria.games.resk.orders import COMMIT, Move, Order, read_order, spell
from lusoria.games.resk.state import COLOURS, OPENING_POOL, SEATS, Setup, State

_SEATS = {colour: seat for seat, colour in enumerate(COLOURS)}
_ENTRY = re.compile(r"\s*(?:RED|BLUE|GREEN|YELLOW)\s+[a-z]+\b")
_HEADING = re.compile(
    r"\s*# Resk action log; failed attacks are (costly|free)\b"
    r"(?:; map ([^\s;]+); rounds ([^\s;]+))?(?:; players (\S+))?"
)
_MOST_FILLER = RECORD_MOVES + 5_000
"""Room for every `end`, and for a blank line after each entry."""

_Action = tuple[int, int, Order]
"""The entry's number, the seat and the order."""


def lines(state: State, move: Move) -> list[str]:
    """What `move`, played in `state`, adds to the log."""
    colour = COLOURS[move.seat]
    entries = [f"{colour} {spell(order)}" for order in move.orders]
    return [*entries, f"{colour} end"] if rules.ends_turn(state, move) else entries


def whole_log(setup: Setup, moves: Sequence[Move]) -> Iterator[str]:
    state = rules.start(setup)
    for move in moves:
        yield from lines(state, move)
        state = rules.play(state, move)


def as_text(setup: Setup, moves: Sequence[Move]) -> str:
    """One entry a line, under a heading with the rules that held."""
    held = options_of(setup)
    heading = f"# Resk action log; failed attacks are {held['failed-attacks']}"
    if not setup.is_full_game:
        heading += f"; map {held['size']}; rounds {held['rounds']}"
    if 1 < len(setup.order) < len(SEATS):
        heading += f"; players {len(setup.order)}"
    return "\n".join((heading, *whole_log(setup, moves), ""))


def by_turn(setup: Setup, moves: Sequence[Move]) -> tuple[Move, ...]:
    """The same orders as one move for each turn, which is far quicker to replay."""
    actions = [(0, seat, order) for seat, orders in moves for order in orders]
    return tuple(_turns(rules.start(setup), actions, "Entry"))


def is_log(source: Source) -> bool:
    """As a JSON list, or one entry a line."""
    if states_rules(source) or _ENTRY.match(source.text):
        return True
    listed = source.json if source.text.lstrip().startswith("[") else None
    return isinstance(listed, list) and (
        not listed or any(isinstance(entry, str) and _ENTRY.match(entry) for entry in listed[:4])
    )


def read(source: Source, options: Options) -> Record[Setup, Move]:
    heading, place, entries = _HEADING.match(source.text), "Entry", source.json
    if not isinstance(entries, list):
        place, entries = "Line", source.text.split("\n", RECORD_MOVES + _MOST_FILLER)
    actions, closes_first_turn = _actions(entries, place)
    order = _turn_order(actions)
    # The original logs `end` only after the last seat, so an earlier one marks our own log.
    setup = Setup(order, free_attacks=not (closes_first_turn and len(order) > 1))
    if heading:
        stated = zip(("failed-attacks", "size", "rounds", "players"), heading.groups(), strict=True)
        options = {**{name: value for name, value in stated if value}, **options}
    setup = with_options(setup._replace(order=order[: players(options)]), options)
    return Record(GAME.name, setup, tuple(_turns(rules.start(setup), actions, place)))


def states_rules(source: Source) -> bool:
    return bool(_HEADING.match(source.text))


def _actions(entries: Sequence[object], place: str) -> tuple[list[_Action], bool]:
    """The orders in `entries`, and whether the seat that opened has the first `end`."""
    if len(entries) > RECORD_MOVES:
        check_move_count(len(entries) - _MOST_FILLER)
        check_move_count(sum(map(_is_action, entries)))
    actions: list[_Action] = []
    ends: list[int] = []
    known: dict[str, tuple[int, Order | None]] = {}
    for number, entry in enumerate(entries, 1):
        try:
            if not isinstance(entry, str):
                raise BadInput(f"{quote(entry)} is not text.")
            if entry not in known:
                if entry.lstrip()[:1] in ("", "#"):
                    continue
                known[entry] = _read_entry(entry)
        except BadInput as error:
            raise BadInput(f"{place} {number:,} of this Resk log: {error}") from None
        seat, order = known[entry]
        if order is None:
            ends.append(seat)
        else:
            actions.append((number, seat, order))
    return actions, bool(actions and ends) and ends[0] == actions[0][1]


def _is_action(entry: object) -> bool:
    return isinstance(entry, str) and entry[-1:].isdigit()


def _read_entry(entry: str) -> tuple[int, Order | None]:
    colour, *rest = entry.split(maxsplit=1)
    if colour not in _SEATS:
        raise BadInput(f"{quote(entry)} does not start with {', '.join(COLOURS)}.")
    words = "".join(rest).strip()
    return _SEATS[colour], None if words == "end" else read_order(words)


def _turn_order(actions: Sequence[_Action]) -> tuple[int, ...]:
    """The seats as they opened. Once one goes on after its opening, there are no others."""
    committed: dict[int, int] = {}
    for _, seat, (verb, _, _, amount) in actions:
        if committed.get(seat, 0) >= OPENING_POOL and seat == next(iter(committed)):
            return tuple(committed)
        committed[seat] = committed.get(seat, 0) + amount * (verb == COMMIT)
    return (*committed, *(seat for seat in SEATS if seat not in committed))


def _turns(state: State, actions: Sequence[_Action], place: str) -> Iterator[Move]:
    first, pool = 0, state.pool
    for after, (_, seat, (verb, _, _, amount)) in enumerate(actions, 1):
        if verb == COMMIT:
            pool -= amount
        if pool > 0 and after < len(actions) and actions[after][1] == seat:
            continue
        move = Move(seat, tuple([order for _, _, order in actions[first:after]]))
        try:
            state = rules.play(state, move)
        except rules.Refusal as refusal:
            number, _, order = actions[first + refusal.index]
            raise BadInput(
                f"{place} {number:,} of this Resk log, “{COLOURS[seat]} {spell(order)}”, "
                f"breaks the rules: {refusal}"
            ) from None
        yield move
        first, pool = after, state.pool
