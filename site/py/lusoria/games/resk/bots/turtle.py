"""Settles empty land, never attacks a rival, and cuts its threatened border tiles into a wall."""

from lusoria.games.resk.orders import DISCONNECT
from lusoria.games.resk.seen import Answer, Seen
from lusoria.games.resk.state import NEUTRAL
from lusoria.games.resk.tactics import Plan


def move(seen: Seen) -> Answer:
    if seen.corners:
        return [("commit", seen.random.choice(seen.corners), seen.pool)]
    plan = Plan(seen.state, garrison=0)
    for tile in sorted(plan.front, key=plan.threat, reverse=True):
        if plan.can_afford(DISCONNECT) and plan.threat(tile) > plan.troops[tile]:
            plan.disconnect(tile)
    plan.capture(lambda target: plan.owners[target] >= NEUTRAL)
    plan.press()
    plan.advance(least=3)
    plan.refill()
    plan.share_out(sorted(plan.exposed(), key=plan.spare.__getitem__), plan.pool)
    return plan.answer()
