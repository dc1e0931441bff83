"""Digests, streaks and awards say only what the results say."""

import re

import pytest
from msgspec.structs import replace

from lacrosse_desktop.cards.competition import TieFormat
from lacrosse_desktop.season.history import years
from lacrosse_desktop.season.history.tables import History
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.reports import totals
from lacrosse_desktop.season.reports.awards import Awards
from lacrosse_desktop.season.reports.digests import Digest, rounds_played
from lacrosse_desktop.season.reports.streaks import streak_in
from lacrosse_desktop.season.scheduling.starting import Format
from tests.season.making import ENGLAND, LEAGUE, PLL, plan_of, played_out, scored


def entered(plan, score):
    """A season of bare scores, from a function of the two teams."""
    season = Season(plan, {})
    while (fixture := season.next_fixture()) is not None:
        season = season.changed({fixture: scored(season, fixture, *score(*season.sides(fixture)))})
    return season


def by_rank(home, away):
    return (2, 0) if home < away else (0, 1)


def articles(season):
    return [Digest(season, name).article() for name in rounds_played(season)]


@pytest.mark.parametrize(
    ("name", "chosen"),
    [(PLL, Format("league", within=1, going_on=4)), (ENGLAND, Format("groups", going_on=2))],
)
def test_every_score_in_a_digest_was_played_in_its_round(name, chosen):
    file = played_out(name, chosen, teams=5)
    season, plan, found = file.season, file.season.plan, 0
    team = "|".join(re.escape(card.name) for card in plan.teams)
    for round_name, article in zip(rounds_played(season), articles(season), strict=True):
        true = {
            (plan.teams[g.teams[s]].name, plan.teams[g.teams[1 - s]].name, f"{n[s]}-{n[1 - s]}")
            for g in season.results_of(plan.rounds[round_name])
            for n in [g.result.shootout or g.result.score]
            for s in [g.through]
        }
        told = re.findall(rf"({team}) [a-z ]+ ({team}) (\d+-\d+)", " ".join(article.paragraphs))
        found += len(told)
        assert true >= set(told)
    assert found > 5
    assert article.title == f"Final: {plan.teams[season.champion].name} are champions"

    awards = Awards(season)
    key, title = next(iter(plan.league.titles.items()))
    best = totals.board(totals.Totals.of(season, "all" if awards.whole else "league"), key)
    assert next(a.player for a in awards.winners if a.title == title) in [
        link.player for link, row in zip(best.links, best.rows, strict=True) if row[0] == 1
    ]
    picked = [own.player for own in awards.team]
    assert len(set(picked)) == sum(line.places for line in plan.league.lines)
    history = History(plan, years.linked(file).years).awards()
    assert [row[1:] for row in history.rows] == awards.listings()[0].rows


def test_a_title_is_clinched_once_and_a_digest_knows_nothing_of_later_rounds():
    season = entered(plan_of(ENGLAND, LEAGUE, 4, deductions={1: 9}), by_rank)
    best, every = season.plan.teams[0].name, articles(season)
    (clinched,) = (at for at, each in enumerate(every) if "clinch the title" in each.title)
    assert best in every[clinched].title and clinched < len(every) - 1
    assert f"{best} have" in every[2].as_text() and "won three in a row" in every[2].as_text()
    early = {f: season.results[f] for f in season.plan.order[:6]}
    assert articles(Season(season.plan, early)) == every[:3]


def test_bare_scores_have_news_of_series_but_none_of_players():
    chosen = Format("league", within=1, going_on=2, usual_ties=TieFormat("HAH"))
    season = entered(plan_of(PLL, chosen, 3), by_rank)
    text = "".join(article.as_text() for article in articles(season))
    assert "won their series" in text and "Player of" not in text and "scorer" not in text
    assert not any(listing.rows for listing in Awards(season).listings())
    begun = {f: season.results[f] for f in season.played()[:-1]}
    assert "1-0 in their series" in articles(Season(season.plan, begun))[-1].title


def test_a_name_with_braces_and_brackets_is_not_taken_for_a_wording():
    plan = plan_of(ENGLAND, LEAGUE, 4)
    plan = replace(plan, teams=[replace(plan.teams[0], name="[b|i]{t}"), *plan.teams[1:]])
    assert all("[b|i]{t}" in article.as_text() for article in articles(entered(plan, by_rank)))


@pytest.mark.parametrize(
    ("form", "words"),
    [("LWW", None), ("DWWW", "won three in a row"), ("WDWDWDDWWW", "gone ten games unbeaten")],
)
def test_the_most_remarkable_streak_is_told(form, words):
    assert (streak_in(form) and streak_in(form).words) == words
