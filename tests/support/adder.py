"""The smallest game, for testing what all games share: moves are digits, and they add up."""

from lusoria.core.errors import IllegalMove
from lusoria.core.game import Game
from lusoria.core.record import Record


class Adder(Game):
    name = "adder"

    def __init__(self):
        self.plays = 0

    def start(self, setup):
        return setup

    def to_move(self, state):
        return 0

    def play(self, state, move):
        self.plays += 1
        if not 0 <= move <= 9:
            raise IllegalMove(f"{move} is no digit.")
        return state + move

    def status(self, state):
        return "playing" if state else "new"

    def summary(self, state):
        return f"Total {state}"

    def position(self, state):
        return Record(self.name, state)

    def restart(self, setup, state):
        return Record(self.name, setup)

    def pack(self, setup, moves):
        return bytes((setup, *moves))

    def unpack(self, version, data):
        return data[0], tuple(data[1:])
