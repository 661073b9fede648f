# ruff: noqa: E501
"""The screen's style sheet. It comes with the screen, and has the report's tables."""

from lusoria.report.style import TABLES

_OWN = """
--good: var(--verdigris); --bad: var(--terracotta);
display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.75rem; overflow-wrap: anywhere;
&#tournament { max-width: 48rem; margin: auto; padding: 0.5rem 1rem 3rem; }
&#tournament:has(table) { max-width: 72rem; }
> h2 { margin-top: 0.75rem; font: 600 1.25rem var(--serif); outline: none; }
#tournament-results { font-size: 1.625rem; }
.muted { font-size: 0.875rem; }
.faults { margin: 0; }
.faults li + li { margin-top: 0.375rem; }
.row > .button { white-space: nowrap; }
label.button { position: relative; }
label.button:has(:focus-visible) { outline: 3px solid var(--lapis); outline-offset: 2px; }
progress { width: min(100%, 28rem); accent-color: var(--terracotta); }
.tournament-drop { display: grid; justify-items: center; gap: 0.75rem; padding: clamp(1rem, 5vh, 2.5rem) 1rem; border: 2px dashed var(--stone-dark); border-radius: var(--radius); background: var(--surface); text-align: center; }
.tournament-drop:has(progress) { margin-top: 10vh; border: 1px solid var(--line); font-variant-numeric: tabular-nums; }
.tournament-drop h2 { font: 600 1.375rem var(--serif); }
.tournament-drop .row { justify-content: center; }
.tournament-drop p { max-width: 28rem; }
.tournament-names { display: flex; flex-wrap: wrap; gap: 0.375rem; margin: 0; padding: 0; list-style: none; }
.tournament-names li { padding: 0.125rem 0.625rem; border: 1px solid var(--line); border-radius: 1rem; background: var(--surface); font-size: 0.875rem; }
table button:not(.button) { min-width: 1.5rem; min-height: 1.5rem; padding: 0; border: 0; background: none; color: inherit; font: inherit; text-align: inherit; cursor: pointer; }
table :is(a, button[data-standing]) { color: var(--lapis); text-decoration: underline; text-underline-offset: 2px; }
button[data-standing] { max-width: calc(var(--first-column) - 3.25rem); overflow: hidden; text-overflow: ellipsis; vertical-align: middle; }
.versus td span { display: inline-block; padding-block: 0; }
.versus td span:hover { outline: 2px solid var(--lapis); }
.games th .button { display: inline-flex; margin-left: 0.25rem; vertical-align: middle; }
.games tbody :is(th, td) { padding-block: 0; }
.games tr > :first-child { max-width: none; font-weight: 400; }
"""
STYLE = f"#dialog:has(.tournament-games) {{ width: 64rem; }} .tournament {{ {_OWN} {TABLES} }}"
