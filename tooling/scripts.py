"""Runs esbuild."""

import base64
import hashlib
import json
import tempfile
from collections.abc import Mapping
from pathlib import Path

from tooling.environment import ROOT, node_tool, run


def bundle(facts: Mapping[str, object], *jobs: Mapping[str, object]) -> dict[str, bytes]:
    """Each job is a set of esbuild's options. The scripts see `facts` as `BUILD`."""
    with tempfile.TemporaryDirectory() as name:
        out, job_file = Path(name) / "out", Path(name) / "jobs.json"
        shared = {"outdir": str(out), "define": {"BUILD": json.dumps(facts)}}
        job_file.write_text(json.dumps([{**shared, **job} for job in jobs]), encoding="utf-8")
        run(node_tool("node"), ROOT / "tooling" / "bundle.mjs", job_file)
        return {file.name: file.read_bytes() for file in sorted(out.iterdir())}


def integrity(content: bytes) -> str:
    """The hash as `fetch` and a content policy write it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
