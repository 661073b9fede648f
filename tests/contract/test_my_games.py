"""The rules of the player's games, under any mix of play, links, history and tabs."""

from copy import copy
from dataclasses import replace
from enum import StrEnum
from functools import cache

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from lusoria import catalog
from lusoria.core.record import Record
from lusoria.core.rng import seeded
from lusoria.shell import backup, bin, saves
from lusoria.shell.playing import Playing
from lusoria.shell.session import Began, Place
from lusoria.shell.storage import MemoryStorage
from lusoria.ui.context import Context
from lusoria.ui.effects import Play, Start
from lusoria.ui.events import Act, Changed
from tests.support.backups import added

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


@cache
def moves_in(link):
    return catalog.read(link).moves


def lines_in(texts):
    """The deleted too."""
    found = (saves.parse(key[key.index(saves.PREFIX) :], text) for key, text in texts.items())
    return {(saved.identity, moves_in(saved.link)) for saved in found}


def has_line(lines, identity, moves):
    return any(owner == identity and saves.leads_to(moves, line) for owner, line in lines)


class Disk(MemoryStorage):
    """As in the browser, what a full storage refuses lasts until the page is loaded again."""

    def __init__(self):
        super().__init__()
        self.written, self.is_full = {}, False

    def put(self, key, text):
        super().put(key, text)
        is_refused = self.is_full and len(text or "") > len(self.written.get(key, ""))
        return not is_refused and MemoryStorage(self.written).put(key, text)

    def reload(self):
        self.texts = dict(self.written)


class Device:
    def __init__(self, name, seed):
        self.storage, self.counted, self.seed = Disk(), [], seed
        self.page = scripted(name, self.counted)

    def session(self):
        return Playing(self.page, self.surroundings, self.storage)

    def surroundings(self):
        self.seed += 1
        return Context(now=float(self.seed), seed=self.seed)

    def games(self):
        return {s.key: moves_in(s.link) for s in saves.every(self.storage)}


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
        if key and self.device.storage.get(key):
            self.session.resume(key, fragment)
        else:
            self.session.open(catalog.read(fragment))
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
        self.links, self.kept, self.written = [self.tab.link], set(), set()
        self.has_lost_writes = False

    tab = property(lambda self: self.tabs[0])

    def holds(self, moves, identity):
        family = saves.family(self.me.storage, self.me.page.game, identity)
        return any(saves.leads_to(moves, kept) for _, kept in family)

    def allow_taking_back(self):
        """Only the last two moves of the line on the table may go, and only by Undo."""
        identity, moves = self.tab.session.keeper.identity, self.tab.timeline.moves
        for lines in (self.kept, self.written):
            if lines & (going := {(identity, moves), (identity, moves[:-1])}):
                lines -= going
                lines |= {(identity, moves[:-2])} if moves[:-2] else set()

    @rule(seeds=st.lists(st.integers(0, 3), min_size=1, max_size=6))
    def play(self, seeds):
        for seed in seeds:
            before, is_watched = self.tab.timeline, self.tab.session.is_watched
            if not (before.at_end or is_watched) and before.cursor >= len(before.moves) - 2:
                self.allow_taking_back()
            self.tab.act("move", seed)
            if is_watched:
                assert self.tab.timeline is before
            elif self.tab.timeline is not before:
                assert self.holds(self.tab.timeline.moves, self.tab.session.keeper.identity)
            self.links.append(self.tab.link)

    @rule(times=st.integers(1, 4))
    def undo(self, times):
        self.allow_taking_back()
        for _ in range(times):
            self.tab.act("replay:undo")

    @rule(pick=picks, way=st.sampled_from(["seek", "back", "play"]), plays_on=st.booleans())
    def look_back(self, pick, way, plays_on):
        is_whole, games = self.tab.session.kept is self.tab.timeline, self.me.games()
        self.tab.act(f"replay:{way}", pick % (len(self.tab.timeline.moves) + 1))
        assert self.tab.session.is_watched == (not self.tab.timeline.at_end)
        self.links.append(self.tab.link)
        if plays_on:
            self.tab.act("replay:play-on")
            assert not self.tab.session.is_watched
        assert self.me.games() == games or not is_whole
        assert not any(catalog.read(s.link).undone for s in saves.every(self.me.storage))

    @rule(seed=st.integers(0, 1))
    def new(self, seed):
        games = self.me.games()
        self.tab.act("new", seed)
        assert self.me.games() == games

    @rule(pick=picks)
    def open_an_old_link(self, pick):
        link = self.links[pick % len(self.links)]
        self.tab.follow(link)
        assert saves.leads_to(catalog.read(link).moves, self.tab.timeline.moves)
        self.check_it_opened_at_its_latest()

    @rule(way=st.sampled_from([-1, 0, 1]))
    def back_reload_or_forward(self, way):
        if way == 0:
            self.has_lost_writes |= self.me.storage.texts != self.me.storage.written
            self.me.storage.reload()
            self.kept = lines_in(self.me.storage.texts)
        address = self.tab.entries[max(0, min(self.tab.at + way, len(self.tab.entries) - 1))]
        self.tab.go(way)
        assert len(self.tab.timeline.moves) >= len(catalog.read(address.fragment).moves)
        self.check_it_opened_at_its_latest()

    def check_it_opened_at_its_latest(self):
        if saved := self.tab.session.keeper.saved:
            assert self.tab.timeline.moves == self.me.games()[saved.key]
            assert saved.finished or self.tab.timeline.at_end

    @rule()
    def turn_to_the_other_tab(self):
        self.tabs.reverse()

    @rule(pick=picks, restores=st.booleans())
    def delete_or_restore(self, pick, restores):
        storage = self.me.storage
        keys = sorted(bin.rows(storage) if restores else self.me.games())
        if keys and not storage.is_full and storage.texts == storage.written:
            key = keys[pick % len(keys)]
            bin.restore(storage, key) if restores else bin.delete(storage, key, 1)
            assert bool(storage.names(saves.row_key(key))) == restores

    @rule()
    def fill_or_clear_the_storage(self):
        """What is deleted is the first to go when room is needed."""
        storage = self.me.storage
        storage.is_full = not storage.is_full
        if storage.is_full:
            self.has_lost_writes |= bool(bin.rows(storage))
            bin.expire(storage, 10**9)
            self.kept = lines_in(storage.texts)
        else:
            storage.written = dict(storage.texts)

    @rule(seed=st.integers(0, 3))
    def pass_the_game_to_a_friend_and_open_the_reply(self, seed):
        games, key, sent = self.me.games(), self.tab.key, self.tab.session.kept
        if games.get(key) != sent.moves or not sent.at_end:
            return
        self.friend.storage.texts.clear()
        theirs = Tab(self.friend)
        theirs.follow(self.tab.link)
        theirs.act("move", seed)
        self.tab.follow(theirs.link)
        assert self.holds(theirs.timeline.moves, theirs.session.keeper.identity)
        assert self.me.games().keys() == games.keys()

    @invariant()
    def no_saved_move_is_lost(self):
        now, written = lines_in(self.me.storage.texts), lines_in(self.me.storage.written)
        assert all(has_line(now, *line) for line in self.kept)
        assert all(has_line(written, *line) for line in self.written if has_line(now, *line))
        self.kept, self.written = now, written

    @invariant()
    def nothing_is_both_deleted_and_listed(self):
        assert not bin.rows(self.me.storage) & set(map(saves.row_key, self.me.games()))

    @invariant()
    def a_result_counts_once_and_only_where_it_began(self):
        assert len(set(self.me.counted)) == len(self.me.counted) or self.has_lost_writes
        assert self.friend.counted == []

    def teardown(self):
        file, other = backup.export(self.me.storage), Device(self.name, 0)
        rows = saves.by_row(saves.every(self.me.storage))
        assert added(other.storage, file).get("game", 0) == len(rows)
        assert other.games() == self.me.games()
        assert added(other.storage, file) == added(self.me.storage, file) == {}


@pytest.mark.parametrize("name", catalog.GAMES)
def test_games_are_never_lost_rewound_or_copied(name):
    machine = type("Player", (Player,), {"name": name})
    run_state_machine_as_test(machine, settings=settings(max_examples=60, stateful_step_count=40))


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
        again.act("replay:play-on")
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
