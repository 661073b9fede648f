"""A run of the workshop, with this process standing in for both sandboxes."""

import pickle
from collections import deque

from lusoria.runner.guest import Guest
from lusoria.runner.relay import Relay

DEATH = "The sandbox dies here."
"""A bot that prints this ends its sandbox."""


def relayed(order, sent=None):
    """The whole run's `Progress`. `sent` collects the messages to the bot."""
    waiting = deque()
    relay = Relay(order, lambda message, seconds: waiting.append(message))
    guest = Guest(alarm=lambda seconds: None)
    while not relay.is_over:
        message = waiting.popleft()
        if sent is not None:
            sent.append(message)
        answer = guest.serve(message)
        if DEATH in answer:
            guest = Guest(alarm=lambda seconds: None)
            waiting.clear()
            relay.lose_bot("died")
        else:
            assert relay.answered(answer)
    return pickle.loads(relay.progress())
