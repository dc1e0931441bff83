import pytest

from lacrosse_desktop.storage import cardfile, library
from lacrosse_desktop.ui.editor.moving import Mover
from lacrosse_desktop.ui.manifests import editor_of

ATLAS = library.SHIPPED / "pll-2025" / "atlas.json"
ARSENAL = library.SHIPPED / "england-2017-18" / "arsenal.json"


def shown(author, heading, row=0):
    for view in author.page.editor.tab.views:
        headings = [column.heading for column in view.sheet.columns]
        if heading in headings:
            return view.cells.shown(row, headings.index(heading))
    raise LookupError(heading)


def played(raw):
    card = cardfile.check(raw)
    team = card.valid("card")
    return dict(zip([p.name for p in team.roster()], card.sport.ratings_of(team), strict=True))


def ratings(author, row):
    return list(played(author.raw).values())[row]


@pytest.mark.parametrize(
    ("card", "heading", "key", "row"),
    [("boston", "SHT%", "sht_pct", 0), ("eleven", "Finish", "finishing", 9)],
)
def test_a_card_without_own_ratings_shows_and_edits_those_that_it_plays(
    request, card, heading, key, row
):
    author = request.getfixturevalue(card)
    author.tab("Real life")
    before, worth = played(author.raw), float(shown(author, "Worth", row))
    assert float(shown(author, heading, row)) == ratings(author, row)[key]
    author.click("Worth", row)
    author.type("9\n")
    assert not author.page.document.unsaved
    author.click(heading, row)
    author.type("80\n")
    before[list(before)[row]][key] = 80
    assert played(author.raw) == before
    assert float(shown(author, "Worth", row)) > worth
    author.press("Ctrl+Z")
    assert not author.page.document.unsaved


def test_own_ratings_follow_an_edit_of_the_printed_card(start):
    author = start(ATLAS)
    was = ratings(author, 0)["sht_pct"]
    author.click("SHT%")
    author.type(f"{author.raw['players'][0]['sht_pct'] - 10}\n")
    author.tab("Real life")
    assert float(shown(author, "SHT%")) == ratings(author, 0)["sht_pct"] == pytest.approx(was - 10)


def test_a_wrong_rating_is_marked_and_can_be_typed_over(start):
    author = start(ARSENAL)
    author.tab("Real life")
    author.click("Poss", 1)
    author.type("25\n")
    assert len(author.faults()) == 1
    assert (shown(author, "Poss", 1), shown(author, "Worth", 1)) == ("25", "")
    author.click("Poss", 1)
    author.type("12\n")
    assert ratings(author, 1)["possession"] == 12


def test_the_leagues_terms_are_those_that_are_played(boston):
    boston.tab("Real life")
    boston.click("At home")
    boston.type("9\n")
    sport, _, team, _ = boston.page.document.card
    rules = sport.real_life_rules([team])
    assert (rules["home_advantage"], str(rules["quarter"])) == (9, shown(boston, "Quarter"))


def test_moving_players_changes_nobodys_own_ratings(fixtures):
    sport, atlas, *_ = cardfile.read_card(ATLAS)
    boston = cardfile.read_card(fixtures / "boston.json").raw
    before = played(atlas) | played(boston)
    Mover().move(atlas, boston, "players", [0, 2])
    editor_of(sport).arrange(atlas, "players", range(len(atlas["players"]))[::-1])
    after = played(atlas) | played(boston)
    # Only games played may change, as ever-presents make room in a squad that is now too large.
    moved = {(before[name].pop("plays"), own.pop("plays")) for name, own in after.items()}
    assert after == before
    assert {pair for pair in moved if pair[0] != pair[1]} == {(100, 90)}
