"""The strongest built-in bot. Four facts of the rules shape it.

- A commit can refill a tile that its troops have left, so the whole opening army can stay on
  the frontier and take a full diagonal of land every round.
- An attacker who wins kills two for each one lost, so it takes all it can, large stacks first.
- A rival can attack next turn only with the troops that stand on the board now, so every
  threat is known.
- Retaking a tile that it left empty earns cash, and cash buys rebels beyond any wall.

Its thresholds were found by playing it against `raider`, `soldier`, `turtle` and itself.
"""

from collections import Counter

from lusoria.games.resk.combat import REBELS_KILL, uprising
from lusoria.games.resk.orders import CARD_PRICES, CONNECT, DISCONNECT, INSURGENCY
from lusoria.games.resk.seen import Answer, Seen
from lusoria.games.resk.state import EMPTY, NEUTRAL
from lusoria.games.resk.tactics import Plan

_WORTH_BRIDGING = 40
_LAND_RUSH = 0.4
"""The rounds before armies meet, for each tile along a side."""
_CASH_FOR_DEFENCE = 9
_SPEARHEADS = 3
_FALLOW_TILES = 8
_WINNING_MARGIN = 20


def move(seen: Seen) -> Answer:
    if seen.corners:
        return [("commit", seen.random.choice(seen.corners), seen.pool)]
    plan = Plan(seen.state, garrison=0)
    _strand_great_stacks(plan)
    rounds_left = seen.rounds - seen.round
    is_walled_in = seen.round > 2 * seen.size and not any(map(plan.threat, plan.front))
    if not rounds_left:
        _topple_the_leaders(plan, seen)
    elif not is_walled_in:
        _raise_rebels(plan, seen)
    plan.capture()
    plan.press()
    _bridge_idle_stacks(plan)
    plan.advance(least=seen.size // 6)
    plan.refill()
    _arm_the_front(plan, seen)
    if is_walled_in and rounds_left > 2:
        _leave_land_fallow(plan, seen)
    return plan.answer()


def _strand_great_stacks(plan: Plan) -> None:
    """Disconnect the rival stacks at our border that far outnumber whatever faces them."""
    troops = plan.troops
    great = [
        target
        for target, sources in plan.attackers().items()
        if troops[target] >= plan.size
        and plan.owners[target] < NEUTRAL
        and 2 * troops[target] > 3 * max(plan.spare[source] for source in sources)
    ]
    for target in sorted(great, key=troops.__getitem__, reverse=True):
        if plan.can_afford(DISCONNECT):
            plan.disconnect(target)


def _raise_rebels(plan: Plan, seen: Seen) -> None:
    """Spend spare cash on rival tiles that rebels can take: first those about to expand."""
    owners, links, seat = plan.owners, plan.links, plan.seat
    is_at_war = plan.front and seen.round >= _LAND_RUSH * seen.size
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
        if uprising(plan.troops[tile]).taken and not is_in_our_way:
            plan.insurgency(tile)


def _topple_the_leaders(plan: Plan, seen: Seen) -> None:
    """In the last turn, every rebel goes to whichever rival then has the most tiles."""

    def cost(tile: int) -> tuple[int, bool, int]:
        """The cards it takes, whether it bars our way, and how easily it is retaken."""
        near = plan.links[tile]
        is_in_our_way = any(plan.owners[other] == plan.seat for other in near)
        largest = max((plan.troops[other] for other in near), default=0)
        return (plan.troops[tile] - 1) // REBELS_KILL, is_in_our_way, largest

    rivals = (seat for seat in seen.state.survivors if seat != plan.seat)
    lands = [sorted(seen.state.territory(seat), key=cost, reverse=True) for seat in rivals]
    while plan.can_afford(INSURGENCY) and any(lands):
        land = max(lands, key=len)
        plan.insurgency(land[-1])
        if plan.owners[land[-1]] == NEUTRAL:
            land.pop()


def _leave_land_fallow(plan: Plan, seen: Seen) -> None:
    """Empty a few tiles to retake next turn, until the cash can topple every rival."""
    counts = (seen.state.tile_counts[seat] for seat in seen.state.survivors if seat != plan.seat)
    rebellions = sum(max(0, tiles + _WINNING_MARGIN - len(plan.mine)) for tiles in counts)
    if plan.cash >= rebellions * CARD_PRICES[INSURGENCY]:
        return
    busy = {tile for order in plan.orders() for tile in order[1:3]}
    fallow = 0
    for tile in plan.mine:
        homes = [other for other in plan.links[tile] if other in plan.spare and other not in busy]
        if homes and tile not in busy and plan.spare[tile] > 0 and fallow < _FALLOW_TILES:
            plan.send(tile, homes[0], plan.spare[tile])
            busy.update((tile, *plan.links[tile]))
            fallow += 1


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
    for_attack = 0 if seen.round == seen.rounds else plan.pool // 2
    for shortfall, _, tile in shortfalls:
        if shortfall <= plan.pool - for_attack:
            plan.commit(tile, shortfall)
    by_lead = sorted(
        threats, key=lambda tile: (threats[tile] > 0, plan.spare[tile] - threats[tile])
    )
    plan.share_out(by_lead[-_SPEARHEADS:], plan.pool)
