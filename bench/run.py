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

from bench.figures import Figure  # noqa: E402

DOCUMENT = ROOT / "docs" / "performance.md"
_VERDICTS = {None: "", True: " (met)", False: " (**missed**)"}


def all_topics() -> list[str]:
    names = [found.name for found in pkgutil.iter_modules([str(ROOT / "bench")])]
    return [name for name in names if hasattr(import_module(f"bench.{name}"), "measure")]


def section(name: str, topic: ModuleType, figures: Sequence[Figure]) -> str:
    rows = (
        f"| {each.what} | {each.measured} | {each.beside} | {each.target}{_VERDICTS[each.met]} |"
        for each in figures
    )
    method = textwrap.fill(" ".join(topic.METHOD.split()), 110, break_on_hyphens=False)
    head = "| What | Measured | Beside | Target |\n|---|---|---|---|"
    command = f"`python3 build.py bench {name}`"
    return "\n\n".join((f"## {topic.TITLE}", command, method, "\n".join((head, *rows))))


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
        figures = topic.measure()
        text = section(name, topic, figures)
        print(text, end="\n\n", flush=True)
        if arguments.write:
            write(name, text)
        missed += [figure.what for figure in figures if figure.met is False]
    if missed:
        sys.exit("Missed: " + "; ".join(missed))


if __name__ == "__main__":
    main()
