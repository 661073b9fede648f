"""The strongest built-in bot. Three facts of the rules shape it.

- A commit can refill a tile that its troops have left, so the whole opening army can stay on
  the frontier and take a full diagonal of land every round.
- An attacker who wins kills two for each one lost, so it takes all it can, large stacks first.
- A rival can attack next turn only with the troops that stand on the board now, so every
  threat is known.
"""

from lusoria.games.resk.combat import needed, uprising
from lusoria.games.resk.orders import CONNECT, DISCONNECT, INSURGENCY
from lusoria.games.resk.seen import Answer, Seen
from lusoria.games.resk.state import LAST_ROUND, NEUTRAL, State
from lusoria.games.resk.tactics import Plan

WORTH_CUTTING = 60
WORTH_BRIDGING = 40
WORTH_MARCHING = 4
CASH_KEPT = 9
STRIKE_MARGIN = 12
RAIDS = 3


def move(seen: Seen) -> Answer:
    if seen.corners:
        return [("commit", seen.random.choice(seen.corners), seen.pool)]
    plan = Plan(seen.state, garrison=0)
    _strand_great_stacks(plan)
    _raid(plan, seen)
    plan.capture()
    plan.press()
    _bridge_idle_stacks(plan)
    plan.advance(WORTH_MARCHING)
    plan.refill()
    _arm_the_front(plan, seen)
    return plan.answer()


def _strand_great_stacks(plan: Plan) -> None:
    """Disconnect the rival stacks at our border that are too large to beat."""
    great = [
        target
        for target, sources in plan.attackers().items()
        if plan.troops[target] >= WORTH_CUTTING
        and plan.owners[target] < NEUTRAL
        and plan.troops[target] > max(plan.spare[source] for source in sources)
    ]
    for target in sorted(great, key=plan.troops.__getitem__, reverse=True):
        if plan.can_afford(DISCONNECT):
            plan.disconnect(target)


def _raid(plan: Plan, seen: Seen) -> None:
    """Spend spare cash on rebels in the leading rival's land, where they take a tile."""
    state = seen.state
    closing = state.round == LAST_ROUND
    kept = 0 if closing or not plan.attackers().keys() - plan.won or state.round < 10 else CASH_KEPT
    leader = _leading_rival(state)
    if leader is None or not plan.can_afford(INSURGENCY, kept):
        return
    land = state.territory(leader)
    start = seen.random.below(len(land))
    for tile in land[start:] + land[:start]:
        if not plan.can_afford(INSURGENCY, kept):
            break
        if uprising(plan.troops[tile]).taken and (
            closing or all(plan.owners[other] != plan.seat for other in plan.links[tile])
        ):
            plan.insurgency(tile)


def _leading_rival(state: State) -> int | None:
    rivals = [seat for seat in state.survivors if seat != state.seat and seat in state.owners]
    return max(rivals, key=state.owners.count, default=None)


def _bridge_idle_stacks(plan: Plan) -> None:
    """One cash carries a stack that is far behind, or stranded, straight to the front."""
    stacks = plan.idle(WORTH_BRIDGING)
    if not stacks or not plan.front:
        return
    landings = sorted(plan.exposed(), key=plan.threat)
    for tile in sorted(stacks, key=plan.spare.__getitem__, reverse=True):
        is_near = any(other in plan.front for other in plan.links[tile])
        if landings and plan.can_afford(CONNECT) and not is_near:
            landing = landings.pop(0)
            plan.connect(tile, landing)
            plan.send(tile, landing, plan.spare[tile])


def _arm_the_front(plan: Plan, seen: Seen) -> None:
    """Raise tiles to where they can take their strongest neighbour, the cheapest first."""
    exposed = plan.exposed()
    shortfalls = sorted(
        (needed(plan.threat(tile)) + STRIKE_MARGIN - plan.spare[tile], seen.random.random(), tile)
        for tile in exposed
    )
    armed = []
    for shortfall, _, tile in shortfalls:
        if 0 < shortfall <= plan.pool:
            plan.commit(tile, shortfall)
            armed.append(tile)
    plan.share_out(armed or exposed, plan.pool)
