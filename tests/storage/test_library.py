"""Finding a set or a team by what the user calls it."""

import pytest

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import card_store, library

ATLAS = card_store.read_raw(library.SHIPPED / "pll-2025" / "atlas.json")


def league(name, *teams):
    folder = card_store.new_set(name, "lacrosse")
    for team in teams:
        card_store.add_card(folder, ATLAS | {"name": team})
    return folder


def change(path, **changes):
    saved = card_store.read_raw(path)
    card_store.save_card(path, saved | changes, saved)


def found(reference):
    return library.find_team(reference)[0].name


def test_a_team_goes_by_its_name_before_any_file_of_that_name():
    folder = league("Birds", "Hawks", "Owls")
    change(folder / "hawks.json", name="Eagles")
    change(folder / "owls.json", name="Hawks")
    for name in ("Hawks", "hawks", "Hawks!", "New York Hawks", "owls"):
        assert found(f"birds/{name}") == "Hawks"
    change(folder / "owls.json", control=500)
    with pytest.raises(UserError, match="Control must be"):
        found("birds/Hawks")


def test_a_set_goes_by_its_name_after_a_rename():
    card_store.rename_set(league("North", "Hawks"), "Old")
    card_store.rename_set(league("South", "Owls"), "North")
    assert [found(each) for each in ("North/Owls", "Old/Hawks", "south/Owls")] == [
        "Owls",
        "Hawks",
        "Owls",
    ]


def test_a_name_may_hold_a_slash():
    folder = league("Norway 2024/25", "Bodø/Glimt", "Glimt")
    for set_name in (folder.name, folder, "Norway 2024/25"):
        assert found(f"{set_name}/Bodø/Glimt") == "Bodø/Glimt"
    with pytest.raises(UserError, match="has no team 'Bodø/Glint'"):
        found(f"{folder.name}/Bodø/Glint")
    with pytest.raises(UserError, match="no card set 'sweden'"):
        found("sweden/Bodø/Glimt")


def test_a_name_that_fits_two_teams_is_refused():
    league("Saints", "St. Paul", "St Paul")
    assert found("saints/st. paul") == "St. Paul"
    with pytest.raises(UserError, match="could be"):
        found("saints/St_Paul!")
