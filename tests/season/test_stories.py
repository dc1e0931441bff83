from lacrosse_desktop.reports.tally import new_tally
from lacrosse_desktop.season import at_table, autoplay, paper
from lacrosse_desktop.season.file import notes
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.model.stakes import stakes_of
from lacrosse_desktop.season.reports import stories, totals
from lacrosse_desktop.season.scheduling.schedules import TieFormat
from lacrosse_desktop.season.scheduling.starting import Format
from lacrosse_desktop.storage import games
from tests.season.making import ENGLAND, LEAGUE, PLL, enter, started


def test_results_from_paper_have_recaps_and_previews_that_know_the_form():
    file = started(PLL, LEAGUE, teams=4)
    own = file.season.fixtures_of(0)
    for fixture in own[:3]:
        enter(file, fixture, *((12, 9) if file.season.sides(fixture)[0] == 0 else (9, 12)))
    name, recap = file.season.plan.teams[0].name, stories.recap(file.season, own[2])
    assert "12-9" in recap.paragraphs[0] and not recap.stars and not recap.turning_point
    assert "at 3-0, and have won three in a row" in recap.paragraphs[-1]
    assert f"{name} are 1-0." in stories.recap(file.season, own[0]).paragraphs[-1]
    assert "They have won three in a row." in stories.preview(file.season, own[3]).as_text()


def test_a_recap_from_a_box_score_counts_own_goals():
    season = started(ENGLAND, LEAGUE, teams=2).season
    plan, (hosts, visitors) = season.plan, (season.plan.teams[t] for t in season.sides(0))
    tallies = new_tally(hosts, plan.sport.stats), new_tally(visitors, plan.sport.stats)
    tallies[0][5][plan.keys.index("goals")] = tallies[1][3][plan.keys.index("own_goals")] = 1
    season = season.changed({0: paper.outcome(season, 0, paper.result_of((2, 0)), tallies)})
    told = stories.recap(season, 0).article().as_text()
    assert f"{visitors.players[3].name} gave {hosts.name} an own goal." in told


def test_a_series_is_told_game_by_game():
    file = started(PLL, Format("knockout", ties={"Final": TieFormat("HAH")}), teams=2)
    first, second, third = file.season.plan.order
    ahead = file.season.plan.teams[file.season.sides(first)[0]].name
    enter(file, first, 10, 5)
    assert stakes_of(file.season, second).decides == (False, True)
    preview = stories.preview(file.season, second).paragraphs[0]
    assert f"{ahead} lead the series 1-0. A win gives {ahead} the title." in preview
    enter(file, second, 10, 5)
    assert "level at 1-1" in stories.recap(file.season, second).paragraphs[0]
    record = at_table.begin(file, third, typed=False)
    assert games.decode(games.encode(record), "").stakes.decides == (True, True)
    enter(file, third, 10, 5)
    assert f"{ahead} took the series 2-1." in stories.recap(file.season, third).paragraphs[0]
    assert "champions" not in stories.recap(file.season, first).article().as_text().lower()


def test_goalies_have_a_table_of_their_own():
    for name, conceded in ((PLL, "time_in_goal"), (ENGLAND, "minutes")):
        file = started(name, LEAGUE, teams=2)
        autoplay.play(file, file.season.plan.league_games)
        added = totals.Totals.of(file.season)
        field, goal = (totals.players(added, [0], "", part) for part in ("field", "goal"))
        best = dict(zip(goal.keys, goal.rows[0], strict=True))
        whole_games = best[conceded] / (90 if name == ENGLAND else 1)
        assert abs(best["goals_against_average"] - best["goals_against"] / whole_games) < 1e-9
        assert "saves" not in field.keys and best["player"] not in [row[0] for row in field.rows]


def test_notes_do_not_put_another_copy_out_of_date():
    file = started(PLL, LEAGUE, teams=2)
    notes.write(file.path, 0, "It's <b>wet</b>\n\nvery")
    notes.write(file.path, notes.SEASON, "The year")
    enter(file, 0, 3, 2)
    assert SeasonFile(file.path).season.results
    assert [notes.read(file.path, f) for f in (0, 1, notes.SEASON)] == [
        "It's <b>wet</b>\n\nvery",
        "",
        "The year",
    ]


def test_a_title_won_on_aggregate_is_the_headline_whoever_won_the_second_leg():
    file = started(ENGLAND, Format("knockout", ties={"Final": TieFormat("HA", "goals")}), teams=2)
    first, second = file.season.plan.order
    enter(file, first, 3, 0)
    enter(file, second, 1, 0)
    champions = file.season.plan.teams[file.season.sides(first)[0]].name
    assert stories.recap(file.season, second).headline == f"{champions} are champions"
    assert "champions" not in stories.recap(file.season, first).headline


def test_a_third_place_game_between_tables_leads_nowhere():
    season = started("world-cup-1974").season
    prizes = {stakes_of(season, fixture).prize for fixture in season.plan.knockouts}
    assert prizes == {"third place", "the title"}
