"""A tournament as the text of a draft: its results and its games' links, and no bot's code."""

import json
from collections.abc import Iterable

from lusoria.core.arena import Result
from lusoria.core.errors import BadInput
from lusoria.core.text import stored_json
from lusoria.runner.batch import Batch, Entrant
from lusoria.runner.bot_file import BotFile
from lusoria.runner.referee import Note, Played
from lusoria.runner.results import Tournament
from lusoria.runner.roster import Skipped

MOST_CHARACTERS = 1_000_000
"""A fifth of what a browser keeps for the whole site."""
_VERSION = 1
_DAMAGED = "That tournament cannot be read: it is damaged, or from a newer release."


def text_of(tournament: Tournament, games: Iterable[Played]) -> str:
    batch = tournament.batch
    whole = {
        "version": _VERSION,
        "bots": [[each.name, bool(each.file)] for each in batch.players],
        "options": dict(batch.options),
        "seed": batch.seed,
        "seconds": float(batch.seconds),
        "planned": tournament.planned,
        "skipped": tournament.skipped,
        "games": [
            [
                *(each.number, each.seating, *each.result),
                [(note.seat, note.move, note.line, note.text) for note in each.notes],
                *(each.is_called_off, each.reason, each.ruling, each.link),
            ]
            for each in games
        ],
    }
    return json.dumps(whole, separators=(",", ":"))


def read(game: str, text: str) -> Tournament:
    """Raises `BadInput`. A backup can bring any text at all."""
    match stored_json(text):
        case {
            "version": version,
            "bots": list(bots),
            "options": dict(options),
            "seed": int(seed),
            "seconds": float(seconds),
            "planned": int(planned),
            "skipped": list(skipped),
            "games": list(games),
        } if version == _VERSION:
            try:
                file = BotFile("", "")
                entrants = [Entrant(str(name), file if is_file else None) for name, is_file in bots]
                chosen = {name: str(value) for name, value in options.items()}
                left_out = [Skipped(str(bot), str(reason)) for bot, reason in skipped]
                tournament = Tournament(
                    Batch(game, entrants, chosen, seed, seconds), left_out, planned
                )
                for each in games:
                    tournament.add(_played(game, each))
            except (TypeError, ValueError, LookupError):
                raise BadInput(_DAMAGED) from None
            return tournament
    raise BadInput(_DAMAGED)


def _played(game: str, row: object) -> Played:
    match row:
        case [
            int(number), list(seating), list(won), list(places), list(points), int(moves),
            list(forfeits), bool(is_called_off), str(reason), str(ruling), str(link),
        ] if link.startswith(f"#{game}/"):  # fmt: skip
            by_seat = zip(seating, map(bool, won), map(int, places), map(int, points), strict=True)
            players, wins, ranks, scores = zip(*by_seat, strict=True)
            result = Result(wins, ranks, scores, moves)
            notes = tuple(
                Note(seat, move, line, str(text), True) for seat, move, line, text in forfeits
            )
            return Played(number, players, result, notes, is_called_off, reason, ruling, link)
    raise BadInput(_DAMAGED)
