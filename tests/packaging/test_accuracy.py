import runpy
from pathlib import Path

from lacrosse_desktop.storage import library

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "accuracy.py"))


def test_a_team_that_misses_its_real_goals_is_named():
    card_set = library.find_set("pll-2019")
    card_set.team("Chaos").real["goals"] *= 2
    misses = SCRIPT["measure"](card_set, 2)
    assert misses.league < -8 and -65 < misses.team < -35
    assert misses.over(short=False) == ["league goals", "Chaos, goals for", "scorers"]
    assert misses.over(short=True) == ["league goals"]


def test_the_manual_has_a_row_for_every_set():
    manual = (Path(__file__).parents[2] / "docs" / "sets.md").read_text("utf-8")
    assert [name for _, name, _ in library.list_sets() if f"\n| {name} |" not in manual] == []
