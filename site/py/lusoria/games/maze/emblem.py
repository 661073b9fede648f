"""The maze's picture on the front page."""

from lusoria.ui.markup import Markup

_WALLS = (
    "M-50 -50h800M-50 50h100M350 50h200M50 150h100M250 150h100M550 150h200M-50 250h100M350 250h30"
    "0M50 350h300M-50 450h800M-50 -50v100M-50 150v300M150 50v300M250 -50v400M450 50v300M550 350v1"
    "00M650 50v100M650 250v200M750 -50v300M750 350v100"
)
_ARROWS = "M-56 100L-90 124 -90 76zM792 300L758 324 758 276z"
_THREAD = "M0 100h0v100h100v100h-100v100h100h100h100h100v-100h-100v-100h100v-100h-100v-100"

EMBLEM = Markup(
    '<svg viewBox="-130 -100 960 600" aria-hidden="true" fill="none" stroke-linecap="round" '
    'stroke-linejoin="round">'
    '<path d="M-50-50h800v500h-800z" fill="var(--cut)"/>'
    f'<path d="{_WALLS}" stroke="var(--ink)" stroke-width="11"/>'
    f'<path d="{_ARROWS}" fill="var(--terracotta)"/>'
    f'<path d="{_THREAD}" stroke="var(--terracotta)" stroke-width="24"/>'
    '<circle cx="300" cy="0" r="30" fill="var(--terracotta)"/>'
    "</svg>"
)
