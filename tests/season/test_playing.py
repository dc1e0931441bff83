from collections import Counter

import pytest

from lacrosse_desktop.cards.sides import HOME
from lacrosse_desktop.engine.game import play_out
from lacrosse_desktop.errors import Cancelled, UserError
from lacrosse_desktop.reports.tally import Absence, new_tally
from lacrosse_desktop.season import at_table, autoplay, paper
from lacrosse_desktop.season.file.store import Played, SeasonFile
from lacrosse_desktop.season.model.absences import absent_from
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports import tables, totals
from lacrosse_desktop.season.scheduling.starting import Format
from tests.season.making import (
    ENGLAND,
    PLL,
    WORLD_CUP,
    enter,
    plan_of,
    played_out,
    reverse,
    scored,
    started,
)


def assert_sums_of_the_games(file):
    """Against box scores counted afresh from the stored events."""
    file = SeasonFile(file.path)
    season, plan = file.season, file.season.plan
    players, table = Counter(), Counter()
    for fixture, game in season.results.items():
        record = file.game(fixture)
        box = record.box_score() if record else game.box_score(plan)
        for side, team in enumerate(game.teams):
            for row, line in enumerate(box.sides[side].players):
                players.update({(team, row, key): count for key, count in line.stats.items()})
            if not plan.fixtures[fixture].knockout:
                own, other = box.result.score[side], box.result.score[1 - side]
                table.update(
                    {
                        (team, "for"): own,
                        (team, "against"): other,
                        (team, "won"): box.result.winner == side,
                    }
                )
    figures = totals.Totals.of(season).players
    ours = {
        (t, season.plan.rosters.of(t).players.index(p), key): n
        for t, own in enumerate(figures)
        for p in own
        for key, n in own[p].items()
    }
    assert Counter(ours) == players
    for team, line in enumerate(season.standings.lines):
        assert [line.scored, line.conceded, line.wins] == [
            table[team, key] for key in ("for", "against", "won")
        ]


@pytest.mark.parametrize("name", [PLL, ENGLAND])
def test_totals_are_the_sums_of_the_games_also_after_corrections(name):
    file = played_out(name, Format("league", going_on=2), teams=4, carry_over=True)
    assert len(file.season.results) == 13
    assert_sums_of_the_games(file)
    enter(file, 0, 3, 30)
    file.record({1: autoplay.play_again(file, 1), 2: None})
    assert len(file.season.results) == 11
    assert_sums_of_the_games(file)


def test_the_same_seed_gives_the_same_season_however_it_is_played():
    whole = played_out(WORLD_CUP, carry_over=True).season
    by_game = started(WORLD_CUP, carry_over=True)
    for fixture in range(64):
        autoplay.play(by_game, [fixture])
    assert by_game.season.results == whole.results
    assert any(any(game.absent) for game in whole.results.values())
    assert played_out(WORLD_CUP, seed=2, carry_over=True).season.results != whole.results


def test_auto_play_stops_before_my_teams_game():
    file = started(PLL)
    mine = file.season.sides(2)[HOME]
    autoplay.play(file, file.season.unplayed(), stop_for=mine)
    assert list(file.season.results) == [0, 1]


def test_cancelling_keeps_what_was_played(monkeypatch):
    def progress(done, doing):
        if done > 0.1:
            raise Cancelled

    monkeypatch.setattr(autoplay, "_SECONDS_A_SAVE", -1)
    file = started(PLL)
    with pytest.raises(Cancelled):
        autoplay.play(file, file.season.unplayed(), progress)
    assert list(SeasonFile(file.path).season.results) == [0, 1, 2, 3, 4]


def test_a_correction_sets_aside_only_the_games_whose_teams_change():
    file = played_out(PLL, Format("knockout"))
    before = file.season
    enter(file, 0, *((30, 1), (1, 30))[before.results[0].through])
    assert len(file.season.results) == 7
    reverse(file, 0)
    assert SeasonFile(file.path).season.unplayed() == [4, 6]
    assert file.history(4) == []
    reverse(file, 0)
    assert SeasonFile(file.path).season.unplayed() == [4, 6]
    assert [played.outcome for played in file.history(4)] == [before.results[4]]


def test_a_game_played_again_gets_new_cards():
    file = played_out(PLL, Format("knockout"), teams=2)
    assert autoplay.play_again(file, 0).outcome != file.season.results[0]


class TestAbsences:
    @pytest.fixture
    def season(self):
        return Season(plan_of(ENGLAND, Format("league", within=8), teams=2, carry_over=True), {})

    @staticmethod
    def with_line(season, fixture, hurt=0, **stats):
        """The first team's player 5 does something in a goalless game."""
        plan, side = season.plan, season.sides(fixture).index(0)
        tallies = [new_tally(plan.teams[team], plan.sport.stats) for team in season.sides(fixture)]
        tallies[side][5] = [stats.get(key, 0) for key in plan.keys]
        result = paper.result_of((0, 0), absences=[Absence(side, 5, hurt, "injured")])
        return season.changed({fixture: paper.outcome(season, fixture, result, tallies)})

    @staticmethod
    def missed(season):
        return [fixture for fixture in season.unplayed() if any(absent_from(season, fixture))]

    def test_an_injury_lasts_its_games(self, season):
        season = self.with_line(season, 0, hurt=3)
        assert self.missed(season) == [1, 2, 3]
        assert tables.sidelined(season, [0, 1]).rows[0][2:] == ["injured", 3]
        setup = season.setup(1, absent_from(season, 1))
        box = play_out(season.plan.sport, setup, 1).box_score()
        assert not box.sides[season.sides(1).index(0)].players[5].stats["minutes"]

    def test_a_fifth_booking_brings_a_ban(self, season):
        for fixture in range(5):
            assert self.missed(season) == []
            season = self.with_line(season, fixture, yellow_cards=1)
        assert self.missed(season) == [5]

    def test_a_red_card_added_late_is_served_in_the_next_game_to_be_played(self, season):
        season = season.changed({f: scored(season, f, 0, 0) for f in range(3)})
        assert self.missed(self.with_line(season, 0, red_cards=1)) == [3]

    def test_nothing_carries_over_unless_asked(self, season):
        season.plan.terms.carry_over = False
        assert self.missed(self.with_line(season, 0, red_cards=1)) == []
        hurt = self.with_line(season, 0, hurt=3)
        for how in ("auto", "table"):
            hurt.results[0].how = how
            assert self.missed(hurt) == []

    @pytest.mark.parametrize("name", [PLL, ENGLAND])
    def test_an_injury_typed_from_paper_is_served_without_carry_over(self, name):
        file = started(name, Format("league", within=4), teams=2)
        file.record({0: Played(self.with_line(file.season, 0, hurt=2).results[0])})
        assert tables.sidelined(file.season, [0, 1]).rows[0][2:] == ["injured", 2]
        autoplay.play(file, file.season.unplayed())
        assert [f for f, game in file.season.results.items() if any(game.absent)] == [1, 2]


class TestAtTheTable:
    @staticmethod
    def finish(record, seed):
        record.log = play_out(record.sport, record.setup, seed).log
        record.cursor = len(record.log)
        return record

    def test_a_game_counts_once_and_another_ending_replaces_it(self):
        file = started(PLL)
        record = at_table.begin(file, 0, typed=False)
        assert at_table.returned(file, record) is None
        for seed in (1, 2):
            back = at_table.returned(file, self.finish(record, seed))
            assert back.standing == "new"
            file.record({0: back.played})
            assert at_table.returned(SeasonFile(file.path), record).standing == "counted"
        assert at_table.returned(file, self.finish(record, 1)).standing == "replaced"

    def test_an_old_game_never_overwrites_a_correction(self):
        file = started(PLL)
        record = self.finish(at_table.begin(file, 0, typed=False), 1)
        file.record({0: at_table.returned(file, record).played})
        enter(file, 0, 1, 2)
        assert at_table.returned(SeasonFile(file.path), self.finish(record, 2)).standing == "rival"

    def test_a_game_cannot_land_in_a_fixture_whose_teams_have_changed(self):
        file = started(PLL, Format("knockout"), teams=4)
        autoplay.play(file, [0, 1])
        record = self.finish(at_table.begin(file, 2, typed=False), 1)
        late = at_table.returned(file, record).played
        reverse(file, 0)
        assert at_table.returned(file, record) is None
        with pytest.raises(UserError, match="not between those teams"):
            file.record({2: late})
