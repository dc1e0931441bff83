"""The snake draft."""

import pytest

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season import at_table, autoplay
from lacrosse_desktop.season.file import database
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.reports.totals import Totals
from lacrosse_desktop.season.rosters import drafting
from lacrosse_desktop.season.rosters.drafting import DraftRoom
from tests.season.making import (
    ENGLAND,
    LEAGUE,
    PLL,
    WORLD_CUP,
    begin_draft,
    card_set,
    move,
    started,
)


def finished(file):
    room = DraftRoom(file)
    while file.draft:
        room.pick(room.advice())
    return room


def test_a_computer_draft_gives_legal_teams_of_about_one_strength():
    file, cards = started(PLL), card_set(PLL).teams
    plan = file.season.plan
    begin_draft(file, cards, drafting.rounds_open(plan, drafting.pool_of(plan, cards))[1])
    room, after = finished(file), SeasonFile(file.path).season.plan
    order = drafting.drawn_order(plan)
    assert [room.draft.team_of(pick) for pick in range(24)] == order + order[::-1] + order
    for team, card in enumerate(after.teams):
        assert set(after.rosters.of(team).players) == set(room.squad(team))
        assert len(card.goalies) >= 1 and len(card.roster()) == room.draft.rounds
        assert not plan.sport.lineup_faults(card, plan.sport.usual_lineup(card))
    strengths = [plan.assembler.strength(card) for card in after.teams]
    assert max(strengths) - min(strengths) < 1


@pytest.mark.parametrize(("name", "other"), [(PLL, "mll-2007"), (ENGLAND, WORLD_CUP)])
def test_a_draft_from_two_sets_is_resumed_pick_by_pick_and_its_players_play(name, other):
    cards = [*card_set(name).teams[:2], *card_set(other).teams[:2]]
    straight, stopped = (started(name, LEAGUE, teams=3) for _ in range(2))
    for file in (straight, stopped):
        begin_draft(file, cards, 12)
    room = finished(straight)
    for made in range(4):
        stopped = SeasonFile(stopped.path)
        assert stopped.draft.picks == room.draft.picks[:made]
        (resumed := DraftRoom(stopped)).pick(resumed.advice())
    finished(stopped)
    assert stopped.season.plan.teams == straight.season.plan.teams
    assert {room.origins[player].card.season for player in room.draft.picks} == {
        card.season for card in cards
    }
    autoplay.play(stopped, stopped.season.unplayed())
    for team, played in enumerate(Totals.of(stopped.season).players):
        assert len(played) >= 10 and played.keys() <= set(room.squad(team))


def test_no_pick_may_leave_any_team_without_a_goalie():
    file = started(PLL, LEAGUE, teams=2)
    begin_draft(file, file.season.plan.teams, 10, people=[0, 1], order=[0, 1])
    room = DraftRoom(file)
    goalies = [p for p in room.left() if room.roles[room.prospects[p].role].in_goal]
    others = [player for player in room.left() if player not in goalies]
    room.pick(goalies.pop())
    while len(room.draft.picks) < 18:
        if room.draft.on_the_clock == 0:
            assert "still need" in room.refusal(goalies[0])
        room.pick(others.pop())
    with pytest.raises(UserError, match="Atlas still need a goalie"):
        room.pick(others.pop())
    with pytest.raises(UserError, match="cannot be picked"):
        room.pick(room.draft.picks[0])


def test_one_team_cannot_take_all_the_goalies():
    file = started(PLL, LEAGUE, teams=2)
    begin_draft(file, file.season.plan.teams, 20, people=[0, 1], order=[0, 1])
    room = DraftRoom(file)
    goalies = [p for p in room.left() if room.roles[room.prospects[p].role].in_goal]
    others = [player for player in room.left() if player not in goalies]
    while len(goalies) > 1 or room.draft.on_the_clock:
        room.pick((others if room.draft.on_the_clock else goalies).pop())
    assert "none to spare" in room.refusal(goalies[0])


def test_nothing_is_played_or_traded_during_a_draft_and_abandoning_it_changes_no_team():
    file = started(PLL, LEAGUE, teams=3)
    plan = file.season.plan
    begin_draft(file, card_set("pll-2024").teams, 12, people=[1], order=[0, 1, 2])
    room = DraftRoom(file)
    for _ in range(4):
        room.pick(room.advice())
    room.take_back()
    assert len(SeasonFile(file.path).draft.picks) == 1
    for change in (
        lambda: autoplay.play(file, [0]),
        lambda: at_table.begin(file, 0, typed=False),
        lambda: move(file, {plan.rosters.of(0).players[0]: 1}),
    ):
        with pytest.raises(UserError, match="finish the draft"):
            change()
    file.set_draft(None)
    autoplay.play(file, [0])
    assert SeasonFile(file.path).season.plan.teams == plan.teams
    with pytest.raises(UserError, match="before a season's first game"):
        begin_draft(file, plan.teams, 12)


def test_too_few_players_and_a_damaged_draft_are_refused():
    file = started(PLL)
    with pytest.raises(UserError, match="8 teams need 8 goalies"):
        begin_draft(file, file.season.plan.teams[:2], 10)
    with pytest.raises(UserError, match="rounds, not 99"):
        begin_draft(file, file.season.plan.teams, 99)
    begin_draft(file, file.season.plan.teams, 10)
    with database.writing(file.path) as opened:
        opened.execute("""UPDATE extras SET value = replace(value, '"picks":[]', '"picks":[7]')""")
    with pytest.raises(UserError, match="is damaged"):
        SeasonFile(file.path)
