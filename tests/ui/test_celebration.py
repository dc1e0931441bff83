"""The banner over the field, and where the field draws a goalie."""

from PySide6.QtGui import QPainter

from lacrosse_desktop.cards.sides import HOME
from lacrosse_desktop.engine.game import Record, play_out
from lacrosse_desktop.engine.sport import Conditions
from lacrosse_desktop.reports.stakes import Stakes
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.storage import library
from lacrosse_desktop.ui.lacrosse import field
from lacrosse_desktop.ui.table import celebration
from tests.sports.lacrosse.games import setup_of
from tests.sports.soccer.scripted import SOCCER, setup
from tests.ui.driving import press, type_line


def atlas_v_outlaws(**more):
    pll = library.load_set(library.SHIPPED / "pll-2025")
    return Record(sport=LACROSSE, setup=setup_of(pll.team("Atlas"), pll.team("Outlaws")), **more)


def at_the_table(window, record):
    window.settings.reduced_motion = True
    window.play(record)
    return window.pages["table"].view


def painted(view, module, monkeypatch):
    """The text that a module draws on the table, with its boxes."""
    texts = {}

    def note(painter: QPainter, box, text, *_):
        texts[text] = box

    monkeypatch.setattr(module, "draw_text", note)
    view.surface.grab()
    return texts


def test_the_final_whistle_shows_the_result_and_not_the_losers_goal(window, monkeypatch):
    view = at_the_table(window, atlas_v_outlaws(seed=10))
    press(window, "Ctrl+End")
    scene = view.controller.scene
    result = scene.box.result
    assert scene.goal.side != result.winner
    winner = ("Atlas", "Outlaws")[result.winner]
    words = f"{winner} win {max(result.score)}-{min(result.score)}"
    assert list(painted(view, celebration, monkeypatch)) == ["FINAL", words]


def test_a_shoot_out_has_a_banner_for_each_kick_and_for_its_result(window, monkeypatch):
    tie = setup(conditions=Conditions(knockout=True))
    played = (play_out(SOCCER, tie, seed) for seed in range(200))
    record = next(each for each in played if each.box_score().result.shootout)
    kicks = [(at, e) for at, e in enumerate(record.log) if isinstance(e, ev.Kick)]
    result, record.cursor = record.box_score().result, kicks[0][0] + 1
    view = at_the_table(window, record)
    titles = {"goal": "SCORED!", "own goal": "SCORED!", "saved": "SAVED!", "missed": "MISSED"}
    for _, kick in kicks[:-1]:
        kicker = tie.teams[kick.side].players[kick.player].name
        title, line = painted(view, celebration, monkeypatch)
        assert title == titles.get(kick.outcome, "RETAKE")
        assert kicker in line
        shown = sum(isinstance(entry, ev.Kick) for entry in view.controller.scene.log)
        while sum(isinstance(entry, ev.Kick) for entry in view.controller.scene.log) == shown:
            press(window, "Space")
    score = f"{max(result.shootout)}-{min(result.shootout)}"
    words = f"{tie.teams[result.winner].name} win {score} on penalties"
    assert list(painted(view, celebration, monkeypatch)) == ["FULL TIME", words]


def test_a_final_that_is_won_on_aggregate_has_its_champions(window, monkeypatch):
    tie = setup(conditions=Conditions(knockout=True, first_leg=(0, 9)))
    played = (play_out(SOCCER, tie, seed) for seed in range(50))
    record = next(each for each in played if each.box_score().result.winner == HOME)
    record.stakes = Stakes("Final", "the title", True, (False, True))
    home, away = record.box_score().result.score
    words = ["CHAMPIONS", f"A win {away + 9}-{home} on aggregate"]
    assert list(painted(at_the_table(window, record), celebration, monkeypatch)) == words


def test_a_goalie_picks_up_a_ground_ball_at_his_own_end(window, monkeypatch):
    view = at_the_table(window, atlas_v_outlaws(typed=True))
    for number in (90, 10, 5, 6, 7):
        type_line(window, str(number))
    atlas = view.controller.record.setup.teams[HOME]
    goalie = atlas.players[atlas.goalie_rows()[0]]
    for number in (atlas.shot + 1, goalie.gb):
        type_line(window, str(number))
    (box,) = (box for text, box in painted(view, field, monkeypatch).items() if text in goalie.name)
    assert box.center().x() < view.surface.field.width() / 4
