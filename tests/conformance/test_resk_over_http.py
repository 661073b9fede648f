"""Every call recorded from the original Resk server, sent to `lusoria serve`."""

import json

import pytest

from tests.support.server import PASSWORDS, Client, process, stand_in_site


@pytest.fixture(scope="module")
def client(shared_data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    with process(stand_in_site(folder / "site"), folder / "data") as server:
        yield Client(server.port)


@pytest.mark.parametrize("folder", ["resk", "resk/divergent"])
def test_each_body_is_the_recorded_one_or_else_the_ruled_one(shared_data, client, folder):
    paths = sorted((shared_data / folder).glob("*.json"))
    assert paths
    for path in paths:
        steps = json.loads(path.read_text())
        client.host("reset", game="resk", order=",".join(json.loads(steps[0]["result"])))
        for password in PASSWORDS.values():
            client("POST /test/api", teamPassword=password)
        for number, step in enumerate(steps, 1):
            reply = client(step["call"], **step["params"])
            bodies = reply.text, step.get("ruled", step["result"])
            if step.get("compare") == "ignore_end":
                bodies = [[e for e in json.loads(b) if not e.endswith(" end")] for b in bodies]
            assert (reply.status, bodies[0]) == (200, bodies[1]), f"{path.name}, step {number}"
