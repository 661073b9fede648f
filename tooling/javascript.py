"""Biome and tsc. Run as a module, it also lets Biome format the files and make its safe fixes."""

import json
import re
import subprocess
import sys

from tooling.environment import (
    NODE_MODULES,
    ROOT,
    SetupError,
    install_node_packages,
    node_tool,
    run,
)

_BIOME = NODE_MODULES / "@biomejs" / "biome" / "bin" / "biome"
_TSC = NODE_MODULES / "typescript" / "bin" / "tsc"


def check(*biome_arguments: str) -> None:
    install_node_packages()
    run(node_tool("node"), _BIOME, "check", "--error-on-warnings", *biome_arguments)
    command = (node_tool("node"), _TSC, "--pretty", "false")
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if faults := type_faults(done.stdout + done.stderr):
        raise SetupError("\n".join(faults))


def unchecked_files() -> list[str]:
    """The files that biome.json leaves out."""
    patterns = json.loads((ROOT / "biome.json").read_bytes())["files"]["includes"]
    return [pattern[1:] for pattern in patterns if pattern.startswith("!")]


def type_faults(report: str) -> list[str]:
    """tsc cannot leave out a file that another imports, so its report is filtered instead."""
    unchecked = tuple(f"{path}(" for path in unchecked_files())
    faults = re.split(r"\n(?=\S)", report.strip())
    return [fault for fault in faults if fault and not fault.startswith(unchecked)]


if __name__ == "__main__":
    try:
        check("--write")
    except SetupError as error:
        sys.exit(str(error))
