import time
from contextlib import ExitStack

import pytest

from tests.support import server


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return server.stand_in_site(tmp_path_factory.mktemp("site"))


@pytest.fixture
def serve(site, tmp_path):
    """`serve(**options)` is a client of a new server. Another call restarts it, data kept."""
    with ExitStack() as running:

        def serve(offers=None, **options):
            running.close()
            return running.enter_context(
                server.threaded(site, tmp_path / "data", offers, **options)
            )

        serve.stop = running.close
        yield serve


@pytest.fixture
def later(monkeypatch):
    """The wall clock stands still, until `later(seconds)` moves it on."""
    now = [1_800_000_000.0]
    monkeypatch.setattr(time, "time", lambda: now[0])

    def later(seconds):
        now[0] += seconds

    return later


@pytest.fixture
def client(serve):
    return serve()
