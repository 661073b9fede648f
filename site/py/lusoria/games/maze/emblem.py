"""The maze's picture on the front page."""

from lusoria.ui.markup import Markup

_PASSAGES = (
    "M20 20h40v20H40v20M20 40v40h60V60h20M20 40V20M80 20h60v20M80 20v20h40v40h20V60"
    "M60 60V40h20M100 60v20M60 60v20"
)
_COINS = "M40 60h.1M40 20h.1M100 20h.1M120 20h.1M100 80h.1M20 80h.1M120 60h.1"

EMBLEM = Markup(
    '<svg viewBox="0 0 160 100" aria-hidden="true" fill="none" stroke-linecap="round" '
    'stroke-linejoin="round">'
    f'<path d="{_PASSAGES}" stroke="var(--stone-dark)" stroke-width="15"/>'
    f'<path d="{_PASSAGES}" stroke="var(--cut)" stroke-width="13" transform="translate(.2 .6)"/>'
    f'<path d="{_COINS}" stroke="var(--ochre)" stroke-width="8"/>'
    f'<path d="{_COINS}" stroke="#e9bf4a" stroke-width="6.5"/>'
    '<path d="M60 80V40h20" stroke="var(--terracotta)" stroke-width="2" stroke-dasharray="0 5"/>'
    '<circle cx="80" cy="40" r="6" fill="var(--terracotta)" stroke="var(--on-accent)"/>'
    '<path d="M80 36l1 3 3 1-3 1-1 3-1-3-3-1 3-1z" fill="var(--on-accent)"/>'
    '<path d="M135 66v-6a5 5 0 0 1 10 0v6z" fill="var(--lapis)"/>'
    '<path d="M140 64v-6M138 60l2-2 2 2" stroke="var(--on-accent)" stroke-width="1.3"/>'
    '<path d="M5 40l4-4 4 4-4 4zM147 40l4-4 4 4-4 4z" fill="var(--verdigris)" '
    'stroke="var(--verdigris)" stroke-width="2"/>'
    "</svg>"
)
