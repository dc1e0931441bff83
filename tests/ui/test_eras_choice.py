from lacrosse_desktop.storage import library
from lacrosse_desktop.ui.new_game import NewGameDialog
from lacrosse_desktop.ui.season.new_season import NewSeasonDialog
from tests.ui.driving import click


def use(eras, league):
    eras.leagues.setCurrentText(league)
    eras.leagues.activated.emit(eras.leagues.currentIndex())


def terms(teams):
    return {team.on_terms_of for team in teams}


def quarter(name):
    return library.find_set(name).real_life_rules().quarter


def test_a_real_life_game_between_sets_is_played_across_eras(window):
    dialog = NewGameDialog(window, window.settings)
    dialog.show()
    form = dialog.form
    form.pickers[1].choose("mll-2007", "Boston")
    assert not form.eras.isVisible() and terms(form.setup().teams) == {""}
    form.game.kinds["Real life"].click()
    assert form.eras.isVisible() and "relative to MLL 2007" in form.eras.note.text()
    assert terms(form.setup().teams) == {"", "PLL 2025"}
    assert form.setup().rules.quarter == quarter("pll-2025")
    use(form.eras, "MLL 2007")
    assert form.setup().rules.quarter == quarter("mll-2007")
    use(form.eras, "PLL 2023")
    assert terms(form.setup().teams) == {"PLL 2023"}
    click(form.eras.wanted)
    assert terms(form.setup().teams) == {""}
    dialog.close()


def test_a_season_of_two_sets_holds_cards_on_the_chosen_terms(window):
    dialog = NewSeasonDialog(window, library.SHIPPED / "pll-2025")
    dialog.show()
    assert not dialog.eras.isVisible()
    dialog.entrants.add(library.find_set("mll-2007"))
    dialog.format.kinds.setCurrentIndex(1)
    dialog.entrants._tick_all(True)
    assert terms(dialog.plan().teams) == {"", "PLL 2025"}
    use(dialog.eras, "MLL 2007")
    plan = dialog.plan()
    assert (terms(plan.teams), plan.terms.rules.quarter) == ({"", "MLL 2007"}, quarter("mll-2007"))
    dialog.game.setCurrentIndex(1)
    assert not dialog.eras.isVisible() and terms(dialog.plan().teams) == {""}
    assert not dialog.plan().real_life
    dialog.close()
