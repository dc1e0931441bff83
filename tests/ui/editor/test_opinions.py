import pytest
from PySide6.QtCore import QRectF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lacrosse_desktop import sports
from lacrosse_desktop.cards.opinions import Level, Opinion
from lacrosse_desktop.engine.judging import Judged
from lacrosse_desktop.storage import card_store, cardfile
from lacrosse_desktop.ui.editor.library_commands import new_team
from lacrosse_desktop.ui.editor.opinion_cards import read_people, told_apart
from lacrosse_desktop.ui.editor.opinion_table import STARS, TRAITS, choice_box
from tests.ui.driving import click, press

NAMES = [f"Kid {letter}son" for letter in "ABCDEFGHIJKLMNOPQR"]


def choose(table, row, column, choice):
    cell = QRectF(table.visualRect(table.cells.index(row, column)))
    click(table.viewport(), choice_box(cell, column, choice).center().toPoint())


def otters(key):
    judge = sports.MANIFESTS[key].judge()
    return cardfile.to_raw(judge.average_team(judge.levels[0], "Otters"))


@pytest.mark.parametrize(
    ("key", "positions"), [("lacrosse", "GGDDDDLFMMMMMMAAAA"), ("soccer", "FFFMMMMMMMDDDDDDGG")]
)
def test_eighteen_names_become_a_played_game_in_sixty_keys(start, in_dialog, qtbot, key, positions):
    author, used = start(), []
    author.window.settings.reduced_motion = True
    stars = "543213" * 3

    def keys(widget, *names):
        for name in names:
            used.append(name)
            press(widget, name)

    def opinions(dialog):
        QApplication.clipboard().setText("\r\n".join(NAMES))
        keys(dialog, "Ctrl+V", *(each for pair in zip(positions, stars) for each in pair))  # noqa: B905
        keys(dialog, "Up", "Up", "6", "Return")

    def name(dialog):
        QTest.keyClicks(dialog.field, "owls")
        used.extend("owls")
        keys(dialog, *["Tab", "Down"] * (key == "soccer"))
        in_dialog(opinions)
        used.append(click(dialog.opinions))

    def new_game(dialog):
        assert dialog.form.pickers[0].team().name == "owls"
        used.append(click(dialog.form.game.kinds["Real life"]))
        used.append(click(dialog.start))

    in_dialog(name)
    keys(author.window, "Ctrl+Shift+N")
    rows = {row["name"]: row for row in author.on_disk().get("players")}
    assert "".join(rows[each]["pos"][0] for each in NAMES) == positions
    assert "".join(str(rows[each]["opinion"]["stars"]) for each in NAMES) == stars
    assert list(rows[NAMES[15]]["opinion"]["traits"]) == ["finisher"]
    in_dialog(new_game)
    keys(author.window, "Ctrl+G")
    controller = author.window.pages["table"].view.controller
    while controller.game.turn and len(used) <= 60:
        keys(author.window, "Ctrl+End")
    assert controller.record.box_score().result.finished
    assert len(used) <= 60


@pytest.mark.parametrize("key", sports.KEYS)
def test_opinions_are_changed_later_and_the_rest_of_the_card_stays(start, in_dialog, key):
    card = otters(key) | {"colors": ["#123456"], "motto": "Swim"}
    card["players"][1] |= {"real": {"goals": 4}, "mother": "Ann"}
    author, second = start(card_store.add_card(card_store.loose_set(key), card)), card["players"][1]
    before = author.raw

    def change(dialog):
        assert "as good as" in dialog.verdict.text()
        choose(dialog.table, 1, STARS, 4)
        for trait in (2, 0, 1):
            choose(dialog.table, 1, TRAITS, trait)
        assert "better than" in dialog.verdict.text()
        dialog.table.cells.setData(dialog.table.cells.index(1, 0), "Star")
        dialog.levels.setCurrentIndex(4)
        dialog.goals.setValue(3)
        click(dialog.done_button)

    in_dialog(change)
    author.press("Ctrl+U")
    (star,) = (row for row in author.raw["players"] if row["name"] == "Star")
    assert (star["opinion"]["stars"], list(star["opinion"]["traits"])) == (
        5,
        ["finisher", "feeder"],
    )
    assert (star["real"], star["mother"]) == (second["real"], "Ann")
    assert (author.raw["colors"], author.raw["motto"]) == (["#123456"], "Swim")
    assert (author.page.document.card.value.level, author.faults()) == (Level(goals=3), [])
    author.command("undo")
    assert author.raw == before


@pytest.mark.parametrize("from_opinions", [True, False])
def test_refit_keeps_under_fourteens_at_their_level(start, from_opinions):
    card = otters("lacrosse") if from_opinions else new_team(sports.sport("lacrosse"), "Otters")
    card["real"] = {"games": 10, "goals": 72, "goals_against": 66}
    author = start(card_store.add_card(card_store.loose_set("lacrosse"), card))
    author.command("refit")
    team = author.page.document.card.value
    assert team.level.goals == (7 if from_opinions else 6.9)
    assert team.control < 75 and team.goalies[0].sv < 58 and team.real_life < 130


def test_figures_and_opinions_mix(start):
    sport, judge = sports.sport("lacrosse"), sports.MANIFESTS["lacrosse"].judge()
    stars = {"A": [3, 3, 3], "M": [3, 3, 3], "D": [5, 3, 1], "G": [3]}
    people = [
        Judged(f"{pos}{n}", pos, Opinion(stars=each))
        for pos in stars
        for n, each in enumerate(stars[pos])
    ]
    card = cardfile.to_raw(judge.card("Otters", people, judge.levels[0])) | {"real": {"games": 10}}
    card["players"][2]["real"] = {"goals": 35}
    author = start(card_store.add_card(card_store.loose_set("lacrosse"), card))
    author.command("refit")
    own = sport.ratings_of(author.page.document.card.value)
    assert own[2]["attack"] > 1.5 * own[0]["attack"]
    assert own[6]["defence"] > own[7]["defence"] + 0.1 > own[8]["defence"] + 0.2


@pytest.mark.parametrize(
    "text",
    [
        "Mick Smith\tA\t4\tfinisher\nJo Lee\tGoalie\n",
        "Name,Position,Stars\r\nMick Smith, attack, 4 stars, Finisher\r\n\r\nJo Lee, G",
        "1. Mick Smith (A) - ★★★★☆ - finisher\n2. Jo Lee - GK",
        "22\tMick Smith\tAttack\t****\tFinisher\n#1 Jo Lee; G",
    ],
)
def test_a_list_is_read_as_people_write_it(text):
    people = read_people(sports.MANIFESTS["lacrosse"].judge(), text, 0)
    assert [(p.name, p.pos, p.opinion.stars, p.opinion.traits) for p in people] == [
        ("Mick Smith", "A", 4, ("finisher",)),
        ("Jo Lee", "G", 3, ()),
    ]


def test_names_are_not_taken_for_positions_or_traits_and_namesakes_stay_two():
    judge = sports.MANIFESTS["lacrosse"].judge()
    names = ["Smith, Mick", "Lee, Atticus", "Fox, Finn", "Al Day", "Al Day"]
    people = told_apart(read_people(judge, "\n".join(names), 0))
    assert [person.name for person in people] == names
    assert len({person.key for person in people}) == 5
    assert len(read_people(judge, "Ann Day, Bo Day, Cy Day, Di Day, Ed Day", 0)) == 5
