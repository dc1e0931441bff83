"""Tables pasted with spaces between their columns, as a PDF or a forum gives them."""

import pytest

ROWS = "Bucktooth, Brett M 36 53 37 50\nAndrzejewski, DJ  A  37-61  59%  27  50 \n"


def cells(author, row, *keys, rows="players"):
    return [author.raw[rows][row][key] for key in keys]


@pytest.mark.parametrize(
    "text",
    [ROWS, f"Boston 2007\nNAME POS SHT SOG% SHT% 2PTG\n\n{ROWS}", ROWS.replace(" ", "\xa0")],
    ids=["bare", "headed", "hard spaces"],
)
def test_a_table_with_spaces_lands_in_its_columns(boston, text):
    boston.click("Player")
    boston.paste(text)
    keys = ("name", "pos", "sht", "sog_pct", "sht_pct", "two_ptg")
    assert cells(boston, 0, *keys) == ["Bucktooth, Brett", "M", 36, 53, 37, 50]
    assert cells(boston, 1, *keys) == ["Andrzejewski, DJ", "A", 61, 59, 27, 50]


def test_spaces_part_the_columns_of_every_sheet(boston):
    boston.click("Player")
    boston.paste("Lee, DJ 14 60 30")
    assert cells(boston, 0, "name", "pos", "sht", "sht_pct") == ["Lee, DJ", "A", 14, 30]
    boston.click("Goalie")
    boston.paste("Goalie 1 70 51")
    assert cells(boston, 0, "name", "faced", "sv", rows="goalies") == ["Goalie 1", 70, 51]
    boston.click("Control")
    boston.paste("50 1-55 56-95")
    boston.paste("Ground Ball 2 PT GOAL\n94 4")
    assert [boston.raw[key] for key in ("control", "shot", "ground_ball", "two_point")] == [
        *(50, 55, 94, 4)
    ]
    boston.tab("Real figures")
    boston.click("G")
    boston.paste("Player Pos G SH\nJohn Christmas A 12 40")
    assert boston.column("real")[1] == {"goals": 12, "shots": 40}


def test_one_column_with_spaces_inside_its_figures_stays_one(boston):
    boston.click("SHT")
    boston.paste("1 - 14\n15 - 25")
    assert (boston.column("sht")[:2], boston.column("sog_pct")[:2]) == ([14, 25], [63, 64])
    boston.tab("Real figures")
    boston.click("SH")
    boston.paste("1\xa0200\n950")
    assert boston.column("real")[:2] == [{"shots": 1200}, {"shots": 950}]


def test_a_soccer_squad_with_spaces_lands_but_names_and_results_stay_whole(eleven):
    eleven.click("Player", 1)
    eleven.paste("Virgil van Dijk DF 4 5")
    assert cells(eleven, 1, "name", "pos", "clock") == ["Virgil van Dijk", "DF", [4, 5]]
    eleven.paste("Player 21\nJoe Home Away")
    assert eleven.column("name")[1:3] == ["Player 21", "Joe Home Away"]
    eleven.tab("Player cards")
    eleven.click("Offense")
    eleven.paste("GOAL 1-12 / NEAR MISS\nBAD MISS")
    assert eleven.raw["players"][1]["offense"][:2] == ["GOAL 1-12 / NEAR MISS", "BAD MISS"]


@pytest.mark.parametrize("headings", ["", "NAME POS SHT SOG% SHT% 2PTG\n"])
def test_a_row_with_a_figure_missing_is_refused(boston, told, headings):
    boston.click("Player")
    boston.paste(f"{headings}{ROWS}Zummo, Tom M 53 61 30")
    assert "Zummo, Tom M 53 61 30" in told.pop()
    assert not boston.page.document.unsaved
