import pytest

from lacrosse_desktop.storage import card_store, library, recent_teams, set_index

PLL = library.SHIPPED / "pll-2025"


def found(wanted):
    among = [(each, set_index.teams(each.folder)) for each in set_index.sets()]
    return [
        (f.within.name, f.team and f.team.name, f.row is not None and f.team.players[f.row])
        for f in set_index.search(wanted, among)
    ]


def test_sets_come_league_by_league_with_the_latest_years_first_and_ones_own_last():
    card_store.copy_set(PLL)
    leagues = set_index.by_league(set_index.sets("lacrosse"))
    assert [each.year for each in leagues[0]][:4] == ["2026", "2025", "2024", "2023"]
    assert (leagues[0][0].league, leagues[-1][0].name) == ("PLL", "PLL 2025 (my copy)")
    england = next(each for each in set_index.sets("soccer") if each.league == "England")
    assert (england.year, set_index.sets()[0].sport) == ("2017-18", "lacrosse")


@pytest.mark.parametrize(
    ("folder", "team", "record"),
    [("pll-2025", "Archers", "4–6"), ("england-2017-18", "Arsenal", "19–6–13")],
)
def test_a_team_has_its_real_record(folder, team, record):
    assert {t.name: t.record for t in set_index.teams(library.SHIPPED / folder)}[team] == record


def test_a_search_takes_words_of_sets_teams_and_players_in_any_order():
    assert found("2025 pll") == [("PLL 2025", None, False)]
    assert found("YORK 2025 atlas") == [("PLL 2025", "Atlas", False)]
    assert found("cech england 2017") == [("England 2017-18", "Arsenal", "P. Čech")]
    assert found("connor king 2025 archers") == []


def test_the_listing_follows_edits_and_keeps_files_that_are_odd_or_broken():
    folder = card_store.copy_set(PLL)
    assert len(set_index.teams(folder)) == 8
    atlas = (folder / "atlas.json").read_text(encoding="utf-8")
    typed = atlas.replace('"name": "Atlas"', '"Name": "Zoë"')
    (folder / "atlas.json").write_text(typed, encoding="utf-16")
    (folder / "torn.json").write_text(atlas[:99], encoding="utf-8")
    torn, *_, last = set_index.teams(folder)[-4:]
    assert (torn.name, torn.card, last.name, last.record) == ("torn.json", None, "Zoë", "7–3")


def test_recent_teams_come_latest_first_and_once_each(home):
    for name in ("atlas", "chaos", "atlas"):
        recent_teams.note(PLL / f"{name}.json")
    assert recent_teams.recent() == [("pll-2025", "atlas.json"), ("pll-2025", "chaos.json")]
    (home / "recent-teams.json").write_text("[1,")
    assert recent_teams.recent() == []
