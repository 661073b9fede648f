"""What a batch's games add up to."""

from lusoria.core.scores import Tally, interval
from lusoria.runner.batch import Batch
from lusoria.runner.referee import Played


class Standings:
    """One tally for each of the batch's players, in their order."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.matches = self.moves = 0
        seats = len(batch.seats)
        self.tallies = [Tally(name, [0] * seats, [0] * seats) for name in batch.names]

    @property
    def games(self) -> int:
        return -(-self.matches // self.batch.matches_a_game)

    def add(self, played: Played) -> None:
        result = played.result
        self.matches += 1
        self.moves += result.moves
        for seat, player in enumerate(played.seating):
            tally = self.tallies[player]
            tally.games += 1
            tally.wins_by_seat[seat] += result.won[seat]
            tally.places[min(result.places[seat], len(tally.places)) - 1] += 1
            tally.points += result.points[seat]
            tally.moves += result.moves
            tally.winning_moves += result.moves * result.won[seat]
            tally.draws += played.outcome(player) == "drawn"
            tally.outright_wins += played.outcome(player) == "won"
            tally.called_off += played.is_called_off
        for note in played.notes:
            self.tallies[played.seating[note.seat]].forfeits += note.is_forfeit

    def ranked(self) -> list[Tally]:
        return sorted(self.tallies, key=lambda tally: tally.merit, reverse=True)

    def ranks(self) -> list[int]:
        """For each of `ranked`, from 1. Equal bots share a rank."""
        merits = [tally.merit for tally in self.ranked()]
        return [merits.index(merit) + 1 for merit in merits]

    def wins_by_seat(self) -> list[int]:
        return [
            sum(wins) for wins in zip(*(each.wins_by_seat for each in self.tallies), strict=True)
        ]

    def columns(self) -> dict[str, list[str]]:
        """The standings as a table, best bot first. Columns that would say nothing are left out."""
        ranked = self.ranked()
        columns = {
            "Bot": [tally.name for tally in ranked],
            "Games": [f"{tally.games:,}" for tally in ranked],
            "Wins": [f"{tally.wins:,}" for tally in ranked],
            "Draws": [f"{tally.draws:,}" for tally in ranked],
            "Win rate": [tally.rate_text() for tally in ranked],
            "95% interval": [tally.interval_text() for tally in ranked],
        }
        if any(tally.points for tally in ranked):
            columns["Points"] = [f"{tally.points:,}" for tally in ranked]
        if len(self.batch.seats) == 1:
            del columns["Draws"]
            columns["Moves"] = [f"{tally.moves:,}" for tally in ranked]
        if any(tally.forfeits for tally in ranked):
            columns["Forfeits"] = [f"{tally.forfeits:,}" for tally in ranked]
        if any(tally.called_off for tally in ranked):
            columns["Called off"] = [f"{tally.called_off:,}" for tally in ranked]
        return columns

    @property
    def footnote(self) -> str:
        is_overlap = any(tally.wins > tally.outright_wins for tally in self.tallies)
        return "A shared first place counts both as a win and as a draw." if is_overlap else ""

    def seat_columns(self) -> dict[str, list[str]]:
        """Each bot's places, and its wins from each seat."""
        ranked = self.ranked()
        columns = {"Bot": [tally.name for tally in ranked]}
        seats = self.batch.seats
        for place in range(len(seats)):
            columns[f"Place {place + 1}"] = [f"{tally.places[place]:,}" for tally in ranked]
        for seat, name in enumerate(seats):
            columns[f"Wins as {name}"] = [f"{tally.wins_by_seat[seat]:,}" for tally in ranked]
        return columns

    def facts(self) -> dict[str, object]:
        return {
            "game": self.batch.game,
            "games": self.games,
            "wins": [tally.wins for tally in self.tallies[: len(self.batch.entrants)]],
            "draws": [tally.draws for tally in self.tallies[: len(self.batch.entrants)]],
            "moves": self.moves,
            "seed": self.batch.seed,
            "seats": self.batch.seats,
            "wins_by_seat": self.wins_by_seat(),
            "bots": [
                {
                    **vars(tally),
                    "wins": tally.wins,
                    "interval": [round(end, 5) for end in interval(tally.wins, tally.games)],
                }
                for tally in self.tallies
            ],
        }
