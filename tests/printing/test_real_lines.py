import pytest

from lacrosse_desktop.printing import materials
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
