"""The strongest built-in bot. Three facts of the rules shape it.

- A commit can refill a tile that its troops have left, so the whole opening army can stay on
  the frontier and take a full diagonal of land every round.
- An attacker who wins kills two for each one lost, so it takes all it can, large stacks first.
- A rival can attack next turn only with the troops that stand on the board now, so every
  threat is known.

Its thresholds were found by playing it against `raider` and against itself.
"""

from collections import Counter

from lusoria.games.resk.combat import uprising
from lusoria.games.resk.orders import CONNECT, DISCONNECT, INSURGENCY
from lusoria.games.resk.seen import Answer, Seen
from lusoria.games.resk.state import EMPTY, LAST_ROUND, NEUTRAL
from lusoria.games.resk.tactics import Plan

_WORTH_CUTTING = 25
_WORTH_BRIDGING = 40
_WORTH_MARCHING = 4
_LAND_RUSH_ROUNDS = 10
_CASH_FOR_DEFENCE = 9
_SPEARHEADS = 3


def move(seen: Seen) -> Answer:
    if seen.corners:
        return [("commit", seen.random.choice(seen.corners), seen.pool)]
    plan = Plan(seen.state, garrison=0)
    _strand_great_stacks(plan)
    _raise_rebels(plan, seen)
    plan.capture()
    plan.press()
    _bridge_idle_stacks(plan)
    plan.advance(_WORTH_MARCHING)
    plan.refill()
    _arm_the_front(plan, seen)
    return plan.answer()


def _strand_great_stacks(plan: Plan) -> None:
    """Disconnect the rival stacks at our border that far outnumber whatever faces them."""
    troops = plan.troops
    great = [
        target
        for target, sources in plan.attackers().items()
        if troops[target] >= _WORTH_CUTTING
        and plan.owners[target] < NEUTRAL
        and 2 * troops[target] > 3 * max(plan.spare[source] for source in sources)
    ]
    for target in sorted(great, key=troops.__getitem__, reverse=True):
        if plan.can_afford(DISCONNECT):
            plan.disconnect(target)


def _raise_rebels(plan: Plan, seen: Seen) -> None:
    """Spend spare cash on rival tiles that rebels can take: first those about to expand."""
    owners, links, seat = plan.owners, plan.links, plan.seat
    is_last_chance = seen.round == LAST_ROUND
    is_at_war = plan.front and seen.round >= _LAND_RUSH_ROUNDS and not is_last_chance
    kept = _CASH_FOR_DEFENCE if is_at_war else 0
    if not plan.can_afford(INSURGENCY, kept):
        return
    room = Counter(other for tile in seen.state.territory(EMPTY) for other in links[tile])
    land = [tile for tile, owner in enumerate(owners) if owner < NEUTRAL and owner != seat]
    land.sort(key=lambda tile: (room.get(tile, 0), plan.troops[tile]), reverse=True)
    for tile in land:
        if not plan.can_afford(INSURGENCY, kept):
            break
        is_in_our_way = any(owners[other] == seat for other in links[tile])
        if uprising(plan.troops[tile]).taken and (is_last_chance or not is_in_our_way):
            plan.insurgency(tile)


def _bridge_idle_stacks(plan: Plan) -> None:
    """One cash carries a stack that is far behind, or stranded, straight to the front."""
    stacks = plan.idle(_WORTH_BRIDGING)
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
    """Up to half the pool makes tiles safe, the cheapest first. The rest goes to spearheads."""
    threats = {tile: plan.threat(tile) for tile in plan.exposed()}
    shortfalls = sorted(
        (4 * threat // 5 + 2 - plan.spare[tile], seen.random.random(), tile)
        for tile, threat in threats.items()
    )
    for_attack = plan.pool // 2
    for shortfall, _, tile in shortfalls:
        if shortfall <= plan.pool - for_attack:
            plan.commit(tile, shortfall)
    by_lead = sorted(
        threats, key=lambda tile: (threats[tile] > 0, plan.spare[tile] - threats[tile])
    )
    plan.share_out(by_lead[-_SPEARHEADS:], plan.pool)
