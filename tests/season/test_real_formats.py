"""The shipped sets' formats against their real playoffs, and taking over from real life."""

import re
from datetime import date
from pathlib import Path

import pytest
from msgspec.structs import replace

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season import autoplay
from lacrosse_desktop.season.file import season_library
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports import tables
from lacrosse_desktop.season.scheduling import takeover
from lacrosse_desktop.season.scheduling.starting import usual_plan
from lacrosse_desktop.storage import library
from tests.season.making import ENGLAND, PLL, WORLD_CUP, card_set, plan_of, scored

SETS = sorted(path.parent for path in library.SHIPPED.glob(f"*/{library.SET_FILE}"))
MANUAL = Path(__file__).parents[2] / "docs" / "seasons.md"


def with_stand_ins(info):
    """A set's season with one card under every name, since reading all the cards takes long."""
    card = card_set(PLL if info.sport == "lacrosse" else WORLD_CUP).teams[0]
    names = sorted({name for game in info.games for name in (game.home, game.away)})
    info = replace(info, games=[replace(game, lineups=None) for game in info.games])
    cards = {Path(name): replace(card, name=name) for name in names}
    return usual_plan(library.CardSet(Path(), info, cards, {}), 1, rulebook=True)


def names(season, fixture):
    return frozenset(season.plan.teams[team].name for team in season.sides(fixture))


@pytest.mark.parametrize("folder", SETS, ids=lambda folder: folder.name)
def test_real_results_give_the_real_pairings_and_champion(folder):
    info = library.read_set_info(folder)
    real = [game for game in (*info.games, *info.playoffs) if game.knockout]
    excepted = re.search(rf"^\| {info.name} \|", MANUAL.read_text("utf-8"), re.M)
    assert bool(info.competition.placed) == bool(excepted)
    assert bool(info.competition.rounds) == bool(real)
    if real:
        plan = with_stand_ins(info)
        assert not any(slot.kind == "team" for slot in plan.entries)
        season = Season(plan, takeover.real_results(plan, "playoffs"))
        due = {names(season, fixture) for fixture in season.unplayed() if season.ready(fixture)}
        assert due and due <= {frozenset((game.home, game.away)) for game in real}
        assert season.unplayed() == plan.knockouts
        season, last = Season(plan, takeover.real_results(plan, len(plan.fixtures))), real[-1]
        home, away = last.shootout or last.score
        assert len(season.results) == len(info.games) + len(info.playoffs)
        assert plan.teams[season.champion].name == (last.home if home > away else last.away)


def test_the_real_order_of_level_teams_holds_only_while_every_result_is_real():
    plan = plan_of(WORLD_CUP)
    season = Season(plan, takeover.real_results(plan, "playoffs"))
    assert "Japan above Senegal. As in real life" in tables.standings(season, "Group H").notes
    changed = season.changed({0: scored(season, 0, 5, 0)})
    assert "Lots" in tables.standings(changed, "Group H").notes[1]


def test_real_results_stand_up_to_a_date_and_the_rest_is_played():
    plan = plan_of(PLL)
    real = takeover.real_results(plan, takeover.parse("2025-06-07"))
    assert len(real) == sum(game.date <= "2025-06-07" for game in card_set(PLL).info.games) > 0
    file = season_library.start(plan, real)
    autoplay.play(file, file.season.unplayed())
    first = file.season.results[0]
    assert (first.how, first.kept, first.result.score) == ("real", ("score",), (10, 8))
    assert [game.how for game in file.season.results.values()].count("real") == len(real)
    assert not file.season.unplayed()


def test_a_postponed_game_is_not_taken_before_it_was_played():
    plan, games = plan_of(ENGLAND), card_set(ENGLAND).info.games
    taken = takeover.real_results(plan, 320)
    assert [plan.fixtures[fixture].real.date for fixture in sorted(taken)] == [
        game.date for game in games[:320]
    ]


@pytest.mark.parametrize(
    ("name", "when", "message"),
    [("mll-2007", date(2007, 7, 1), "no dates"), (PLL, 99, "no game 99")],
)
def test_a_moment_that_the_season_lacks_is_refused(name, when, message):
    with pytest.raises(UserError, match=message):
        takeover.real_results(plan_of(name), when)


@pytest.mark.parametrize("text", ["", "soon", "-3", "2025-13-01", "7/4/2025"])
def test_what_is_no_moment_is_refused(text):
    with pytest.raises(UserError, match="not a date"):
        takeover.parse(text)
