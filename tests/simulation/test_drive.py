import pytest
from msgspec.structs import replace

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.simulation.drive import Opposition, drive_on, report
from lacrosse_desktop.storage import card_store, cardfile, library

PLL = library.SHIPPED / "pll-2025"
REAL = Opposition(PLL, "Atlas", real_schedule=True)


@pytest.fixture
def atlas():
    return cardfile.load_team(PLL / "atlas.json")[1]


def test_a_renamed_card_plays_its_real_games_or_everyone_twice(atlas):
    team = replace(atlas, name="Titans")
    assert drive_on(team, REAL, None).played.games == 10
    assert drive_on(team, replace(REAL, real_schedule=False), None).played.games == 14
    stranger = drive_on(team, replace(REAL, replaces="Titans"), None)
    assert (stranger.played.games, stranger.scheduled) == (16, False)


def test_batches_add_up_to_whole_counts_near_the_real_season(atlas):
    first = drive_on(atlas, REAL, None)
    drive = drive_on(atlas, REAL, drive_on(atlas, REAL, first))
    assert first == drive_on(atlas, REAL, None)
    assert drive.games == 580
    goals = drive.played.side.totals["goals"] * drive.times
    assert goals == pytest.approx(round(goals))
    found = report(cardfile.sport_of(atlas), atlas, drive)
    assert sum(found.record) == pytest.approx(10)
    assert [line.real for line in found.headlines] == [7, 130, 114]
    assert found.headlines[1].played == pytest.approx(130, rel=0.06)
    assert sum(line.played for line in found.scorers) == pytest.approx(found.headlines[1].played)


def test_figures_are_over_the_real_season_and_estimates_are_not_called_real(atlas):
    drive = drive_on(atlas, replace(REAL, real_schedule=False), None)
    found = report(cardfile.sport_of(atlas), replace(atlas, estimated=["goals_against"]), drive)
    assert found.headlines[1].played == pytest.approx(drive.played.side.totals["goals"] * 10 / 14)
    assert found.headlines[2].real is None


def test_a_set_with_no_opponent_says_so(atlas):
    with pytest.raises(UserError, match="no other team"):
        drive_on(atlas, Opposition(card_store.new_set("Empty", "lacrosse"), "Atlas", True), None)
