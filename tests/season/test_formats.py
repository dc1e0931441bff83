"""A player's own formats, imported knockouts, and changes to a season under way."""

import random

import pytest
from msgspec.structs import replace

from lacrosse_desktop.cards.competition import Competition, TieFormat
from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.game import play_out
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer import reading, sources
from lacrosse_desktop.reports.tally import Absence
from lacrosse_desktop.season import autoplay, paper
from lacrosse_desktop.season.file import season_library
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.model.absences import absent_from
from lacrosse_desktop.season.model.outcome import outcome_of
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports import tables
from lacrosse_desktop.season.reports.listing import side_names
from lacrosse_desktop.season.scheduling import changes, inferring, takeover
from lacrosse_desktop.season.scheduling.starting import Format, draw_up
from tests.season.making import ENGLAND, PLL, WORLD_CUP, card_set, enter, plan_of, scored, started

ANIMALS = ["Owls", "Foxes", "Hares", "Otters", "Voles", "Stoats", "Wrens", "Newts"]


def plan_with(name, chosen, groups, names=None):
    teams = card_set(name).teams[: len(groups)]
    teams = (
        [replace(team, name=own) for team, own in zip(teams, names, strict=False)]
        if names
        else teams
    )
    teams, schedule = draw_up(chosen, teams, list(groups))
    usual = plan_of(name, Format("league"), teams=2, cup=schedule.cup)
    plan = schedule.plan(usual.terms, usual.charts, teams)
    plan.check()
    return plan


def at_random(plan, seed, league_only=False):
    season, luck = Season(plan, {}), random.Random(seed)
    while due := list(filter(season.ready, season.unplayed())):
        season = season.changed({f: scored(season, f, *luck.sample(range(4), 2)) for f in due})
        if league_only:
            break
    return season


def imported(tmp_path, text, teams=4):
    (path := tmp_path / "games.csv").write_text(text)
    games, _ = reading.read_schedule(sources.open_file(path), ANIMALS[:teams])
    return plan_with(ENGLAND, Format("imported", games), [""] * teams, ANIMALS)


def outline(season):
    return [(season.plan.fixtures[f].round, *side_names(season, f)) for f in season.plan.knockouts]


@pytest.mark.parametrize("qualifying", ["winners", "records"])
def test_seeds_never_contradict_a_table(qualifying):
    chosen = Format("league", within=2, across=1, going_on=6, qualifying=qualifying)
    plan = plan_with(PLL, chosen, "EEEEWWWW")
    for season in (at_random(plan, seed, league_only=True) for seed in range(25)):
        for group in "EW":
            assert sorted(season.table(group), key=season.seeds.index) == season.table(group)


@pytest.mark.parametrize(("groups", "going_on"), [(6, 16), (3, 8), (3, 6), (3, 4), (5, 10), (4, 5)])
def test_two_teams_of_one_group_never_meet_at_once(groups, going_on):
    names = [f"Group {team // 4}" for team in range(4 * groups)]
    plan = plan_with(WORLD_CUP, Format("groups", within=1, going_on=going_on), names)
    for season in (at_random(plan, seed, league_only=True) for seed in range(12)):
        first = [season.sides(fixture) for fixture in plan.knockouts if season.ready(fixture)]
        assert first and all(names[home] != names[away] for home, away in first)
        assert set(season.qualifiers.values()) == set(season.seeds[:going_on])


def test_reseeding_pairs_the_best_left_with_the_worst():
    plan = plan_with(PLL, Format("league", within=1, going_on=6, reseeded=True), [""] * 8)
    for season in (at_random(plan, seed) for seed in range(10)):
        met = [[*map(season.seeds.index, season.sides(f))] for f in plan.rounds["Semi-finals"]]
        (first, worst), (second, other) = sorted(met)
        assert (first, second) == (0, 1) and worst > other


def test_divisions_can_hold_their_own_playoffs():
    chosen = Format("league", within=1, across=1, going_on=6, qualifying="divisions")
    season = at_random(plan_with(PLL, chosen, "EEEEWWWW"), 1)
    divisions = [{season.plan.groups[t] for t in season.sides(f)} for f in season.plan.knockouts]
    assert [len(own) for own in divisions] == [1, 1, 1, 1, 2]
    with pytest.raises(UserError, match="same share"):
        plan_with(PLL, replace(chosen, going_on=5), "EEEEWWWW")


@pytest.mark.parametrize(("going_on", "second"), [(8, 2), (8, 1), (10, 3), (8, 4)])
def test_a_second_group_stage_takes_those_who_go_on(going_on, second):
    chosen = Format("groups", within=1, going_on=going_on, second_groups=second, third_place=True)
    season = at_random(plan_with(WORLD_CUP, chosen, sorted("ABCD" * 4)), 1)
    through = [team for group in season.plan.later_groups for team in season.members(group)]
    assert sorted(through) == sorted(season.seeds[:going_on])
    assert season.champion in [season.table(group)[0] for group in season.plan.later_groups]


@pytest.mark.parametrize("decided_by", ["goals", "away_goals"])
def test_a_second_leg_has_extra_time_only_if_the_tie_is_level(decided_by):
    plan = plan_of(ENGLAND, Format("knockout", usual_ties=TieFormat("AH", decided_by)), teams=2)
    season = Season(plan, {})
    assert not season.ready(1)
    season = season.changed({0: scored(season, 0, 1, 0)})
    setup, endings = season.setup(1, ([], [])), set()
    for seed in range(150):
        log = play_out(plan.sport, setup, seed, explains=False).log
        game = outcome_of(plan, setup, plan.rosters.cards(season.sides(1)), log)
        result, after = game.result, season.changed({1: game})
        home, away = (sum(period[side] for period in result.periods[:2]) for side in (0, 1))
        assert result.overtime == (home == away + 1 and (decided_by == "goals" or away == 0))
        hosts_win = result.winner == 0 if result.shootout else result.score[0] > result.score[1] + 1
        assert after.champion == game.teams[not hosts_win]
        assert not paper.faults(season, 1, game)
        endings.add((result.overtime, bool(result.shootout)))
    assert len(endings) >= 2 + (decided_by == "goals")
    assert paper.faults(season, 1, scored(season, 1, 1, 0)) == [
        "A knockout game needs a winner: enter the shoot-out."
    ]


def test_a_tie_break_game_is_short():
    chosen = Format("knockout", usual_ties=TieFormat("AHH", short_decider=True))
    season = Season(plan_of(PLL, chosen, teams=2), {})
    full, _, short = (season.setup(fixture, ([], [])).rules.quarter for fixture in range(3))
    assert short == full // 6


def test_placeholders_are_filled_from_the_groups(tmp_path):
    plan = imported(
        tmp_path,
        "Round,Group,Home,Away\n1,Group A,Owls,Foxes\n1,Group B,Hares,Otters\n"
        "Semi-final,,1A,2B\nSemi-final,,Winner Group B,Runner-up Group A\n"
        "Third place,,TBD,TBD\nFinal,,Winner Match 3,W4\n",
    )
    assert outline(Season(plan, {})) == [
        ("Semi-finals", "Winner, Group A", "Runner-up, Group B"),
        ("Semi-finals", "Winner, Group B", "Runner-up, Group A"),
        ("Third place", "Loser of game 3", "Loser of game 4"),
        ("Final", "Winner of game 3", "Winner of game 4"),
    ]


def test_a_team_that_is_named_among_placeholders_takes_the_place_that_is_left(tmp_path):
    plan = imported(
        tmp_path,
        "Round,Group,Home,Away,Score\n1,Group A,Owls,Foxes,0-1\n1,Group B,Hares,Otters,\n"
        "Semi-final,,Foxes,2B,\nSemi-final,,1B,Owls,\n",
    )
    assert outline(Season(plan, {}))[:2] == [
        ("Semi-finals", "Winner, Group A", "Runner-up, Group B"),
        ("Semi-finals", "Winner, Group B", "Runner-up, Group A"),
    ]


def test_a_draw_that_has_one_team_twice_is_refused(tmp_path):
    rows = "Semi-final,Owls,Foxes\nSemi-final,Hares,Winner Match 1\nFinal,W1,W2\n"
    with pytest.raises(UserError, match="two ways in"):
        imported(tmp_path, f"Round,Home,Away\n{rows}")


def test_playoffs_without_a_season_before_them_give_only_their_size():
    info = card_set(PLL).info
    assert inferring.of_a_set(plan_of().league, [], info.playoffs, Competition()).going_on == 6


def test_two_legs_go_on_aggregate_and_their_losers_play_for_third_place(tmp_path):
    plan = imported(
        tmp_path,
        "Round,Home,Away,Score\nSemi-final,Owls,Foxes,2-0\nSemi-final,Hares,Otters,1-0\n"
        "Semi-final,Foxes,Owls,1-0\nSemi-final,Otters,Hares,0-0\n"
        "Third place,Foxes,Otters,2-1\nFinal,Owls,Hares,1-0\n",
    )
    season = Season(plan, takeover.real_results(plan, 4))
    assert outline(season)[2:] == [
        ("Semi-finals", "Foxes", "Owls"),
        ("Semi-finals", "Otters", "Hares"),
        ("Third place", "Foxes", "Otters"),
        ("Final", "Owls", "Hares"),
    ]


def test_a_first_round_alone_is_not_taken_for_a_final(tmp_path):
    rows = "".join(f"Quarter-final,{ANIMALS[n]},{ANIMALS[n + 1]}\n" for n in range(0, 8, 2))
    plan = imported(tmp_path, f"Round,Home,Away\n{rows}", teams=8)
    sizes = {name: len(games) for name, games in plan.rounds.items()}
    assert sizes == {"Quarter-finals": 4, "Semi-finals": 2, "Final": 1}


@pytest.mark.parametrize(
    "chosen",
    [
        Format("league", going_on=6, qualifying="divisions", usual_ties=TieFormat("HHAAH")),
        Format("league", going_on=5, qualifying="records", ties={"Final": TieFormat("HAH")}),
        Format("league", going_on=6, reseeded=True, third_place=True),
    ],
)
@pytest.mark.parametrize("seed", range(4))
def test_a_format_worked_out_from_a_played_season_gives_that_season_again(chosen, seed):
    played = at_random(plan_with(PLL, chosen, "EEEEWWWW"), seed)
    plan = played.plan
    games = [
        RealGame(
            *side_names(played, f),
            played.results[f].result.score,
            round=game.round,
            knockout=game.knockout,
        )
        for f in played.played()
        for game in [plan.fixtures[f]]
    ]
    divisions = {g: [plan.teams[t].name for t in own] for g, own in plan.members.items()}
    found = inferring.work_out(plan.league, games, Competition(divisions=divisions))
    again = plan_with(PLL, Format("real", games, competition=found), [""] * 8)
    again.terms.scoring = inferring.scoring_of(plan.league, found, cup=False)
    season = Season(again, takeover.real_results(again, len(again.fixtures)))
    assert (season.champion, len(season.results)) == (played.champion, len(games))


def test_games_are_moved_added_and_removed_and_the_season_plays_on():
    file = started(PLL, Format("league", within=1, going_on=2), teams=4)
    enter(file, 0, 9, 8)
    file.reschedule(changes.moved(file.season, 1, "Round 3", swap_ends=True))
    file.reschedule(changes.added(file.season, (0, 1), "Round 2", neutral=False))
    file.reschedule(changes.removed(file.season, 4))
    file = SeasonFile(file.path)
    assert file.season.plan.order == [0, 2, 3, 7, 5, 1, 6]
    assert not file.season.ready(4)
    for fixture in (0, 4, 6, 99, -1):
        with pytest.raises(UserError, match="Only an unplayed game"):
            changes.removed(file.season, fixture)
    autoplay.play(file, file.season.unplayed())
    assert file.season.champion != NOBODY
    assert season_library.summaries()[0][2:4] == (7, 7)


def test_an_injury_is_served_in_the_order_of_play():
    season = Season(plan_of(PLL, Format("league", within=3), teams=2), {})
    season = Season(changes.moved(season, 1, "Later"), {})
    hurt = scored(season, 0, 9, 8, absences=[Absence(0, 0, 1, "injured")])
    season = season.changed({0: hurt})
    assert [any(absent_from(season, fixture)) for fixture in (2, 1)] == [True, False]


def test_the_list_of_seasons_leaves_out_games_not_needed():
    file = started(PLL, Format("knockout", usual_ties=TieFormat("HHH")), teams=2)
    enter(file, 0, 9, 8)
    enter(file, 1, 9, 8)
    assert season_library.summaries()[0][2:4] == (2, 2)


def test_a_deduction_changes_the_table_and_the_champion():
    file = started(ENGLAND, Format("league", within=1), teams=2)
    enter(file, 0, 1, 0)
    winner = file.season.champion
    file.set_terms(changes.deducted(file.season.plan, winner, 4))
    season = SeasonFile(file.path).season
    table = tables.standings(season, "")
    last = dict(zip(table.keys, table.rows[1], strict=True))
    assert (season.champion, last["points"], last["deducted"]) == (1 - winner, -1, -4)
