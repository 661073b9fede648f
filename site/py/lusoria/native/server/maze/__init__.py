"""The maze contest, over HTTP and gRPC."""

from pathlib import Path

PROTO = Path(__file__).with_name("maze.proto")
