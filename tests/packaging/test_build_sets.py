import runpy
import sys
from pathlib import Path

import pytest

from lacrosse_desktop.storage import library

PACKAGING = Path(__file__).parents[2] / "packaging"
sys.path.append(str(PACKAGING))  # as when the script is run
SCRIPT = runpy.run_path(str(PACKAGING / "build_sets.py"))


def write_tables(seasons, name, teams):
    rows = [
        f"{team},{team} {man},{position},10,{goals}"
        for team in teams
        for man, position, goals in (("Ames", "A", 70), ("Bell", "M", 45), ("Cole", "G", 0))
    ]
    (seasons / name).mkdir()
    text = "\n".join(["team,player,position,games,goals", *rows])
    (seasons / name / "players.csv").write_text(text)
    rows = [f"{team},10,{place}" for team, place in teams.items()]
    (seasons / name / "teams.csv").write_text("\n".join(["team,games,place", *rows]))


def test_a_released_set_gains_what_its_recipe_adds_and_keeps_its_ratings(tmp_path):
    write_tables(tmp_path, "pll-2025", {"Atlas": "New York", "Chaos": "Carolina"})
    SCRIPT["main"]([str(tmp_path), "pll-2025", "--out", str(tmp_path / "out")])
    built = library.load_set(tmp_path / "out" / "pll-2025")
    atlas = built.team("Atlas")
    assert (built.info.name, atlas.place, atlas.quarter_minutes) == ("PLL 2025", "New York", 12)
    assert built.info.sources and atlas.league.name == "PLL"
    shipped = library.load_set(library.SHIPPED / "pll-2025").team("Atlas")
    assert built.sport.card_grids(atlas) == built.sport.card_grids(shipped)


def test_tables_that_do_not_match_the_recipe_are_refused(tmp_path):
    write_tables(tmp_path, "nll-2020", {"Buffalo": "", "Rochester": ""})
    with pytest.raises(SystemExit, match="no team 'Philadelphia'"):
        SCRIPT["main"]([str(tmp_path), "nll-2020", "--out", str(tmp_path / "out")])


def test_every_shipped_set_has_a_recipe_that_it_agrees_with():
    recipes = SCRIPT["recipes"]()
    assert sorted(recipes) == sorted(folder.name for folder in library.SHIPPED.iterdir())
    for name, (sport, recipe) in recipes.items():
        info = library.read_set_info(library.SHIPPED / name)
        assert (info.sport, info.name, info.sources) == (sport, recipe.name, recipe.sources)
