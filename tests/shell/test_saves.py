import pytest

from lusoria.shell.front import resume_list
from lusoria.shell.saves import MOST_PER_GAME, Slot, saved_games
from tests.support.driver import elements


class Memory(dict):
    names = dict.keys

    def put(self, key, text):
        if text is None:
            self.pop(key, None)
        else:
            self[key] = text


def links(storage):
    return [saved.link for saved in saved_games(storage)]


def test_a_resumed_game_keeps_its_one_slot_until_it_ends():
    storage = Memory()
    Slot(storage, "rota").save("#rota/1/a", "", 1, 1)
    resumed = Slot(storage, "rota", opened_from="#rota/1/a")
    resumed.save("#rota/1/b", "", 2, 2)
    assert links(storage) == ["#rota/1/b"]
    resumed.clear()
    assert storage == {}


def test_two_tabs_that_play_on_from_one_save_keep_both_games():
    storage = Memory()
    Slot(storage, "rota").save("#rota/1/a", "", 1, 1)
    one, two, three = (Slot(storage, "rota", "#rota/1/a") for _ in range(3))
    one.save("#rota/1/b", "", 2, 2)
    two.save("#rota/1/c", "", 3, 3)
    three.clear()
    assert links(storage) == ["#rota/1/c", "#rota/1/b"]


def test_many_games_of_one_kind_push_out_no_other_kind():
    storage = Memory()
    Slot(storage, "resk").save("#resk/1/old", "", 0, 0)
    for number in range(1, 50):
        Slot(storage, "mines").save(f"#mines/1/{number}", "", number, number)
    assert len(storage) == MOST_PER_GAME + 1
    assert (links(storage)[0], links(storage)[-1]) == ("#mines/1/49", "#resk/1/old")


@pytest.mark.parametrize(
    "junk",
    ["", "{", "null", '{"link": 1}', '{"link": "javascript:x", "summary": "", "time": 1}'],
)
def test_a_corrupt_entry_costs_no_other(junk):
    storage = Memory({"saved/bad": junk})
    Slot(storage, "maze").save("#maze/1/a", "<img src=x>", 1, 1)
    assert links(storage) == ["#maze/1/a"]
    assert "img" not in {each["tag"] for each in elements(resume_list(saved_games(storage)))}
