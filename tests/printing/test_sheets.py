"""What completed sheets and reports say, read back from the PDF."""

import pytest
from msgspec.structs import replace

from lacrosse_desktop import sports
from lacrosse_desktop.engine.sport import Conditions
from lacrosse_desktop.engine.stories import recap_of
from lacrosse_desktop.printing import materials
from lacrosse_desktop.printing.report import game_report, lead_steps
from lacrosse_desktop.sports.lacrosse import narration as lacrosse
from lacrosse_desktop.sports.soccer import narration as soccer
from lacrosse_desktop.sports.soccer.grids import faces
from tests.printing.games import first_game, hard_game, plain_game, setup_of
from tests.printing.reading import A4, pdf_lines, texts_on

LACROSSE = ["goals", "two_point_goals", "assists", "shots", "shots_on_goal"]
LACROSSE += ["ground_balls", "faceoffs_won", "penalties"]
SOCCER = ["goals", "assists", "shots", "own_goals", "yellow_cards", "red_cards", "saves"]


def figures(stats, keys):
    return " ".join(str(stats[key]) for key in keys)


def pdf_text(document):
    return f" {' '.join(pdf_lines(document))} "


@pytest.mark.parametrize("large", [False, True])
def test_a_completed_lacrosse_sheet_equals_the_box_score(large):
    game = plain_game("lacrosse")
    box, text = game.box_score(), pdf_text(materials.completed_sheet(game, large))
    for side, (team, score) in enumerate(zip(game.setup.teams, box.sides, strict=True)):
        quarters = " ".join(str(period[side]) for period in box.result.periods)
        rest = figures(score.totals, ["score", "turnovers", "man_up_goals"])
        assert f"{team.name} {team.control} {quarters} {rest} " in text
        assert f" Total {figures(score.totals, LACROSSE)} " in text
        for line in score.players:
            shown = large or any(line.stats[key] for key in LACROSSE)
            assert (f" {line.name} {figures(line.stats, LACROSSE)} " in text) == shown
            if line.stats["saves"]:
                assert f" {line.name} {figures(line.stats, ['saves', 'goals_against'])} " in text


def test_overtime_and_every_goal_of_a_long_game_are_on_the_sheet():
    game = hard_game("lacrosse")
    box, text = game.box_score(), pdf_text(materials.completed_sheet(game))
    for side, score in enumerate(box.sides):
        periods = [period[side] for period in box.result.periods]
        assert " ".join(map(str, [*periods[:4], sum(periods[4:]), sum(periods)])) in text
        assert f" Total {figures(score.totals, LACROSSE)} " in text
    scoring = game.sport.narrator(game.setup, game.seed).summaries(game.log)[0]
    assert len(scoring.rows) >= 45
    assert all(f" {row[-1]} " in text for row in scoring.rows)
    assert "(continued)" in text


def test_what_no_player_is_credited_with_goes_to_the_team():
    home, away = plain_game("lacrosse").setup.teams
    home = replace(home, players=[replace(player, gb=0) for player in home.players])
    game = first_game("lacrosse", setup_of("lacrosse", (home, away)), lambda box: True)
    ground_balls = game.box_score().sides[0].totals["ground_balls"]
    assert ground_balls
    assert f"Team 0 0 0 0 0 {ground_balls} 0 0" in pdf_text(materials.completed_sheet(game))


def test_a_team_that_plays_itself_has_each_goal_listed_once():
    team = plain_game("lacrosse").setup.teams[0]
    game = first_game("lacrosse", setup_of("lacrosse", (team, team)), lambda box: True)
    texts = texts_on(next(materials.completed_sheet(game).pages(A4)))
    assert texts.count("{}-{}".format(*game.box_score().result.score)) == 1


@pytest.mark.parametrize("large", [False, True])
def test_a_completed_soccer_sheet_equals_the_box_score(large):
    team = plain_game("soccer").setup.teams[0]
    bench = [replace(team.players[5], name=f"Reserve {n}") for n in range(5)]
    team = replace(team, players=[*team.players, *bench])
    setup = setup_of("soccer", (team, team), tactical_subs=True)
    game = first_game("soccer", setup, lambda box: min(box.result.score) > 0)
    box, lines = game.box_score(), pdf_lines(materials.completed_sheet(game, large))
    text = " ".join(word for line in lines for word in line.split() if not word.endswith("′"))
    for side, score in enumerate(box.sides):
        halves = " ".join(str(period[side]) for period in box.result.periods)
        assert f"{score.name} {halves} {box.result.score[side]} " in text
        assert f" Total {figures(score.totals, SOCCER)} " in text
        played = [line for line in score.players if line.stats["appearances"]]
        assert len(played) > 11
        assert all(f" {line.name} {figures(line.stats, SOCCER)} " in text for line in played)


def test_a_filled_soccer_sheet_has_the_faces_and_charts_that_the_rules_use():
    teams = plain_game("soccer").setup.teams
    absent = teams[0].players[3].name
    setup = setup_of("soccer", teams, Conditions(absent=([absent], [absent])))
    sport = plain_game("soccer").sport
    pitch = (matchup := sport.prepare(setup).args[0]).squads[0].formation(matchup.sheets[0].places)
    text = pdf_text(materials.filled_sheets(sport, [setup]))
    names = [player.name for player in teams[0].players]
    for place, card in enumerate(pitch.outfield, 1):
        assert f" {faces(place)} {names[card.row]} " in text
    assert f" {absent} " not in text
    shooter, assister = names[pitch.shooters[0].row], names[pitch.assisters[2].row]
    assert f" 8 1 {shooter} 3 {assister} " in text


def test_a_shoot_out_is_on_the_sheet():
    game = hard_game("soccer")
    result, text = game.box_score().result, pdf_text(materials.completed_sheet(game))
    for side in (0, 1):
        row = [*(p[side] for p in result.periods), result.score[side], result.shootout[side]]
        assert " ".join(map(str, row)) in text
    assert "Shoot-out Score Team Player Kick" in text


@pytest.mark.parametrize("key", ["lacrosse", "soccer"])
def test_the_report_has_the_commentary_only_when_asked(key):
    game = plain_game(key)
    narrator = game.sport.narrator(game.setup, game.seed)
    goals = [remark.text for remark in narrator.commentary(game.log) if remark.weight == "goal"]
    short, long = (pdf_text(game_report(game, commentary)) for commentary in (False, True))
    assert all(goal in long and goal not in short for goal in goals)
    assert recap_of(sports.MANIFESTS[key].league(), game).headline in short and "tars:" in short
    assert all(goal.scorer in short for goal in narrator.goals(game.log))
    home, away = game.box_score().result.score
    assert lead_steps(narrator.goals(game.log))[-1][1] == home - away


@pytest.mark.parametrize("key", ["lacrosse", "soccer"])
def test_a_team_that_is_in_no_set_is_printed_without_a_season(key):
    game = plain_game(key)
    teams = tuple(replace(team, season=f"My {key} teams") for team in game.setup.teams)
    sheets = materials.filled_sheets(game.sport, [replace(game.setup, teams=teams)])
    for document in (sheets, materials.cards(teams)):
        text = pdf_text(document).casefold().replace(" ", "")
        assert teams[0].name.casefold().replace(" ", "") in text
        assert f"my{key}teams" not in text


@pytest.mark.parametrize(("sport", "narration"), [("lacrosse", lacrosse), ("soccer", soccer)])
def test_rewording_the_lists_changes_only_their_words_on_a_sheet(monkeypatch, sport, narration):
    game = hard_game(sport)
    before = pdf_text(materials.completed_sheet(game))
    for key, grid in narration.SUMMARIES.items():
        columns = [replace(column, label=column.label + "§") for column in grid.columns]
        reworded = replace(grid, title=grid.title + "§", columns=columns)
        monkeypatch.setitem(narration.SUMMARIES, key, reworded)
    after = pdf_text(materials.completed_sheet(game))
    assert after != before == after.replace("§", "")
