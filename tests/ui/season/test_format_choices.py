from lacrosse_desktop.season.model.plan import Knockout
from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.season.fixture_tabs import ScheduleTab
from tests.season.making import PLL, started
from tests.ui.driving import click
from tests.ui.season.steps import choose, opened, start_from_library, type_in


def test_the_real_format_comes_first_and_can_start_at_the_playoffs(window, in_dialog):
    def fill(dialog):
        assert "the first 3 of each table" in dialog.summary.text()
        choose(dialog.format.takeover.kinds, "Up to the knockout")

    season = start_from_library(window, in_dialog, "PLL 2025", fill).controller.season
    assert (season.groups(), season.unplayed()) == (["Eastern", "Western"], [*range(40, 45)])


def test_a_real_schedule_takes_the_players_own_playoffs(window, in_dialog):
    def fill(dialog):
        dialog.format.as_real.click()
        choose(dialog.format.playoffs.final, "Best of five")
        dialog.format.playoffs.reseeded.click()
        assert "Final: 1 tie, best of 5." in dialog.format.playoffs.outline.text()

    plan = start_from_library(window, in_dialog, "PLL 2025", fill).controller.plan
    rounds = [stage for stage in plan.stages if isinstance(stage, Knockout)]
    assert [(len(r.fixtures), r.reseeded) for r in rounds] == [(2, False), (2, True), (5, False)]


def test_the_encoding_of_a_schedule_is_chosen(window, in_dialog, monkeypatch, tmp_path):
    path = tmp_path / "games.csv"
    path.write_bytes("Round,Home,Away\nPříští,Atlas,Chaos\nDruhé,Chaos,Atlas\n".encode("cp1250"))
    monkeypatch.setattr(dialogs, "file_to_open", lambda *_: path)

    def pick(question):
        question.setTextValue(next(text for text in question.comboBoxItems() if "Příští" in text))
        question.accept()

    def fill(dialog):
        choose(dialog.format.kinds, "A schedule from a file")
        in_dialog(pick)
        click(dialog.format.file_button)

    plan = start_from_library(window, in_dialog, "PLL 2025", fill).controller.plan
    assert plan.fixtures[0].round == "Příští"


def test_the_schedule_tab_changes_games_and_deducts(window, in_dialog, monkeypatch):
    view = opened(window, started(PLL))
    tab, controller = view.show_tab(ScheduleTab), view.controller

    def to_round_two(dialog):
        dialog.round.setCurrentText("Round 2")
        click(dialog.save)

    def deduct(dialog):
        type_in(dialog.points, 2)
        click(dialog.save)

    for link, fill in ((tab.shift, to_round_two), (tab.add, to_round_two), (tab.deduct, deduct)):
        in_dialog(fill)
        click(link)
    assert controller.plan.rounds["Round 2"] == [4, 5, 6, 7, 0, 45]
    assert controller.plan.terms.deductions == {0: 2}
    monkeypatch.setattr(dialogs, "ask", lambda *words: words[-1])
    click(tab.remove)
    assert (controller.fixture, controller.plan.order.count(0)) == (1, 0)
    assert len(tab.games.sorted_grid().rows) == 45
