"""The rules of the player's games, under any mix of play, links, history and tabs."""

from copy import copy
from dataclasses import replace
from enum import StrEnum

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from lusoria import catalog
from lusoria.core.record import Record
from lusoria.core.rng import seeded
from lusoria.core.source import Source
from lusoria.shell import backup, saves
from lusoria.shell.playing import Playing
from lusoria.shell.session import Began, Place
from lusoria.shell.storage import MemoryStorage
from lusoria.ui.context import Context
from lusoria.ui.effects import Play, Start
from lusoria.ui.events import Act, Changed

SHORT_GAMES = {
    "mines": {"size": "5x5", "mines": "4"},
    "maze": {"maze": "S-o-C-E"},
    "resk": {"size": "7x7", "rounds": "1"},
}
picks = st.integers(0, 99)


def scripted(name, counted):
    """The game's page, with moves and new games made to order, noting each result that counts."""
    page, arena = copy(catalog.GAMES[name].page), catalog.GAMES[name].arena

    def update(reaction, event):
        match event:
            case Act("move", seed):
                rng, seat = seeded(seed), arena.game.to_move(reaction.state)
                if seat is not None:
                    answer = arena.bots["random"]()(arena.observe(reaction.state, seat, rng))
                    reaction.do(Play((arena.read_move(reaction.state, answer, rng),)))
            case Act("new", seed):
                names = ["random"] * len(arena.seats)
                setup = arena.setup(SHORT_GAMES.get(name, {}), 0, names, seeded(seed))
                reaction.do(Start(Record(name, setup)))
            case Changed("play") if arena.game.to_move(reaction.state) is None:
                if not reaction.uncounted:
                    counted.append(reaction.context.identity)

    page.update, page.step = update, lambda timeline, ui, way: timeline.cursor + way
    page.actions = [StrEnum("Scripted", ["move", "new"])]
    page.memo = lambda ui, context: f"a clock at {context.now}"
    return page


class Device:
    def __init__(self, name, seed):
        self.storage, self.counted, self.seed = MemoryStorage(), [], seed
        self.page = scripted(name, self.counted)

    def session(self):
        return Playing(self.page, self.surroundings, self.storage)

    def surroundings(self):
        self.seed += 1
        return Context(now=float(self.seed), seed=self.seed)

    def games(self):
        game = self.page.game
        return {s.key: saves.record_of(game, s).moves for s in saves.every(self.storage)}


class Tab:
    """Keeps history entries as the browser does: one for each game, rewritten at each change."""

    def __init__(self, device):
        self.device, self.entries, self.at = device, [Place()], 0
        self.session = device.session()
        self.session.open()
        self.act("new", 0)

    def act(self, name, value=""):
        for effect in self.session.handle(Act(name, str(value))):
            if isinstance(effect, Began) and effect.left:
                self.entries[self.at :] = [effect.left, Place()]
                self.at += 1
        self.entries[self.at] = self.session.save()

    def follow(self, link):
        self.entries[self.at + 1 :] = [Place(link)]
        self.go(1)

    def go(self, way):
        self.at = max(0, min(self.at + way, len(self.entries) - 1))
        fragment, key = self.entries[self.at]
        self.session = self.device.session()
        self.session.resume(key) if key else self.session.open(catalog.read(fragment))
        self.entries[self.at] = self.session.save()

    link = property(lambda self: self.entries[self.at].fragment)
    key = property(lambda self: self.entries[self.at].key)
    timeline = property(lambda self: self.session.timeline)


class Player(RuleBasedStateMachine):
    name = ""

    def __init__(self):
        super().__init__()
        self.me, self.friend = Device(self.name, 0), Device(self.name, 10**6)
        self.tabs = [Tab(self.me), Tab(self.me)]
        self.links, self.shared = [self.tab.link], set()
        self.kept = {}

    tab = property(lambda self: self.tabs[0])

    def holds(self, moves, identity):
        family = saves.family(self.me.storage, self.me.page.game, identity)
        return any(saves.leads_to(moves, kept) for _, kept in family)

    @rule(seeds=st.lists(st.integers(0, 3), min_size=1, max_size=6))
    def play(self, seeds):
        for seed in seeds:
            key, before, games = self.tab.key, self.tab.timeline, self.me.games()
            is_mine = key and games[key] == before.moves
            is_live = is_mine and not saves.read(self.me.storage, key).finished
            self.tab.act("move", seed)
            if is_live:
                assert self.me.games() == games | {key: self.tab.timeline.moves}
                self.kept.pop(key, None)  # Undoing in one's own game may take moves back.
            if self.tab.timeline is not before:
                assert self.holds(self.tab.timeline.moves, self.tab.session.keeper.identity)
            self.links.append(self.tab.link)

    @rule()
    def undo(self):
        games, key = self.me.games(), self.tab.key
        self.tab.act("replay:undo")
        assert (self.me.games(), self.tab.key) == (games, key)

    @rule(seed=st.integers(0, 1))
    def new(self, seed):
        games = self.me.games()
        self.tab.act("new", seed)
        assert self.me.games() == games

    @rule(pick=picks)
    def open_an_old_link(self, pick):
        link, games = self.links[pick % len(self.links)], self.me.games()
        self.tab.follow(link)
        record = catalog.read(link)
        assert self.tab.timeline.state == catalog.replay(record).state
        assert self.me.games() == games
        family = saves.family(self.me.storage, self.me.page.game, record.identity)
        is_behind = any(m != record.moves and saves.leads_to(record.moves, m) for _, m in family)
        if record.moves and not self.tab.key:
            assert bool(self.tab.session.keeper.further(self.tab.timeline)) == is_behind

    @rule(way=st.sampled_from([-1, 0, 1]))
    def back_reload_or_forward(self, way):
        games = self.me.games()
        key = self.tab.entries[max(0, min(self.tab.at + way, len(self.tab.entries) - 1))].key
        self.tab.go(way)
        assert self.me.games() == games
        if key:
            assert self.tab.timeline.moves == games[key]

    @rule()
    def turn_to_the_other_tab(self):
        self.tabs.reverse()

    @rule(seed=st.integers(0, 3))
    def pass_the_game_to_a_friend_and_play_on_from_the_reply(self, seed):
        games, key = self.me.games(), self.tab.key
        if not key or games[key] != self.tab.timeline.moves or not self.tab.timeline.at_end:
            return
        theirs = Tab(self.friend)
        theirs.follow(self.tab.link)
        theirs.act("move", seed)
        self.tab.follow(theirs.link)
        assert self.me.games() == games
        self.tab.act("move", seed)
        assert self.me.games().keys() == games.keys()
        if self.tab.key == key and self.me.games()[key] != games[key]:
            assert self.tab.session.context().uncounted()

    @invariant()
    def no_saved_move_is_lost(self):
        now = self.me.games()
        for key, moves in self.kept.items():
            assert saves.leads_to(moves, now[key])
        self.kept = now

    @invariant()
    def a_result_counts_once_and_only_where_it_began(self):
        assert len(set(self.me.counted)) == len(self.me.counted)
        assert self.friend.counted == []

    def teardown(self):
        file, other = Source(backup.export(self.me.storage)), Device(self.name, 0)
        assert backup.merge(other.storage, file).games == len(self.me.games())
        assert other.games() == self.me.games()
        assert backup.merge(other.storage, file) == backup.merge(self.me.storage, file) == (0,) * 4


@pytest.mark.parametrize("name", catalog.GAMES)
def test_games_are_never_lost_rewound_or_copied(name):
    machine = type("Player", (Player,), {"name": name})
    run_state_machine_as_test(machine, settings=settings(max_examples=25, stateful_step_count=30))


def finish(tab):
    for seed in range(2000):
        if tab.timeline.game.to_move(tab.timeline.state) is None:
            return
        tab.act("move", seed)
    pytest.fail("the game never ended")


@pytest.mark.parametrize("name", ["mines", "rota"])
def test_a_game_counts_for_its_player_and_not_again_from_an_earlier_address(name):
    me, friend = Device(name, 0), Device(name, 10**6)
    tab, theirs = Tab(me), Tab(friend)
    tab.act("move", 0)
    early = tab.link
    finish(tab)
    assert len(me.counted) == 1
    for again in (tab, theirs):
        again.follow(early)
        finish(again)
        assert again.session.context().uncounted()
    assert (len(me.counted), len(me.games()), friend.counted) == (1, 1, [])


def test_a_game_passed_in_links_with_no_identity_is_still_one_game():
    me, friend = Device("rota", 0), Device("rota", 10**6)
    tabs = [Tab(friend), Tab(me)]
    tabs[0].act("move", 0)
    for turn in range(4):
        sender, receiver = tabs[turn % 2], tabs[1 - turn % 2]
        receiver.follow(catalog.link(replace(catalog.read(sender.link), identity=0)))
        receiver.act("move", turn)
    assert [len(moves) for moves in me.games().values()] == [4]


@pytest.mark.parametrize("seed", ["0", "1", "2"])
def test_a_finished_game_opens_at_its_end_after_undo_and_another_try(seed):
    device = Device("mines", 0)
    session = device.session()
    session.open()
    session.handle(Act("new", "0"))
    while session.page.game.to_move(session.timeline.state) is not None:
        session.handle(Act("move", "0"))
    key = session.save().key
    session.handle(Act("replay:undo"))
    session.save()
    session.handle(Act("move", seed))
    session.save()
    reopened = device.session()
    reopened.resume(key)
    assert reopened.timeline.at_end
