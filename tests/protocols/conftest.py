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

        yield serve


@pytest.fixture
def client(serve):
    return serve()
