# ruff: noqa: E501
"""The report’s style sheet, as a module, since the site ships no other kind of file with Python."""

TABLES = """
.scrolls { --first-column: min(16rem, 40vw); isolation: isolate; overflow-x: auto; border: 1px solid var(--line); border-radius: 10px; background: var(--surface); }
table { width: 100%; border-collapse: collapse; font-size: 0.875rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.4rem 0.625rem; text-align: right; white-space: nowrap; }
tbody > tr { border-top: 1px solid var(--line); }
thead th { color: var(--muted); font-weight: 500; }
tr > :first-child { position: sticky; left: 0; z-index: 1; max-width: var(--first-column); overflow: hidden; background: var(--surface); text-align: left; text-overflow: ellipsis; }
.rank { display: inline-block; min-width: 1.75rem; color: var(--muted); font-weight: 400; }
.games :is(th, td) { text-align: left; }
.games td:nth-child(6) { white-space: normal; }
.games td:nth-child(6):not(:empty) { min-width: 16rem; }
.versus :is(th, td) { padding-inline: 0.3rem; }
.versus :is(td, thead th + th) { max-width: 5rem; overflow: hidden; text-align: center; text-overflow: ellipsis; }
.versus tr > :first-child { padding-left: 0.625rem; }
.versus td span { padding: 0.15rem 0.3rem; border-radius: 5px; }
.ahead { background: color-mix(in srgb, var(--good) 24%, transparent); font-weight: 600; }
.behind { background: color-mix(in srgb, var(--bad) 16%, transparent); }

.interval { position: relative; display: inline-block; width: 9rem; height: 0.5rem; margin-left: 0.75rem; border-radius: 4px; background: linear-gradient(90deg, var(--line) var(--low), var(--good) 0 var(--high), var(--line) 0); print-color-adjust: exact; }
.interval::after { position: absolute; inset: -3px auto -3px calc(var(--rate) - 1px); width: 2px; background: var(--ink); content: ""; }
.faults { margin: 0.5rem 0; padding: 0.375rem 0.75rem; border-left: 3px solid var(--bad); background: color-mix(in srgb, var(--bad) 8%, transparent); font-size: 0.875rem; list-style: none; }
"""
"""The tournament's screen has these too."""

_PAGE = """
:root { color-scheme: light dark; --ground: #f6f1e7; --surface: #fffdf8; --ink: #2b2620; --muted: #665d50; --line: #ddd3c0; --link: #2a4f8f; --good: #2c7563; --bad: #a8432a; }
@media (prefers-color-scheme: dark) {
  :root { --ground: #1c1a17; --surface: #26231f; --ink: #eee7da; --muted: #b0a696; --line: #453f36; --link: #9bb8ec; --good: #6cc3ab; --bad: #ee8f73; }
}
body { margin: 0; background: var(--ground); color: var(--ink); font: 1rem / 1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 68rem; margin: auto; padding: 1.5rem 1rem 4rem; }
h1, h2, h3 { margin: 0; font-family: Palatino, Georgia, serif; font-weight: 600; }
h1 { font-size: 2rem; }
h2 { margin: 2.25rem 0 0.5rem; }
a { color: var(--link); }
p { margin: 0.375rem 0; }
.muted { color: var(--muted); font-size: 0.875rem; }
section { padding: 0.75rem 0; border-top: 1px solid var(--line); }
section:target h3 { color: var(--bad); }
summary { padding: 0.25rem 0; cursor: pointer; }

.watch { max-width: 44rem; }
.watch h1 { font-size: 1.375rem; }
#board svg { display: block; width: 100%; height: auto; max-height: 64vh; margin: 1rem 0; }
.controls { display: flex; gap: 0.75rem; align-items: center; font-variant-numeric: tabular-nums; }
.controls input { flex: 1; min-width: 0; height: 2.75rem; accent-color: var(--good); }
.controls button { width: 5rem; height: 2.75rem; border: 1px solid var(--line); border-radius: 10px; background: var(--surface); color: inherit; font: inherit; }
"""
STYLE = _PAGE + TABLES
