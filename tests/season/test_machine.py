"""A season driven at random: each fixture counts once, and no game or player is lost."""

import os
import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.game import play_out
from lacrosse_desktop.engine.log import Turn
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season import at_table, autoplay
from lacrosse_desktop.season.file import database
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.rosters import drafting, moves
from lacrosse_desktop.season.scheduling.starting import Format
from lacrosse_desktop.storage import games
from tests.season.making import ENGLAND, LEAGUE, PLL, begin_draft, card_set, enter, move, started

ANY = st.integers(0, 11)
SEASONS = [
    (PLL, Format("league", within=1, going_on=2), 3),
    (ENGLAND, Format("league", within=1, going_on=2), 3),
    (PLL, Format("knockout"), 4),
]


def one_of(items, number):
    """Counting from the end, so that the knockout games get the most attention."""
    items = list(items)
    return items[-1 - number % len(items)]


def play_on(record, share):
    whole = play_out(record.sport, record.setup, record.seed).log
    stops = [at for at, entry in enumerate(whole) if isinstance(entry, Turn)] + [len(whole)]
    record.log = whole[: max(stops[int(share * (len(stops) - 1))], len(record.log))]
    record.cursor = len(record.log)
    games.save(record)


class Manager(RuleBasedStateMachine):
    """Moves players, and keeps his own account of who is on which team."""

    def open(self, season):
        self.home = Path(tempfile.mkdtemp(dir=self.scratch))
        os.environ["LACROSSE_DESKTOP_HOME"] = str(self.home)
        self.file = started(*season)
        self.outside = card_set(season[0]).teams[-1]
        self.team_of = dict(self.file.season.plan.rosters.team_of)

    @rule(who=st.lists(st.integers(0, 200), min_size=1, max_size=3), to=st.integers(NOBODY, 2))
    def trade_release_or_sign(self, who, to):
        season = self.file.season
        source = moves.source_of(season.plan, self.outside)
        everyone = [*season.plan.rosters.teams_of, *source.players]
        going = {one_of(everyone, number): to for number in who}
        boxes = {f: game.box_score(season.plan) for f, game in season.results.items()}
        try:
            move(self.file, going, [source])
        except UserError:
            assert self.file.season is season
            return
        assert not self.file.draft
        self.team_of = {p: team for p, team in (self.team_of | going).items() if team != NOBODY}
        after = self.file.season
        assert {f: game.box_score(after.plan) for f, game in after.results.items()} == boxes

    @rule()
    def reopen(self):
        again = SeasonFile(self.file.path)
        for kept in ("at_table", "tries", "waiting", "draft"):
            assert getattr(again, kept) == getattr(self.file, kept)
        assert again.season.results == self.file.season.results
        assert again.season.plan.rosters.revisions == self.file.season.plan.rosters.revisions
        self.file = again

    @invariant()
    def everyone_is_where_he_was_sent(self):
        assert self.file.season.plan.rosters.team_of == self.team_of


class Drafter(Manager):
    @initialize(name=st.sampled_from([PLL, ENGLAND]))
    def start(self, name):
        self.open((name, LEAGUE, 3))
        self.begin_a_draft(outside=False)

    @precondition(lambda self: not self.file.draft)
    @rule(outside=st.booleans())
    def begin_a_draft(self, outside):
        cards = self.file.season.plan.teams + [self.outside] * outside
        begin_draft(self.file, cards, 11, people=[1], order=[2, 1, 0])
        self.picks = []

    @precondition(lambda self: self.file.draft)
    @rule(numbers=st.lists(st.integers(0, 99), min_size=8, max_size=30))
    def pick_anyone_or_else_as_advised(self, numbers):
        room = drafting.DraftRoom(self.file)
        for number in numbers[: 33 - len(self.picks)]:
            player = one_of(room.left(), number)
            self.picks.append(room.advice() if room.refusal(player) else player)
            room.pick(self.picks[-1])
        if len(self.picks) == 33:
            self.team_of = dict(zip(self.picks, [2, 1, 0, 0, 1, 2] * 6, strict=False))
            assert self.file.draft is None

    @precondition(lambda self: self.file.draft and len(self.picks) > 1)
    @rule()
    def take_back(self):
        drafting.DraftRoom(self.file).take_back()
        del self.picks[max(range(1, len(self.picks), 3)) :]

    @precondition(lambda self: self.file.draft and len(self.picks) > 25)
    @rule()
    def abandon(self):
        self.file.set_draft(None)

    @invariant()
    def every_pick_is_kept(self):
        assert not self.file.draft or list(self.file.draft.picks) == self.picks


class Player(Manager):
    @initialize(season=st.sampled_from(SEASONS))
    def start(self, season):
        self.open(season)
        self.unfinished = {}
        """Every half-played game and copy, by id, with its fixture and teams."""
        self.in_hand = {}
        """By fixture and teams, the id of the game that Resume must give."""
        autoplay.play(self.file, self.file.season.unplayed()[:-1])
        self.begin(0)

    def meeting(self, fixture):
        return fixture, frozenset(self.file.season.sides(fixture))

    def ready(self, number):
        season = self.file.season
        return one_of(filter(season.ready, range(len(season.plan.fixtures))), number)

    @rule(number=ANY)
    def begin(self, number):
        fixture = self.ready(number)
        if record := at_table.under_way(self.file, fixture):
            record = at_table.resume(self.file, fixture, record)
        else:
            record = at_table.begin(self.file, fixture, typed=False)
        play_on(record, 0.05)
        if not record.box_score().result.finished:
            self.unfinished[record.id] = record, self.meeting(fixture)
            self.in_hand[self.meeting(fixture)] = record.id

    @precondition(lambda self: self.unfinished)
    @rule(number=ANY, counts=st.booleans())
    def finish(self, number, counts):
        record, meeting = self.unfinished.pop(one_of(self.unfinished, number))
        fixture, before = meeting[0], self.file.season.results
        play_on(record, 1)
        back = at_table.returned(self.file, record)
        if meeting != self.meeting(fixture):
            assert back is None
            return
        assert back, "a finished game was ignored"
        if self.in_hand.get(meeting) == record.id:
            del self.in_hand[meeting]
        if back.standing == "new" or (counts and back.standing in ("rival", "replaced")):
            at_table.count(self.file, record, back.played)
            self.in_hand.pop(meeting, None)
            assert self.file.season.results[fixture].result == record.box_score().result
        elif back.standing in ("rival", "replaced"):
            at_table.set_aside(self.file, record, back)
            assert self.file.season.results == before
        kept = [played.outcome.result for played in self.file.history(fixture)]
        assert record.box_score().result in kept
        assert at_table.returned(self.file, record).standing in ("counted", "earlier")

    @rule(number=ANY, score=st.sampled_from([(3, 1), (1, 3), (9, 0)]))
    def enter_or_correct(self, number, score):
        enter(self.file, self.ready(number), *score)

    @precondition(lambda self: self.file.season.results)
    @rule(number=ANY)
    def take_away(self, number):
        self.file.record({one_of(sorted(self.file.season.results), number): None})

    @rule(number=ANY, which=ANY)
    def bring_back(self, number, which):
        fixture = self.ready(number)
        if history := self.file.history(fixture):
            self.file.record({fixture: (played := one_of(history, which))})
            assert self.file.season.results[fixture] == played.outcome

    @precondition(lambda self: self.file.season.results)
    @rule(number=ANY)
    def take_away_and_bring_back(self, number):
        before = self.file.season.results
        fixture = one_of(sorted(before), number)
        played = self.file.history(fixture)[0]
        self.file.record({fixture: None})
        self.reopen()
        self.file.record({fixture: played})
        assert {f: self.file.season.results.get(f) for f in before} == before

    @precondition(lambda self: self.unfinished)
    @rule(number=ANY)
    def save_a_copy_play_on_and_open_the_copy(self, number):
        record, meeting = one_of(self.unfinished.values(), number)
        games.save(record, self.home / "copy.json")
        play_on(record, 0.1)
        copy = games.load_as_own(self.home / "copy.json")
        self.unfinished.setdefault(copy.id, (copy, meeting))

    @precondition(lambda self: self.unfinished)
    @rule(number=ANY)
    def remove_from_past_games(self, number):
        if (path := games.path_of(one_of(self.unfinished.values(), number)[0])).exists():
            games.remove(path)

    @invariant()
    def each_fixture_counts_once(self):
        season = self.file.season
        with database.reading(self.file.path) as file:
            counting = file.execute("SELECT fixture FROM results WHERE counts").fetchall()
            (kept,) = file.execute("SELECT count(*) FROM results").fetchone()
        assert sorted(fixture for (fixture,) in counting) == sorted(season.results)
        assert kept == self.file.tries.total()
        assert all(set(game.teams) == self.meeting(f)[1] for f, game in season.results.items())

    @invariant()
    def no_game_in_hand_is_orphaned(self):
        for meeting, game in self.in_hand.items():
            if meeting == self.meeting(meeting[0]) and game in self.unfinished:
                resumed = at_table.under_way(self.file, meeting[0])
                assert resumed and resumed.log == self.unfinished[game][0].log
                assert resumed.id == game


def test_a_season_driven_at_random(tmp_path):
    Player.scratch = tmp_path
    run_state_machine_as_test(Player, settings=settings(max_examples=15, stateful_step_count=20))


def test_a_draft_driven_at_random(tmp_path):
    Drafter.scratch = tmp_path
    run_state_machine_as_test(Drafter, settings=settings(max_examples=6, stateful_step_count=12))
