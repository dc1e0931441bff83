"""Cards made from players of other cards."""

import random

import msgspec
import pytest
from msgspec.structs import replace

from lacrosse_desktop import sports
from lacrosse_desktop.engine.assembly import Recruit
from lacrosse_desktop.engine.game import play_out
from lacrosse_desktop.engine.sport import Setup
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage.cardfile import sport_of, standard_charts
from tests.season.making import ENGLAND, PLL, WORLD_CUP, card_set


def everyone(card):
    return [Recruit(card, row) for row in range(len(card.roster()))]


def assembler_for(card):
    return sports.MANIFESTS[sport_of(card).key].assembler()


def unrated(card):
    """As an author would type it, with only the printed ratings."""
    raw = msgspec.to_builtins(card)
    for row in (raw, *raw["players"], *raw.get("goalies", ())):
        for key in ("own", "ratings", "league", "shifts", "real"):
            row.pop(key, None)
    return msgspec.convert(raw, type(card))


@pytest.mark.parametrize("names", [(PLL, "mll-2007", "pll-2024"), (ENGLAND, WORLD_CUP)])
def test_any_players_in_any_order_make_one_card_that_plays_both_games(names):
    cards = [team for name in names for team in card_set(name).teams[:2]]
    cards.append(unrated(cards[1]))
    before, chance = msgspec.json.encode(cards), random.Random(1)
    sport, assembler = sport_of(cards[0]), assembler_for(cards[0])
    pool = [recruit for card in cards for recruit in everyone(card)]
    for number, club in enumerate(cards):
        squad = chance.sample(pool, 60)
        card = assembler.assemble(club, squad, average=number == 1)
        assert card == assembler.assemble(club, squad[::-1], average=number == 1)
        assert not [*sport.team_faults(card)]
        assert msgspec.json.decode(msgspec.json.encode(card), type=type(card)) == card
        keys = {identity.key for identity in assembler.identities(club, squad)}
        assert {person.key for person in card.roster()} == keys and len(keys) == 60
        for rules in (sport.rules(), sport.rules(sport.real_life_rules([card]))):
            setup = Setup((card, cards[0]), standard_charts(sport), rules)
            assert play_out(sport, setup, 1).box_score().result.finished
    assert msgspec.json.encode(cards) == before


@pytest.mark.parametrize("name", [PLL, ENGLAND])
def test_a_player_brings_his_own_ratings_and_his_own_team_is_left_as_it_is(name):
    club, other = card_set(name).teams[:2]
    sport, assembler = sport_of(club), assembler_for(club)
    assert assembler.assemble(club, everyone(club)[::-1]) == club
    card = assembler.assemble(club, [*everyone(club), Recruit(other, 1)])
    keys = [person.key for person in card.roster()]
    rated = dict(zip(keys, sport.ratings_of(card), strict=True))
    assert rated[other.roster()[1].key] == sport.ratings_of(other)[1]
    assert [rated[person.key] for person in club.roster()] == sport.ratings_of(club)


def test_lacrosse_cards_made_from_made_cards_are_the_same_in_either_order():
    club, one, other = card_set(PLL).teams[:3]
    assembler = assembler_for(club)

    def adding(*cards):
        made = club
        for card in cards:
            made = assembler.assemble(made, [*everyone(made), Recruit(card, 0)])
        return made

    assert adding(one, other) == adding(other, one)


def test_the_best_goalie_starts():
    cards = card_set(PLL).teams
    assembler, club = assembler_for(cards[0]), cards[0]
    goalies = [Recruit(card, row) for card in cards for row in card.goalie_rows()]
    best = max(goalies, key=lambda g: assembler.prospects(g.card)[g.row].worth)
    field = [r for r in everyone(club) if r.row not in club.every_goalie()]
    card = assembler.assemble(club, field + goalies)
    started = {part.player for part in sport_of(card).usual_lineup(card) if part.started}
    assert started & {goalie.key for goalie in card.goalies} == {best.person.key}


def test_a_soccer_star_starts_in_place_of_one_of_his_line():
    cards = card_set(ENGLAND).teams
    assembler, club = assembler_for(cards[0]), cards[0]
    pool = [recruit for card in cards[1:] for recruit in everyone(card)]
    star = max(pool, key=lambda recruit: recruit.person.real.get("goals", 0))
    card = assembler.assemble(club, [*everyone(club), star])
    then, now = ({p.key: p.pos for p in team.players[:11]} for team in (club, card))
    assert now.keys() - then.keys() == {star.person.key}
    assert sorted(now.values()) == sorted(then.values())
    assert assembler.strength(card) > assembler.strength(club)


def test_one_man_of_two_years_is_told_apart_by_the_year():
    club = card_set(PLL).teams[0]
    earlier = replace(club, season="PLL 2024")
    card = assembler_for(club).assemble(club, [*everyone(club), Recruit(earlier, 0)])
    name = club.players[0].name
    assert {name, f"{name} (PLL 2024)"} <= {person.name for person in card.roster()}


@pytest.mark.parametrize("name", [PLL, ENGLAND])
def test_players_who_do_not_make_a_team_are_refused(name):
    club = card_set(name).teams[0]
    assembler = assembler_for(club)
    roles, prospects = assembler.roles(club), assembler.prospects(club)
    goalies = [r for r in everyone(club) if roles[prospects[r.row].role].in_goal]
    field = [r for r in everyone(club) if r not in goalies]
    with pytest.raises(UserError, match="would have no goal"):
        assembler.assemble(club, field)
    with pytest.raises(UserError, match="would have 5"):
        assembler.assemble(club, field[:5] + goalies)
