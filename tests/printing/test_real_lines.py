import pytest

from lacrosse_desktop.cards.real_lines import real_line
from lacrosse_desktop.printing import materials
from lacrosse_desktop.printing.document import PAPERS
from lacrosse_desktop.storage import library
from tests.printing.reading import A4, collisions, texts_on


@pytest.mark.parametrize(
    ("team", "name", "line"),
    [
        ("pll-2025/Atlas", "Liam Entenmann", "10 GP, 152 SV, 114 GA"),
        ("england-2017-18/Arsenal", "Bellerín", "35 GP, 3,051 min, 2 G, 3 A, 28 SH"),
    ],
)
def test_a_printed_card_has_shirt_numbers_and_real_lines(team, name, line):
    card = library.find_team(team)[0]
    next(person for person in card.roster() if person.name == name).number = 0
    page = next(iter(materials.cards([card], cut_out=True).pages(A4)))
    assert {f"#0 {name}", line} <= set(texts_on(page))
    assert not list(collisions(page))


@pytest.mark.parametrize("paper", PAPERS.values())
@pytest.mark.parametrize("team", ["pll-2026/Atlas", "mll-2013/Ohio"])
def test_a_large_professional_team_keeps_to_one_page_with_its_real_lines(team, paper):
    card = library.find_team(team)[0]
    (page,) = materials.cards([card], cut_out=True).pages(paper)
    assert {real_line(person.real, brief=True) for person in card.roster()} <= set(texts_on(page))
    assert not list(collisions(page))
