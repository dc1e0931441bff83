"""Linked seasons: who is who, and what their box scores add up to."""

from collections import Counter, defaultdict

import pytest
from msgspec.structs import replace

from lacrosse_desktop.season import autoplay
from lacrosse_desktop.season.file import season_library
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.history import next_season, years
from lacrosse_desktop.season.history.tables import History
from lacrosse_desktop.season.model.lineage import Lineage
from lacrosse_desktop.season.scheduling.starting import usual_plan
from lacrosse_desktop.storage import set_index
from lacrosse_desktop.storage.library import CardSet
from tests.season.making import ENGLAND, PLL, card_set, move, retold, started

COUNTED = ("goals", "assists", "shots")


def history_of(file):
    file = SeasonFile(file.path)
    return History(file.season.plan, years.linked(file).years)


def play_with_a_trade(file, row):
    games = file.season.unplayed()
    autoplay.play(file, games[: len(games) // 3])
    rosters = file.season.plan.rosters
    move(file, {rosters.of(0).players[row]: 1, rosters.of(1).players[row]: 0})
    autoplay.play(file, games)
    return file


def again(file, seed=2):
    return season_library.follow_on(
        *next_season.same_teams(file.season.plan, years.linked(file), seed)
    )


def real_year(file, cards):
    past = years.linked(file)
    plan, matches = next_season.real_year(file.season.plan, past, cards, 3)
    return plan, matches, Lineage(past.years, matches.clubs, matches.settled())


def careers(history):
    grid, _ = history.careers()
    lines = ([row[grid.keys.index(key)] for key in COUNTED] for row in grid.rows)
    return sorted(line for line in lines if any(line))


def from_box_scores(files):
    """Each man's sums from the box scores. He is known by a mark among his real figures."""
    sums = defaultdict(Counter)
    for file in files:
        plan = file.season.plan
        for game in file.season.results.values():
            for at, side in enumerate(game.box_score(plan).sides):
                card = game.revision(plan, at).card
                for person, line in zip(card.roster(), side.players, strict=True):
                    sums[person.real["mark"]].update(line.stats)
    lines = ([own[key] for key in COUNTED] for own in sums.values())
    return sorted(line for line in lines if any(line))


@pytest.mark.parametrize("name", [PLL, ENGLAND])
@pytest.mark.parametrize("ids", [True, False])
def test_three_seasons_of_careers_equal_their_box_scores(name, ids):
    namesakes = {(0, 1): "Al Ray", (1, 1): "Al Ray", (2, 1): "Al Ray", (2, 2): "Mike Zed"}
    first = season_library.start(usual_plan(retold(name, namesakes, ids), 1))
    second = play_with_a_trade(again(play_with_a_trade(first, 1)), 2)
    plan, matches, lineage = real_year(
        second, retold(name, namesakes | {(2, 2): "Michael Zed"}, ids)
    )
    whys = sorted(doubt.why for doubt in matches.doubts)
    assert whys == ([] if ids else ["A similar name", *["Namesakes"] * 3])
    answers = {}
    for doubt in matches.doubts:
        his = second.season.plan.rosters.people
        mark = plan.rosters.people[doubt.player].real["mark"]
        answers[doubt.player] = [his[c.player.career].real["mark"] for c in doubt.candidates].index(
            mark
        )
    lineage.careers = matches.settled(answers)
    third = play_with_a_trade(season_library.follow_on(plan, lineage), 3)
    files, history = (first, second, third), history_of(third)
    assert careers(history) == from_box_scores(files)
    winners = [file.season.plan.teams[file.season.champion].name for file in files]
    assert [row[1] for row in history.champions().rows] == winners[::-1]
    clubs, _ = history.club_table()
    assert {row[0]: row[2] for row in clubs.rows if row[2]} == Counter(winners)
    assert {row[1] for row in clubs.rows} == {3}
    goals = next(row for row in history.records().rows if row[0] == "Goals")
    assert goals[3] == max(line[0] for line in from_box_scores(files)) >= goals[1]


def test_an_earlier_season_counts_as_corrected_and_still_counts_when_its_file_is_gone():
    first = season_library.start(usual_plan(retold(PLL), 1))
    autoplay.play(first, [0, 1])
    second, then = again(first), from_box_scores([first])
    autoplay.play(first, [2, 3])
    assert careers(history_of(second)) == from_box_scores([first]) != then
    third, now = again(second, 3), from_box_scores([first])
    season_library.put_away(first.path)
    assert careers(history_of(third)) == now
    assert third.season.plan.terms.name == "PLL 2025, year 3"


def test_a_real_next_year_follows_a_club_that_moved_and_players_by_id():
    file = started("pll-2023", my_team=4)
    plan = file.season.plan
    assert next_season.next_set(plan, set_index.sets("lacrosse")).name == "pll-2024"
    cards = card_set("pll-2024")
    unnamed = {path: replace(card, club="") for path, card in cards.cards.items()}
    following, matches, _ = real_year(file, CardSet(cards.folder, cards.info, unnamed, {}))
    assert (plan.teams[4].name, following.teams[following.terms.my_team].name) == (
        "Chrome",
        "Outlaws",
    )
    then, now = plan.rosters.people, following.rosters.people
    assert all(then[career].key == now[player].key for player, career in matches.careers.items())
    shared = {p.key for p in then.values()} & {p.key for p in now.values()}
    assert {now[player].key for player in matches.careers} == shared


def test_ids_of_another_source_are_not_trusted():
    file = season_library.start(usual_plan(retold(PLL), 1))
    cards = retold(PLL)
    for card in cards.teams:
        ids = [player.id for player in card.players]
        for player, other in zip(card.players[:8], ids[1:8] + ids[:1], strict=True):
            player.id = other
        for person in (*card.players[9:], *card.goalies):
            person.id = f"x{person.id}"
    plan, matches, _ = real_year(file, cards)
    then, now = file.season.plan.rosters.people, plan.rosters.people
    assert matches.careers.keys() == now.keys()
    assert all(then[career].name == now[player].name for player, career in matches.careers.items())
