"""Typing, pasting and faults, through the real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from lacrosse_desktop import sports
from lacrosse_desktop.storage import card_store, library
from lacrosse_desktop.storage.paths import CHARTS
from lacrosse_desktop.ui.editor.library_commands import new_team
from lacrosse_desktop.ui.lacrosse.editor_ranges import chances


def test_typing_moves_as_in_a_spreadsheet(boston, qtbot):
    boston.click("SHT")
    boston.type("1-12\t70%\t31\n30")
    boston.press("Right")
    boston.type("9")
    boston.press("Esc")
    first, second = boston.raw["players"][:2]
    assert (first["sht"], first["sog_pct"], first["sht_pct"], second["sht"]) == (12, 70, 31, 30)
    assert (boston.view.current(), second["sog_pct"]) == ((1, 3), 64)
    assert boston.view.cells.shown(1, 2) == "13-30"
    qtbot.waitUntil(lambda: boston.page.preview.card.team.players[0].sht == 12)


def test_tab_leaves_a_sheet_at_its_end(boston):
    boston.click("Minutes")
    boston.press("Tab")
    assert boston.view.sheet.title == "Players"


def test_only_typing_on_the_open_line_adds_a_row(eleven):
    first, rows = eleven.raw, len(eleven.column("name"))
    eleven.click("Player", rows)
    eleven.type("x")
    eleven.press("Esc", "F2", "Return", "Del", "Ctrl+-", "Alt+Up", "Ctrl+D")
    assert eleven.raw == first
    eleven.type("Pele\tFW\nZico\n")
    assert (eleven.column("name")[rows:], eleven.column("pos")[rows]) == (["Pele", "Zico"], "FW")
    assert eleven.faults() == []


def test_correcting_a_goalie_never_renames_a_field_player(boston):
    names = boston.column("name")
    for name in ("Jenkins, Dave", "Keeper, Al"):
        boston.click("Goalie")
        boston.type(f"{name}\n")
        if name in names:
            boston.click("Player", 17)
            boston.type(f"{names[17]}\n")
    assert boston.column("name") == names


def test_save_takes_the_cell_still_being_typed(boston):
    boston.click("Control")
    boston.type("61")
    boston.press("Ctrl+S")
    assert boston.on_disk()["control"] == 61


def test_a_fault_is_marked_on_its_cell_and_fixed_at_a_click(boston, qtbot):
    boston.click("SOG%", 1)
    boston.type("164\n")
    assert boston.faults() == [
        "Christmas, John: SOG% must be a whole number from 0 to 100, not 164."
    ]
    cells = boston.view.cells
    assert [(r, c) for r in range(19) for c in range(11) if cells.problem(r, c)] == [(1, 3)]
    assert not boston.page.commands["play"].isEnabled()
    boston.press("Ctrl+S")
    assert boston.page.path in library.load_set(boston.page.folder).problems
    qtbot.mouseClick(boston.page.editor.faults.fix, Qt.MouseButton.LeftButton)
    assert (boston.column("sog_pct")[1], boston.faults()) == (100, [])


def test_a_block_goes_to_a_spreadsheet_and_back(boston):
    boston.click("Player")
    boston.type('=1+1\n"Red" Lee\n')
    first = boston.raw
    boston.press("Ctrl+A", "Ctrl+C")
    text = QApplication.clipboard().text()
    assert text.startswith("'=1+1\tA\t15\t63\t29\t0\t22\t4\t6\t0\t0\t\n")
    boston.click("Pos")
    boston.press("Shift+Down", "Shift+Right", "Del")
    boston.click("Player")
    boston.type("Someone\nElse\n")
    assert boston.raw != first
    boston.click("Player")
    boston.paste(text.replace("\n", "\r\n"))
    assert boston.raw == first


def test_a_pasted_table_finds_its_columns_and_adds_rows(boston):
    boston.click("Pos", 18)
    boston.paste("Roster\n\nsog%\tNAME\tHeight\n55\tAl\t6\n\t\t\n56\tBo\t5\n")
    assert boston.column("name")[18:] == ["Al", "Bo"]
    assert boston.column("sog_pct")[18:] == [55, 56]
    assert boston.column("name", "goalies")[1] == "Al"
    boston.press("Ctrl+Z")
    assert not boston.page.document.unsaved


def test_pasted_real_figures_go_to_the_players_they_name(boston):
    names = boston.column("name")
    boston.tab("Real figures")
    boston.click("G")
    boston.paste("Player\tG\tSH\njohn christmas\t12,5\t1,200\nNobody\t9\t9\nPowell, Mikey\t30\t\n")
    assert boston.column("name") == names
    assert boston.column("real")[:3] == [{"goals": 30}, {"goals": 12.5, "shots": 1200}, None]


def test_a_team_total_follows_its_players_until_it_is_typed(start):
    author = start(library.SHIPPED / "pll-2025" / "atlas.json")
    author.tab("Real figures")
    for heading, text in (("G", author.column("real")[0]["goals"] + 5), ("Goals", 150), ("G", 1)):
        author.click(heading)
        author.type(f"{text}\n")
        assert author.raw["real"]["goals"] == (135 if len(author.page.workspace.past) == 1 else 150)


def test_ranges_follow_shares_on_any_scale(boston):
    boston.tab("Shares")
    boston.click("FACED")
    boston.type("300\n100\n")
    assert boston.column("faced", "goalies") == [75, 100]
    assert [boston.view.cells.shown(row, 1) for row in (0, 1)] == ["300", "100"]
    boston.tab("Card")
    boston.click("FACED")
    boston.type("60\n")
    boston.tab("Shares")
    boston.click("FACED")
    assert [boston.view.cells.shown(row, 1) for row in (0, 1)] == ["60", "40"]


def test_moved_and_removed_players_leave_the_ranges_whole(boston):
    def odds(column):
        return dict(zip(boston.column("name"), chances(boston.raw["players"], column), strict=True))

    before = {column: odds(column) for column in ("sht", "two_ptg", "a", "gb", "fo")}
    boston.click("Player", 1)
    boston.press(*["Alt+Down"] * 3)
    assert boston.column("name")[4] == "Christmas, John"
    for column, chance in before.items():
        assert odds(column) == pytest.approx(chance, abs=0.7)
    boston.press("Ctrl+-")
    assert "Christmas, John" not in boston.column("name")
    assert (odds("sht")["Powell, Mikey"], boston.faults()) == (17, [])
    boston.press("Ctrl+Return")
    assert (boston.column("name")[5], boston.view.current()) == ("Player 19", (5, 0))


def test_a_player_moved_down_the_card_and_back_leaves_its_odds_as_they_were(boston):
    def odds():
        return [chances(boston.raw["players"], column) for column in ("sht", "a", "p", "gb")]

    before = odds()
    boston.click("Player", 11)
    boston.press(*["Alt+Down"] * 7, *["Alt+Up"] * 7)
    for column, was in zip(odds(), before, strict=True):
        assert column == pytest.approx(was, abs=0.4)


def test_namesakes_are_told_apart_not_merged(boston):
    boston.click("Player", 1)
    boston.type("Powell, Mikey\n")
    assert "used twice" in boston.faults()[0]
    boston.press("Ctrl+.")
    assert len({person.key for person in boston.page.document.card.value.roster()}) == 19
    assert boston.column("name").count("Powell, Mikey") == 2


def test_a_soccer_cell_completes_its_result_and_shows_the_odds(eleven):
    eleven.click("Player", 1)
    eleven.tab("Player cards")
    eleven.click("Offense", 4)
    eleven.type("g\nnear miss 1-5/hwk\n")
    assert eleven.raw["players"][1]["offense"][4:6] == ["GOAL", "NEAR MISS 1-5 / HWK"]
    goal = (2 + 5 + 3 * 12 / 20 + 1) / 36
    assert ("GOAL", f"{goal:.1%}") in eleven.view.cells.footers[3]
    assert eleven.page.preview.card.ratings.table.currentIndex().row() == 1


def test_the_cell_dialog_offers_only_legal_results_and_splits(eleven, in_dialog):
    def split(dialog):
        words = [dialog.results[0].itemText(i).split()[0] for i in range(dialog.results[0].count())]
        assert words == ["Blank", "INJ", "Y/R"]
        assert not dialog.results[1].isEnabled()
        dialog.results[0].setCurrentIndex(1)
        dialog.tops[0].setValue(6)
        dialog.results[1].setCurrentIndex(2)
        dialog.tops[1].setValue(2)
        dialog.accept()

    eleven.tab("Player cards")
    eleven.click("H Ref")
    in_dialog(split)
    eleven.press("Space")
    assert (eleven.raw["players"][0]["h_ref"][0], eleven.faults()) == ("INJ 1-6 / Y/R 7-7 /", [])


def test_a_fault_leads_to_its_cell(eleven):
    eleven.click("SH", 4)
    eleven.type("0\n")
    eleven.tab("Player cards")
    eleven.click("Defense", 3)
    eleven.type("goal\n")
    assert [p.place for p in eleven.page.editor.faults.problems] == [
        ("players", 4, "clock", 1),
        ("players", 5, "defense", 3),
    ]
    for title, cell in (("Players", (4, 3)), ("Example 6", (3, 2))):
        eleven.page.editor.faults.list.setFocus()
        eleven.page.editor.faults.list.setCurrentRow(int(title != "Players"))
        eleven.press("Return")
        assert (eleven.view.sheet.title, eleven.view.current()) == (title, cell)


def test_a_soccer_card_stays_whole_through_changes_of_name_and_position(eleven):
    eleven.click("Player", 9)
    eleven.type("Pele\n")
    assert eleven.raw["penalty_taker"] == "Pele"
    eleven.click("Pos")
    eleven.type("DF\ngk\n")
    assert [p.is_keeper for p in eleven.page.document.card.value.players[:2]] == [False, True]
    eleven.click("Player", 9)
    eleven.press("Ctrl+Return", "Up", "Ctrl+-")
    assert ("penalty_taker" in eleven.raw, eleven.faults()) == (False, [])


def test_a_renamed_real_player_keeps_his_place_in_the_line_ups(start):
    author = start(library.SHIPPED / "england-2017-18" / "arsenal.json")
    keys = [player.key for player in author.page.document.card.value.players]
    author.click("Player")
    author.type("New Name\n")
    assert [player.key for player in author.page.document.card.value.players] == keys


@pytest.mark.parametrize(
    ("sport", "heading", "text", "value"),
    [
        ("lacrosse", "Out for", "g\n", lambda charts: charts.injury[0].out_for == "game"),
        ("soccer", "Red card from", "18\n", lambda charts: charts.red_from == 18),
    ],
)
def test_edited_charts_are_offered_for_a_game(start, sport, heading, text, value):
    author = start()
    author.page.go_to(CHARTS / f"{sport}.json")
    author.click(heading)
    author.type(text)
    author.press("Ctrl+S")
    standard, own = library.playable_charts(author.page.document.card.sport)
    assert (value(standard), value(own), own.name) == (False, True, f"My {sport} charts")


@pytest.mark.parametrize("sport", ["lacrosse", "soccer"])
def test_every_sheet_is_a_sound_model_even_of_a_wrecked_card(start, qtmodeltester, tmp_path, sport):
    author = start()
    wreck = '"players": [7, {"name": [], "real": 3, "clock": "x"}],'
    wreck += '"goalies": {}, "shot": [1], "bottoms": 2'
    for kind in ("team", "charts"):
        path = tmp_path / f"{kind}.json"
        path.write_text(f'{{"format": "{sport}-{kind}", "version": 1, {wreck}}}')
        author.window.open_file(path)
        for tab in author.page.editor.tabs:
            for view in (shown.view for shown in tab.panels):
                qtmodeltester.check(view.cells)
                view.go_to(0, 0)
                QApplication.clipboard().setText("1\t2\t3\t4\n5\t6\t7\t8\n")
                view.paste()
            author.page.editor.grab()
            author.command("next_tab")
        assert author.faults()


def test_a_new_teams_goalie_takes_real_figures_and_is_fitted_to_them(start):
    card = new_team(sports.sport("lacrosse"), "Otters") | {"real": {"games": 10, "saves": 0}}
    author = start(card_store.add_card(card_store.loose_set("lacrosse"), card))
    author.tab("Real figures")
    author.click("SV", 14)
    assert author.view.cells.shown(14, 0) == "Goalie 1"
    author.type("140\n")
    author.paste("Player\tGA\ngoalie 1\t60\n")
    author.click("Player", 14)
    author.type("Kay\n")
    (goalie,) = author.raw["goalies"]
    assert (goalie["name"], goalie["real"]) == ("Kay", {"saves": 140, "goals_against": 60})
    assert (author.raw["real"]["saves"], len(author.raw["players"])) == (140, 14)
    author.command("refit")
    assert author.column("sv", "goalies")[0] > 62


@pytest.mark.parametrize(
    ("sport", "change", "words"),
    [
        ("lacrosse", {"goalies": []}, "The list of goalies is empty."),
        ("lacrosse", {"two_point": 101}, "2 PT GOAL must be a whole number"),
        ("lacrosse", {"real": {"ground_balls": -1}}, "Ground balls must be a number"),
        ("soccer", {"players": []}, "The list of players is empty."),
        ("soccer", {"penalty_taker": "Nobody"}, "Penalty taker is"),
    ],
)
def test_faults_are_told_in_the_cards_words_not_the_files(start, sport, change, words):
    card = new_team(sports.sport(sport), "Otters") | change
    author = start(card_store.add_card(card_store.loose_set(sport), card))
    assert author.faults()[0].startswith(words)
