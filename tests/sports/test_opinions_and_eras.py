import json

import pytest
from msgspec.structs import replace

from lacrosse_desktop import sports
from lacrosse_desktop.cards.opinions import Opinion
from lacrosse_desktop.engine.judging import Judged
from lacrosse_desktop.engine.match_up import MatchUp
from lacrosse_desktop.engine.sport import Conditions, Setup
from lacrosse_desktop.engine.table import Table
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import cardfile, games, library
from lacrosse_desktop.storage.leagues import on_terms_of

GAMES = {"lacrosse": 50, "soccer": 400}
LEVELS = [(key, level) for key in sports.KEYS for level in sports.MANIFESTS[key].judge().levels]


def scores(key, teams, real_life, count):
    sport = sports.sport(key)
    rules = sport.rules((sport.real_life_rules if real_life else sport.replay_rules)(teams))
    setup = Setup(tuple(teams), cardfile.standard_charts(sport), rules, Conditions(neutral=True))
    match_up = MatchUp(sport, setup)
    return [
        game.score for game in match_up.results(map(Table, range(count)), match_up.new_tallies())
    ]


def all_round(key, level, stars):
    judge = sports.MANIFESTS[key].judge()
    people = [Judged(f"P{n}", pos, Opinion(stars=stars)) for n, pos in enumerate(judge.usual_squad)]
    return judge.card("Otters", people, level)


def faults(team):
    return cardfile.check(cardfile.to_raw(team)).faults


@pytest.mark.parametrize("real_life", [False, True])
@pytest.mark.parametrize(("key", "level"), LEVELS)
def test_three_stars_score_their_levels_goals(key, level, real_life):
    played = scores(key, [all_round(key, level, 3)] * 2, real_life, GAMES[key])
    assert sum(map(sum, played)) / 2 / len(played) == pytest.approx(level.goals, rel=0.1)


@pytest.mark.parametrize("key", sports.KEYS)
def test_each_star_is_stronger_at_every_level_and_gives_a_sound_card(key):
    judge, assembler = sports.MANIFESTS[key].judge(), sports.MANIFESTS[key].assembler()
    for level in (*judge.levels, judge.level_of(0), judge.level_of(100)):
        teams = [all_round(key, level, stars) for stars in range(1, 6)]
        strengths = list(map(assembler.strength, teams))
        assert strengths == sorted(set(strengths))
        assert not any(map(faults, teams))
    for real_life in (False, True):
        played = scores(key, [teams[3], teams[2]], real_life, GAMES[key] // 2)
        assert sum(a > b for a, b in played) > sum(a < b for a, b in played)


@pytest.mark.parametrize("key", sports.KEYS)
def test_any_squad_gives_a_sound_card_or_says_what_it_lacks(key):
    judge = sports.MANIFESTS[key].judge()
    level, goalie = judge.levels[0], Judged("Kay", judge.in_goal)
    opinion = Opinion(stars=5, traits=(judge.traits[0].key, judge.traits[2].key))
    for pos in sorted(set(judge.positions) - {judge.in_goal}):
        for size in (judge.fewest_in_the_field, 199):
            field = [Judged(f"P{n}", pos, opinion) for n in range(size)]
            assert not faults(judge.card("Otters", [*field, goalie], judge.level_of(100)))
    with pytest.raises(UserError, match="needs a goal"):
        judge.card("Otters", field, level)
    with pytest.raises(UserError, match="more out of goal"):
        judge.card("Otters", [*field[:3], goalie], level)


@pytest.mark.parametrize(
    ("key", "league"), [("lacrosse", "pll-2025"), ("soccer", "england-2017-18")]
)
def test_a_restated_league_has_the_hosts_average_and_its_own_order(key, league):
    manifest, teams = sports.MANIFESTS[key], library.find_set(league).teams
    youth = all_round(key, manifest.judge().levels[0], 3)
    restated = on_terms_of(teams, youth)
    assert not any(map(faults, restated))
    got, wanted = (manifest.eras().measure(cards) for cards in (restated, [youth]))
    keys = ["sht_pct", "sv", "fo_pct"] if key == "lacrosse" else ["finishing", "possession"]
    for rating in keys:
        one, other = (getattr(getattr(terms, "average", terms), rating) for terms in (got, wanted))
        assert one == pytest.approx(other, rel=0.03)
    before, after = (list(map(manifest.assembler().strength, cards)) for cards in (teams, restated))
    assert before.index(max(before)) == after.index(max(after))


def test_one_league_and_cards_of_none_stay_as_they_are():
    first, second = library.find_set("pll-2025").teams[:2]
    teams = [first, second, replace(library.find_set("mll-2007").teams[0], league=None)]
    assert on_terms_of(teams) == teams


@pytest.mark.parametrize(
    ("terms", "wanted"),
    [
        ([], ["", "PLL 2025"]),
        (["--terms", "away"], ["MLL 2007", ""]),
        (["--terms", "pll-2023"], ["PLL 2023", "PLL 2023"]),
        (["--terms", "none"], ["", ""]),
    ],
)
def test_play_says_and_stores_whose_terms_were_used(cli, tmp_path, terms, wanted):
    play = "play", "pll-2025/Atlas", "mll-2007/Boston", "--real-life", *terms
    code, out, _ = cli(*play, "--save", tmp_path / "game.json")
    setup = games.load(tmp_path / "game.json").setup
    assert (code, [team.on_terms_of for team in setup.teams]) == (0, wanted)
    assert (f"on the terms of {max(wanted)}" in out) == any(wanted)
    assert json.loads(cli(*play, "--json")[1])["finished"]
