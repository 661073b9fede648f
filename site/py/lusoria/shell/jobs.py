"""The worker's side of an `Ask`: a pickled job in, pickled outcomes out."""

import pickle
from collections.abc import Generator, Iterator
from typing import Any, Literal, NamedTuple

from lusoria.core.errors import LusoriaError


class Outcome(NamedTuple):
    """Every kind but "yielded" is a job's last. "failed" has the reason as its value."""

    kind: Literal["returned", "yielded", "exhausted", "failed"]
    value: Any = None


def run(job: bytes) -> Iterator[bytes]:
    """Only our own page sends jobs, and only our own code runs here, so pickle is safe."""
    try:
        result = pickle.loads(job)()
        if isinstance(result, Generator):
            for value in result:
                yield pickle.dumps(Outcome("yielded", value))
            yield pickle.dumps(Outcome("exhausted"))
        else:
            yield pickle.dumps(Outcome("returned", result))
    except LusoriaError as error:
        yield pickle.dumps(Outcome("failed", str(error)))
