"""Matches by link, between devices that share nothing but the links."""

import json
from dataclasses import replace
from itertools import count, permutations
from pathlib import Path

import pytest

from lusoria import catalog
from lusoria.core.errors import BadInput
from lusoria.core.record import Party
from lusoria.core.rng import seeded
from lusoria.games.resk.page.starting import LEFT_OUT
from lusoria.shell import backup, bin, front, saves
from lusoria.shell.sharing import CHAT_CHARACTERS, Offer
from lusoria.shell.storage import MemoryStorage
from lusoria.ui.company import NO_HELP
from lusoria.ui.effects import Send
from lusoria.ui.events import Answer, Refreshed, Shared
from tests.support.backups import imported
from tests.support.driver import Driver, elements
from tests.support.monkey import poke

SUN_WINS = (1, 7, 2, 9, 3)
GOLDEN = Path(__file__).parents[1] / "golden" / "matches-1.json"
_seeds = count(1)


class Device:
    def __init__(self, name=None, storage=()):
        self.storage = dict(storage) | ({} if name is None else {"friend/settings/name": name})

    def open(self, link):
        """In a new tab, as a link from a message does."""
        self.tab = Driver(link, storage=self.storage, seed=next(_seeds))
        self.tab.wait(10)
        return self.tab

    def answer(self, link, *spots):
        self.open(link)
        for spot in spots:
            self.tab.tap(spot)
        assert self.tab.refusals == []
        return sent(self.tab)

    def games(self):
        return saves.every(MemoryStorage(self.storage))

    def rows(self):
        markup = front.resume_list(front.to_carry_on(MemoryStorage(self.storage)))
        return [each for each in elements(markup) if "data-saved-game" in each], markup


def sent(tab):
    tab.act("match:send")
    return [effect.link for effect in tab.effects if isinstance(effect, Send)][-1]


def invitation(game="rota", seed=0, **options):
    toolkit = catalog.GAMES[game].toolkit
    return catalog.link(toolkit.new({"by-link": "yes", **options}, seeded(seed)))


def played(spots, seed=0):
    """Ada's and Ben's devices, and the links in the order sent. The last is not yet opened."""
    devices, links = (Device("Ada"), Device("Ben")), [invitation(seed=seed)]
    for turn, spot in enumerate(spots):
        links.append(devices[turn % 2].answer(links[-1], spot))
    return *devices, links[1:]


def board(tab):
    return "".join(tab.cells()[str(spot)] for spot in range(1, 10))


def test_a_move_waits_and_can_be_taken_back_until_it_is_sent():
    ada = Device()
    tab = ada.open(invitation())
    assert ada.storage == {}
    tab.tap(5)
    tab.tap(1)
    assert board(tab) == "----p----" and tab.refusals == ["It is Moon's move."]
    tab = tab.reloaded()
    tab.act("match:take-back")
    assert board(tab) == "-" * 9 and ada.games() == []
    tab.tap(2)
    link = sent(tab)
    for each in (tab, tab.reloaded(), ada.open(link)):
        each.act("match:take-back")
        assert board(each) == "-p-------" and "Send again" in each.text()


def test_a_cancelled_share_sheet_leaves_the_move_unsent():
    tab = Device().open(invitation())
    tab.tap(5)
    sent(tab)
    tab.send(Answer(tab.effects[-1].name, False))
    assert "Take back" in tab.reloaded().text()


def test_a_move_that_left_by_the_share_dialog_is_sent():
    tab = Device().open(invitation())
    tab.send(Shared())
    tab.tap(5)
    tab.send(Shared())
    for each in (tab, tab.reloaded()):
        each.act("match:take-back")
        assert board(each) == "----p----" and "Send again" in each.text()


def test_a_resignation_that_can_be_taken_back_opens_no_review():
    ada, _, links = played((1, 5))
    tab = ada.open(links[-1])
    tab.act("resign")
    for each in (tab, tab.reloaded()):
        each.act("coach")
        assert each.refusals == [NO_HELP] and not each.view.marks
    sent(tab)
    assert tab.view.marks and tab.reloaded().view.marks
    tab.send(Answer(tab.effects[-1].name, False))
    assert "Take back" in tab.text() and not tab.view.marks


@pytest.mark.parametrize("way", ["a link", "an open tab"])
def test_a_deleted_match_that_goes_on_comes_back_once_with_its_seat(way):
    ada, _, links = played((1, 7))
    tab = ada.open(links[-1]) if way == "an open tab" else None
    bin.delete(MemoryStorage(ada.storage), ada.games()[0].key, 1)
    (tab or ada.open(links[-1])).tap(2)
    assert [game.moves for game in ada.games()] == [3]
    assert bin.contents(MemoryStorage(ada.storage)) == []


def test_a_friends_move_is_saved_at_once_and_shown_in_motion_without_delaying_the_answer():
    _, ben, links = played(SUN_WINS[:3])
    tab = Driver(links[-1], storage=ben.storage)
    assert board(tab) == "p-----c--" and [game.moves for game in ben.games()] == [3]
    tab.tap(3)
    tab.wait(10)
    assert (board(tab), tab.refusals) == ("ppc---c--", [])


def test_every_order_of_late_and_repeated_links_leaves_one_game_that_never_rewinds():
    """Explores every state that two devices can reach by opening any link sent so far."""
    start = (Device("Ada"), Device("Ben"))
    first = start[0].answer(invitation(), SUN_WINS[0])
    waiting, seen, ends = [(tuple(each.storage for each in start), (first,))], set(), 0
    while waiting:
        storages, links = waiting.pop()
        if (state := json.dumps([storages, links], sort_keys=True)) in seen:
            continue
        seen.add(state)
        ends += all(game.finished for each in storages for game in Device(None, each).games())
        for seat in (0, 1):
            for number, link in enumerate(links, 1):
                for goes_on in ("looks", "moves", "sends"):
                    device, now_sent = Device(None, storages[seat]), links
                    known = max((game.moves for game in device.games()), default=0)
                    if not known and number > 1:
                        continue
                    tab = device.open(link)
                    moves = len(tab.timeline.moves)
                    assert (moves, tab.dialog) == (max(known, number), None)
                    assert tab.timeline.at_end and tab.session.held.seat == seat
                    is_up = moves % 2 == seat and moves < len(SUN_WINS)
                    assert sum("data-your-move" in row for row in device.rows()[0]) == is_up
                    if is_up and goes_on != "looks":
                        tab.tap(SUN_WINS[moves])
                    if goes_on == "sends" and tab.session.held.turn == "unsent":
                        now_sent = (*links, sent(tab))
                    assert len(device.games()) == 1 and tab.refusals == []
                    after = [device.storage if at == seat else storages[at] for at in (0, 1)]
                    waiting.append((tuple(after), now_sent))
    assert ends and len(seen) > 12


def test_a_tab_left_open_follows_the_game_and_cannot_move_twice():
    ada, ben, links = played(SUN_WINS[:2])
    stale, idle = ada.open(links[-1]), ada.open(links[-1])
    reply = ben.answer(ada.answer(links[-1], 2), 3)
    stale.tap(5)
    assert board(stale) == "pp----c--" and len(ada.games()) == 1
    ada.open(reply)
    idle.send(Refreshed())
    idle.wait(10)
    assert board(idle) == "ppc---c--"


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_link_in_which_my_own_move_differs_says_so_and_both_games_are_kept(order):
    ada, ben, links = played(SUN_WINS[:2])
    laptop, bens_other = Device(None, ada.storage), Device(None, ben.storage)
    replies = (
        ben.answer(ada.answer(links[-1], 2), 3),
        bens_other.answer(laptop.answer(links[-1], 5), 9),
    )
    for which in (*order, *order):
        tab = ada.open(replies[which])
        assert board(tab) == ("ppc---c--", "p---p-c-c")[which]
    assert len({game.summary for game in ada.games()}) == len(ada.rows()[0]) == 2
    assert "your own earlier moves differ" in laptop.open(replies[0]).dialog.body


def test_a_friend_who_changes_a_move_is_found_out():
    ada, _, links = played(SUN_WINS[:2])
    ada.open(links[-1])
    tab = ada.open(Device("Ben").answer(links[0], 4))
    assert "a friend’s earlier move differs" in tab.dialog.body and len(ada.games()) == 2


def test_first_moves_that_cross_leave_each_a_game_to_answer():
    ada, ben, link = Device("Ada"), Device("Ben"), invitation()
    hers, his = ada.answer(link, 1), ben.answer(link, 5)
    replies = ada.answer(his, 2), ben.answer(hers, 9)
    assert board(ben.open(replies[0])) == "-c--p----" and board(ada.open(replies[1])) == "p-------c"
    for device in (ada, ben):
        assert sorted(game.turn for game in device.games()) == ["theirs", "yours"]


def test_a_third_person_is_asked_and_watching_stores_nothing():
    *_, links = played(SUN_WINS[:3])
    for opened_before in ((), links[:1]):
        cleo = Device()
        for link in (*opened_before, links[-1]):
            tab = cleo.open(link)
        assert tab.dialog.title == "Watch, or take a seat?"
        tab.act("close")
        tab.tap(5)
        assert board(tab) == "pp----c--" and cleo.storage == {}


def test_my_other_device_takes_my_seat_and_the_first_follows():
    ada, ben, links = played(SUN_WINS[:3])
    tab = Device().open(links[-1])
    assert "Play as Ben (Moon)" in tab.text()
    tab.act("match:sit", 1)
    tab.tap(3)
    back = ben.open(ada.answer(sent(tab), 5))
    assert "another device" in " ".join(back.said) and board(back) == "ppc-p-c--"
    assert [game.turn for game in ben.games()] == ["yours"]


def test_help_is_off_until_the_end_and_then_both_have_the_review():
    ada, ben, links = played(SUN_WINS[:4])
    tab = ada.open(links[-1])
    for act in ("coach", "replay:undo", "replay:play"):
        tab.act(act)
    assert len(tab.refusals) == 3 and "rota-badge" not in tab.html()
    assert catalog.read(Offer(tab.session).address).party.names == ("Ada", "Ben")
    tab.tap(3)
    assert "ROTA: not sent" in ada.rows()[1]
    last = sent(tab)
    assert ada.rows()[0] == []
    for device, result in ((ada, "You win"), (ben, "Ada wins")):
        tab = device.open(last)
        assert result in tab.text()
        tab.act("review")
        assert "rota-badge" in tab.html()
        tab.tap(5)
        assert tab.refusals and [game.moves for game in device.games()] == [5]
    assert [device.games()[0].status for device in (ada, ben)] == ["won", "lost"]


def test_a_draw_is_offered_with_a_move_and_only_the_other_side_accepts():
    ada, ben, links = played(SUN_WINS[:2])
    tab = ada.open(links[-1])
    tab.act("offer")
    tab.act("accept")
    tab.tap(5)
    assert tab.refusals == ["Only the other side can accept your offer."]
    tab = ben.open(sent(tab))
    assert "Ada offers a draw." in tab.text()
    tab.act("accept")
    assert "Drawn by agreement." in ada.open(sent(tab)).text()


@pytest.mark.parametrize("order", list(permutations(("result", "invitation", "first move"))))
def test_a_rematch_swaps_sides_and_keeps_the_score_however_the_offers_cross(order):
    ada, ben, links = played(SUN_WINS)
    ada.tab.act("match:rematch")
    messages = {"result": links[-1], "invitation": sent(ada.tab)}
    for step in order:
        if step in messages:
            ben.open(messages[step])
            continue
        if ben.open(ben.games()[0].link).session.held.turn == "over":
            ben.tab.act("match:rematch")
        elif not ben.tab.session.held.party.played:
            ben.open(messages["invitation"])
        ben.tab.tap(5)
        first_move = sent(ben.tab)
    tab = ada.open(first_move)
    tab.tap(1)
    assert board(tab) == "c---p----" and "You 1, Ben 0" in tab.text()
    assert "You 0, Ada 1" in ben.open(sent(tab)).text()
    for device in (ada, ben):
        assert sorted(game.moves for game in device.games()) == [2, 5]


def test_a_name_is_asked_once_and_stays_text():
    ada, typed = Device(), " <img src=x>\u202e & co "
    tab = ada.open(invitation())
    tab.tap(1)
    assert "Your name" in tab.html()
    tab.act("match:name", typed)
    ben = Device()
    reply = ben.answer(sent(tab), 5)
    for markup in (ben.tab.html(), ben.rows()[1]):
        assert "&lt;img src=x&gt; &amp; co" in markup and "<img" not in markup
    for device, link in ((ada, reply), (ben, invitation(seed=1))):
        device.open(link).tap(2)
        assert "Your name" not in device.tab.html()


def test_the_front_page_puts_my_move_first_and_no_two_matches_look_alike():
    ben = Device()
    for seed in range(3):
        ben.open(Device().answer(invitation(seed=seed), 1))
    ben.tab.now += 100
    ben.tab.tap(5)
    sent(ben.tab)
    for seed in range(25):
        solo = Driver("rota", storage=ben.storage, seed=1000 + seed)
        solo.now += 200
        solo.tap(5)
        solo.save()
    rows, markup = ben.rows()
    kinds = [("data-your-move" in row, "data-waiting" in row) for row in rows[:4]]
    assert kinds == [(True, False), (True, False), (False, True), (False, False)]
    assert markup.count("Send again") == 1
    assert len({game.summary for game in ben.games() if game.turn}) == 3


def test_a_backup_carries_the_seat_and_the_name():
    ada, _, links = played(SUN_WINS[:2])
    restored = Device()
    imported(MemoryStorage(restored.storage), backup.export(MemoryStorage(ada.storage)))
    assert restored.storage["friend/settings/name"] == "Ada"
    assert restored.open(links[-1]).dialog is None and restored.games()[0].turn == "yours"


def resk_turn(tab):
    """Every order is a move of its own, which makes the longest link."""
    state = tab.timeline.state
    if not state.round:
        tab.act("corner", state.open_corners[0])
        return
    for order in catalog.GAMES["resk"].toolkit.analyse(tab.timeline, {}).facts["best"]:
        verb, *numbers = order.split()
        cells = [f"{int(tile) % 9},{int(tile) // 9}" for tile in numbers[:2]]
        if verb == "move":
            tab.act("cancel")
            for cell in cells:
                tab.tap(cell)
            tab.act("amount", numbers[2])
            tab.act("confirm")
        elif verb == "commit":
            tab.key("1", cells[0])
    tab.key("e")


@pytest.mark.parametrize("players", [2, 4])
def test_a_whole_game_of_resk_goes_round_the_devices_in_links_that_fit_in_chat(players):
    devices = [Device(f"Player number {number} of four") for number in range(players)]
    link = invitation("resk", players=str(players))
    for turn in range(11 * players):
        tab = devices[turn % players].open(link)
        assert tab.dialog is None and tab.session.held.turn == "yours"
        resk_turn(tab)
        link = sent(tab)
    assert len(link) < CHAT_CHARACTERS - 100
    told = [device.open(link).text() for device in devices]
    assert all("Rematch" in text for text in told) and sum("You win" in t for t in told) == 1


def test_bots_in_a_resk_match_answer_on_the_senders_device_and_give_no_hints():
    ada, ben = Device("Ada"), Device("Ben")
    tab = Driver("resk", storage=ada.storage)
    seats = {"RED": "person", "BLUE": "soldier", "GREEN": "person", "YELLOW": LEFT_OUT}
    tab.act("start", **seats, **{"by-link": "yes"})
    link = tab.session.link()
    for device in (ada, ben, ada, ben):
        tab = device.open(link)
        tab.key("b")
        tab.act("hand-over", BLUE="person")
        assert len(tab.refusals) == 2
        tab.key("e")
        tab.wait(5)
        tab.act("match:take-back")
        tab.key("e")
        link = sent(tab)
    assert [move.seat for move in catalog.read(link).moves] == [*tab.timeline.setup.order] * 2


@pytest.mark.parametrize(
    "change",
    [
        {"identity": 0},
        {"party": Party(("a",), (0,))},
        {"party": Party(("a", "b"), (2, 0), 1)},
        {"setup": catalog.read("#rota").setup},
    ],
)
def test_a_match_that_cannot_arise_is_refused(change):
    with pytest.raises(BadInput, match="does not hold a valid game"):
        catalog.read(catalog.link(replace(catalog.read(invitation()), **change)))


@pytest.mark.parametrize("game", ["rota", "resk"])
@pytest.mark.parametrize("way", ["by-link", "here"])
def test_play_a_friend_leads_to_a_game_for_people_only(game, way):
    tab = Driver(f"#friend/{game}")
    tab.act(way, people="3", name="Ada")
    setup = tab.timeline.setup
    assert len(catalog.GAMES[game].game.people(setup)) == (2 if game == "rota" else 3)
    assert bool(catalog.read(tab.session.link()).party) == (way == "by-link")


@pytest.mark.parametrize("game", ["rota", "resk"])
@pytest.mark.parametrize("seed", range(3))
def test_a_monkey_cannot_change_a_move_that_was_sent(game, seed):
    devices, link, rng = (Device(), Device()), invitation(game, seed), seeded(seed)
    for turn in range(6):
        known, tab = catalog.read(link).moves, devices[turn % 2].open(link)
        session = tab.session
        for _ in range(25):
            if tab.session is session:
                poke(tab, rng)
        assert session.held.moves[: len(known)] == known
        if session.held.turn == "yours":
            break
        link = session.link()


def test_stored_matches_open_as_they_did():
    for case in json.loads(GOLDEN.read_text("utf-8")):
        device = Device(None, case["storage"])
        tab = device.open(case["link"])
        assert tab.dialog is None and case["says"] in tab.text(), case["about"]
        assert [game.turn for game in device.games()] == [case["turn"]], case["about"]
