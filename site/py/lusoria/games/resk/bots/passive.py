"""Takes a corner and stays there: the mark that any bot should beat."""

from lusoria.games.resk.seen import Answer, Seen


def move(seen: Seen) -> Answer:
    return [("commit", (seen.corners or seen.mine)[0], seen.pool)]
