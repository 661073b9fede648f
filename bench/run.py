"""Measures topics, prints their figures, and with --write puts them in docs/performance.md."""

import argparse
import pkgutil
import re
import sys
import textwrap
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "site" / "py"))

from bench.figures import Figure, middle, misses, verdict  # noqa: E402

DOCUMENT = ROOT / "docs" / "performance.md"


def all_topics() -> list[str]:
    names = [found.name for found in pkgutil.iter_modules([str(ROOT / "bench")])]
    return [name for name in names if hasattr(import_module(f"bench.{name}"), "measure")]


def measured(topic: ModuleType) -> list[Sequence[Figure]]:
    """Each row of a topic, as every run gave it."""
    runs = [topic.measure() for _ in range(getattr(topic, "RUNS", 1))]
    once = topic.measure_once() if hasattr(topic, "measure_once") else ()
    return [*zip(*runs, strict=True), *zip(once)]


def table_row(runs: Sequence[Figure]) -> str:
    shown, judged = middle(runs), verdict(runs)
    target = f"{shown.target} ({judged})" if judged else shown.target
    return f"| {shown.what} | {shown.measured} | {shown.beside} | {target} |"


def section(name: str, topic: ModuleType, rows: Sequence[Sequence[Figure]]) -> str:
    words = " ".join(topic.METHOD.split())
    if hasattr(topic, "RUNS"):
        words += " A row that is run several times shows its middle run."
    method = textwrap.fill(words, 110, break_on_hyphens=False)
    head = "| What | Measured | Beside | Target |\n|---|---|---|---|"
    command = f"`python3 build.py bench {name}`"
    table = "\n".join((head, *map(table_row, rows)))
    return "\n\n".join((f"## {topic.TITLE}", command, method, table))


def write(name: str, text: str) -> None:
    opening, closing = f"<!-- {name} -->", f"<!-- /{name} -->"
    block = f"{opening}\n{text}\n{closing}"
    old = DOCUMENT.read_text(encoding="utf-8")
    new, count = re.subn(f"{opening}.*{closing}", lambda _: block, old, flags=re.DOTALL)
    DOCUMENT.write_text(new if count else f"{old}\n{block}\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("topics", nargs="*", help="modules of bench/; by default all")
    parser.add_argument("--write", action="store_true")
    arguments = parser.parse_args()
    missed = []
    for name in arguments.topics or all_topics():
        if not (ROOT / "bench" / f"{name}.py").exists():
            parser.error(f"there is no topic {name}; choose from {', '.join(all_topics())}")
        topic = import_module(f"bench.{name}")
        rows = measured(topic)
        text = section(name, topic, rows)
        print(text, end="\n\n", flush=True)
        if arguments.write:
            write(name, text)
        missed += [runs[0].what for runs in rows if misses(runs)]
    if missed:
        sys.exit("Missed: " + "; ".join(missed))


if __name__ == "__main__":
    main()
