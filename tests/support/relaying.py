"""A run in the page, with this process standing in for all the sandboxes."""

import pickle
from collections import deque

from lusoria.runner.guest import Guest
from lusoria.runner.relay import Relay

DEATH = "The sandbox dies here."
"""A bot that prints this ends its sandbox."""


class Sandboxes:
    """`files` is the bot that moved into each line, and `calls` each later message."""

    def __init__(self, grown_bytes=0):
        self.waiting, self.guests, self.files, self.calls = deque(), {}, {}, []
        self.most_open, self.grown_bytes = 0, grown_bytes

    def send(self, line, message, seconds):
        self.waiting.append((line, message))

    def close(self, line):
        self.guests.pop(line, None)
        self.waiting = deque(each for each in self.waiting if each[0] != line)

    def serve(self, line, message):
        if line in self.guests:
            self.calls.append((line, pickle.loads(message)))
            return self.guests[line].serve(message)
        self.files[line] = pickle.loads(message)[0]
        self.guests[line] = Guest(alarm=lambda seconds: None)
        self.most_open = max(self.most_open, len(self.guests))
        return ""


def relayed(order, sandboxes=None):
    """The whole run's `Progress`, with its games in order."""
    sandboxes = sandboxes or Sandboxes()
    relay = Relay(order, sandboxes, cores=2)
    while not relay.is_over:
        line, message = sandboxes.waiting.popleft()
        answer = sandboxes.serve(line, message)
        if DEATH in answer:
            relay.lose(line, "died")
        else:
            assert relay.answered(line, answer, sandboxes.grown_bytes)
    progress = pickle.loads(relay.progress())
    return progress._replace(played=sorted(progress.played, key=lambda at: (at[1].number, at[0])))
