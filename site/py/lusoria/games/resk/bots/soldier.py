"""Takes every tile it can and spreads its pool along the front. It plays no cards."""

from lusoria.games.resk.seen import Answer, Seen
from lusoria.games.resk.tactics import Plan


def move(seen: Seen) -> Answer:
    if seen.corners:
        return [("commit", seen.random.choice(seen.corners), seen.pool)]
    plan = Plan(seen.state)
    plan.capture()
    plan.press()
    plan.advance()
    front = plan.exposed()
    plan.share_out(seen.random.pick(front, len(front)), plan.pool)
    return plan.answer()
