import gc
import pickle
import random
import sys

import pytest

from lusoria.runner.guest import Guest

COUNTED = f"""
import sys
class Table:
    def __init__(self): sys.modules[{__name__!r}].alive += 1
    def __del__(self, counts=sys.modules[{__name__!r}]): counts.alive -= 1
table = Table()
def move(seen): ...
"""
alive = 0


@pytest.mark.parametrize("more", ["", "table.itself = table"])
def test_an_ended_games_memory_is_given_back(monkeypatch, more):
    if more:
        monkeypatch.setattr("lusoria.runner.guest._SHARE_OF_TIME_COLLECTING", 10**9)
    monkeypatch.setitem(sys.modules, "__bot__", None)
    gc.collect()
    guest, before = Guest(alarm=lambda seconds: None), alive
    load = pickle.dumps([(0, ("load", 0, "a.py", COUNTED + more, random.Random(0)))])
    for _ in range(4):
        assert guest.serve(load) == "[null,[],null]"
        assert alive == before + 1
