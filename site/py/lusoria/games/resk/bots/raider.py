"""Goes for the leader: rebels rise in its land while a few great stacks break through its front."""

from lusoria.games.resk.orders import INSURGENCY
from lusoria.games.resk.seen import Answer, Seen
from lusoria.games.resk.tactics import Plan

_SPEARHEADS = 3


def move(seen: Seen) -> Answer:
    if seen.corners:
        return [("commit", seen.random.choice(seen.corners), seen.pool)]
    state = seen.state
    plan = Plan(state)
    rivals = [seat for seat in state.survivors if seat != state.seat]
    leader = max(rivals, key=state.owners.count, default=None)
    if leader is not None and plan.can_afford(INSURGENCY):
        land = state.territory(leader)
        for tile in seen.random.pick(land, min(len(land), plan.cash)):
            if plan.can_afford(INSURGENCY):
                plan.insurgency(tile)
    plan.capture()
    plan.press()
    plan.advance(least=4)

    def promise(tile: int) -> tuple[bool, int]:
        faces_leader = any(plan.owners[target] == leader for target in plan.front.get(tile, ()))
        return faces_leader, plan.troops[tile]

    plan.share_out(sorted(plan.exposed(), key=promise)[-_SPEARHEADS:], plan.pool)
    return plan.answer()
