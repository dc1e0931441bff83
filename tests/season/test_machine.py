"""A season driven at random: each fixture counts once, and no game in hand is orphaned."""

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

from lacrosse_desktop.engine.game import play_out
from lacrosse_desktop.engine.log import Turn
from lacrosse_desktop.season import at_table, autoplay
from lacrosse_desktop.season.file import database
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.scheduling.starting import Format
from lacrosse_desktop.storage import games
from tests.season.making import ENGLAND, PLL, enter, started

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


class Player(RuleBasedStateMachine):
    @initialize(season=st.sampled_from(SEASONS))
    def start(self, season):
        self.home = Path(tempfile.mkdtemp(dir=self.scratch))
        os.environ["LACROSSE_DESKTOP_HOME"] = str(self.home)
        self.file = started(*season)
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

    @rule()
    def reopen(self):
        again = SeasonFile(self.file.path)
        for kept in ("at_table", "tries", "waiting"):
            assert getattr(again, kept) == getattr(self.file, kept)
        assert again.season.results == self.file.season.results
        self.file = again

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
