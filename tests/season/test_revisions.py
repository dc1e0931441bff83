"""Players who move, are renamed or share a name, and the cards that results were played with."""

import pytest
from msgspec.structs import replace

from lacrosse_desktop.cards.sides import HOME, NOBODY
from lacrosse_desktop.engine.game import play_out
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.reports.tally import Absence
from lacrosse_desktop.season import at_table, autoplay
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.model.absences import absent_from
from lacrosse_desktop.season.reports import totals
from lacrosse_desktop.season.rosters import moves
from lacrosse_desktop.season.scheduling.starting import Format
from tests.season.making import PLL, enter, revise, scored, started


@pytest.fixture
def file():
    return started(PLL, Format("league", within=4, going_on=0), teams=3)


def with_first(card, **changes):
    return replace(card, players=[replace(card.players[0], **changes), *card.players[1:]])


def trade(file, one=0, other=1):
    """Swaps two teams' first players, and gives their ids."""
    rosters = file.season.plan.rosters
    a, b = rosters.of(one), rosters.of(other)
    file.revise(moves.revisions_for(file.season, {a.players[0]: other, b.players[0]: one}))
    return a.players[0], b.players[0]


def boxes(season):
    return {fixture: game.box_score(season.plan) for fixture, game in season.results.items()}


def test_a_trade_changes_no_box_score_and_a_player_is_added_up_by_team_and_in_all(file):
    autoplay.play(file, range(6))
    before, name = boxes(file.season), file.season.plan.teams[0].players[0].name
    player, _ = trade(file)
    autoplay.play(file, file.season.unplayed())
    reopened = SeasonFile(file.path)
    season, after = reopened.season, boxes(reopened.season)
    assert season.plan.rosters.of(1).note.startswith(f"{name} from Archers to Atlas; ")
    assert {fixture: after[fixture] for fixture in before} == before
    assert {fixture: reopened.game(fixture).box_score() for fixture in after} == after
    goals = [
        sum(
            line.stats["goals"]
            for box in after.values()
            for side in box.sides
            for line in side.players
            if (side.name, line.name) == (card.name, name)
        )
        for card in season.plan.teams[:2]
    ]
    added, measure = totals.Totals.of(season), [totals.measures(season.plan)["goals"]]
    assert all(goals)
    assert [added.cells(measure, team, player)[0] for team in (0, 1)] == goals
    assert added.cells(measure, NOBODY, player) == [sum(goals)]
    leaders = [row[1:] for row in totals.board(added, "goals", 99).rows if row[1] == name]
    assert leaders == [[name, season.plan.teams[1].name, sum(goals)]]
    everyone = totals.players(added, range(3), "Players")
    own = [(row[1], row[everyone.keys.index("goals")]) for row in everyone.rows if row[0] == name]
    assert own == [("2 teams", sum(goals)), ("Archers", goals[0]), ("Atlas", goals[1])]
    games = totals.player_games(season, player)
    assert sum(row[games.keys.index("goals")] for row in games.rows) == sum(goals)


def test_a_renamed_player_is_one_man_and_his_namesake_another(file):
    first, second = (file.season.plan.rosters.of(team) for team in (0, 1))
    cards = {own.team: with_first(own.card, name="Al Ray", id="") for own in (first, second)}
    revise(file, cards, "Names", {0: {"Al Ray": first.players[0]}})
    rosters = SeasonFile(file.path).season.plan.rosters
    assert rosters.of(0).players == first.players
    assert rosters.of(1).players[0] not in (*first.players, *second.players)


def test_a_player_keeps_his_id_when_his_row_changes(file):
    old = file.season.plan.rosters.of(0)
    first, second, *rest = old.card.players
    swapped = [replace(first, id=second.id), replace(second, id=first.id), *rest]
    revise(file, {0: replace(old.card, players=swapped)}, "Order")
    new = file.season.plan.rosters.of(0)
    assert new.ids == old.ids
    assert new.players != old.players


@pytest.mark.parametrize("fault", ["twice", "name", "SHT"])
def test_a_refused_revision_changes_neither_team(file, fault):
    first, second = (file.season.plan.rosters.of(team) for team in (0, 1))
    card = {"name": replace(second.card, name="Other"), "twice": second.card}.get(
        fault, replace(second.card, players=second.card.players[:1])
    )
    ids = {1: {second.card.players[0].key: first.players[0]}} if fault == "twice" else {}
    data = file.path.read_bytes()
    with pytest.raises(UserError, match=f"(?i){fault}"):
        revise(file, {0: with_first(first.card, pos="M"), 1: card}, "Bad", ids)
    assert file.path.read_bytes() == data
    assert len(file.season.plan.rosters.revisions) == 3


def test_a_game_begun_before_a_trade_counts_and_is_corrected_with_its_own_cards(file):
    teams, begun = file.season.sides(0), at_table.begin(file, 0, typed=False)
    trade(file, *teams)
    log = play_out(begun.sport, begun.setup, begun.seed).log
    record = replace(begun, log=log, cursor=len(log))
    back = at_table.returned(file, record)
    assert back.standing == "new"
    at_table.count(file, record, back.played)
    assert at_table.returned(file, record).standing == "counted"
    assert boxes(SeasonFile(file.path).season) == {0: record.box_score()}
    assert scored(file.season, 0, 2, 1).cards == teams != file.season.plan.rosters.cards(teams)


def test_an_injury_goes_with_a_player_to_his_new_team(file):
    old, new = file.season.sides(0)
    name = file.season.plan.teams[old].players[0].key
    enter(file, 0, 2, 1, absences=[Absence(HOME, 0, 2, "injured")])
    trade(file, old, new)
    season = file.season

    def out(team):
        later = season.fixtures_of(team)[1:5]
        return [absent_from(season, f)[season.sides(f).index(team)] for f in later]

    assert out(new) == [[name], [name], [], []]
    assert out(old) == [[]] * 4
