"""The worker's side of an `Ask`: a pickled job in, pickled messages out."""

import pickle
from collections.abc import Generator, Iterator
from typing import Any, Literal, NamedTuple

from lusoria.core.errors import LusoriaError


class JobMessage(NamedTuple):
    """Every kind but "yielded" is a job's last. "failed" has the reason as its value."""

    kind: Literal["returned", "yielded", "exhausted", "failed"]
    value: Any = None


def run(job: bytes) -> Iterator[bytes]:
    """Only our own page sends jobs, and only our own code runs here, so pickle is safe."""
    try:
        result = pickle.loads(job)()
        if isinstance(result, Generator):
            for value in result:
                yield pickle.dumps(JobMessage("yielded", value))
            yield pickle.dumps(JobMessage("exhausted"))
        else:
            yield pickle.dumps(JobMessage("returned", result))
    except LusoriaError as error:
        yield pickle.dumps(JobMessage("failed", str(error)))
