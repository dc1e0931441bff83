"""The sets that ship are read without checks, so the checks are made here."""

import pytest

from lacrosse_desktop.storage import cardfile, library

FOLDERS = sorted(library.SHIPPED.iterdir())


def team(reference):
    return library.find_team(reference)[0]


def id_of(reference, name):
    return next(player.id for player in team(reference).roster() if player.name == name)


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_set_is_sound_and_credited_and_has_ids(folder):
    card_set, path = library.load_set(folder), folder / library.SET_FILE
    info, names = card_set.info, {card.name for card in card_set.teams}
    assert library.parse_set_info(cardfile.read_json(path, library.LARGEST_SET_FILE), path) == info
    assert info.sources and "model-labelled" in " ".join(info.notes)
    assert not info.games or {side for g in info.games for side in (g.home, g.away)} == names
    assert len({card.club for card in card_set.teams} - {""}) == len(names)
    for card in card_set.teams:
        assert list(card_set.sport.team_faults(card)) == []
        assert all(player.id for player in card.roster() if player.real.get("goals"))


def test_there_are_fifty():
    assert len(FOLDERS) == 50


def test_ids_follow_clubs_and_players_and_keep_namesakes_apart():
    assert team("nll-2015/Edmonton").club == team("nll-2019/Saskatchewan").club
    assert team("nll-2019/Rochester").club == team("nll-2020/Halifax").club
    assert team("nll-2019/Rochester").club != team("nll-2020/Rochester").club
    assert id_of("mll-2007/Washington", "Mark Millon") == id_of("mll-2006/Baltimore", "Mark Millon")
    assert id_of("mll-2008/Denver", "Alex Smith") != id_of("mll-2008/Rochester", "Alex Smith")


def test_a_team_is_known_by_its_short_or_full_name():
    assert team("nll-2012/Buffalo Bandits") == team("nll-2012/Buffalo")
