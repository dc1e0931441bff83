from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.engine.game import play_out
from lacrosse_desktop.engine.log import Turn
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse.sport import LACROSSE
from lacrosse_desktop.ui.lacrosse.lessons import LESSONS
from tests.sports.lacrosse.games import BOSTON_BALL, FIXTURES, Scripted, card, setup_of


def last_caption(game):
    at = max(at for at, entry in enumerate(game.log) if isinstance(entry, Turn))
    return game.narrator.caption(game.log, at)


def test_a_caption_names_the_range_and_points_at_its_cell():
    game = Scripted(f"{BOSTON_BALL} 4 33")
    caption = last_caption(game)
    assert str(caption) == "Shooter: 33, Bucktooth 27-36"
    (cell,) = caption.cells
    grid = next(g for g in LACROSSE.card_grids(game.setup.teams[cell.side]) if g.key == cell.grid)
    assert (grid.rows[cell.row][cell.column], grid.labels[cell.column]) == ("27-36", "SHT")
    assert "Bucktooth is on goal (SOG% 53)" in game.narrator.prompt(game.log, game.next)


def test_a_defensive_foul_lights_the_defences_penalty_range():
    caption = last_caption(Scripted(f"{BOSTON_BALL} 96"))
    assert (caption.reading, caption.cells[0].side) == ("96, Chicago Penalty 96-100", AWAY)


def test_the_scoreboard_shows_the_clock_the_ball_and_the_box():
    game = Scripted(f"{BOSTON_BALL} 99 5 1 68")
    now = game.narrator.situation(game.log)
    assert (now.period, now.clock, now.detail) == ("First quarter", "13:39", "91 cards left")
    assert (now.ball, now.notes) == (HOME, ("Man-up: 2 possessions", "In the box: Culver"))


def test_the_summaries_of_the_sample_game():
    game = Scripted((FIXTURES / "sample-game.txt").read_text())
    scoring, penalties = game.narrator.summaries(game.log)
    assert [row[3:] for row in scoring.rows] == [
        ["Bucktooth, Brett", "Andrzejewski, DJ", "", "1-0"],
        ["Schmidt, Nicholas", "", "", "1-1"],
        ["Powell, Mikey", "Boston Defender 1", "Man-up", "2-1"],
    ]
    assert penalties.rows == [["1", "9:09", "Chicago", "Culver, Mike", "pushing", "0:30", 1]]


def test_commentary_is_varied_and_only_ever_grows():
    record = play_out(LACROSSE, setup_of(card("boston", name="{0} {team}")), 4)
    narrator = LACROSSE.narrator(record.setup, record.seed)
    remarks, early = narrator.commentary(record.log), narrator.commentary(record.log[:200])
    assert remarks[: len(early)] == early
    assert len({remark.text for remark in remarks}) > len(remarks) / 3
    assert remarks[-1].text.startswith("Final: {0} {team}")


def test_every_kind_of_card_has_a_prompt_and_a_lesson():
    record = play_out(LACROSSE, setup_of(card("boston", shot=30, ground_ball=60), quarter=700), 1)
    narrator, purposes = LACROSSE.narrator(record.setup, 0), {"welcome", "farewell"}
    for at, entry in enumerate(record.log):
        if isinstance(entry, Turn) and entry.purpose not in purposes:
            assert narrator.prompt(record.log[:at], entry).endswith(".")
            purposes.add(entry.purpose)
    assert purposes == set(LESSONS)


def test_an_assist_has_its_goals_time_and_an_injury_its_fouls():
    record = play_out(LACROSSE, setup_of(card("boston", shot=30, ground_ball=60), quarter=700), 1)
    times, kinds = {}, set()
    for remark in LACROSSE.narrator(record.setup, 0).commentary(record.log):
        kind = type(record.log[remark.at])
        times[kind] = remark.time
        if cause := {ev.Assist: ev.Shot, ev.Injury: ev.Foul}.get(kind):
            assert remark.time == times[cause]
            kinds.add(kind)
    assert kinds == {ev.Assist, ev.Injury}


def test_a_penalty_is_told_in_possessions_too():
    for foul, length in ((70, "one possession"), (5, "two possessions")):
        game = Scripted(f"{BOSTON_BALL} 99 {foul} 1 68")
        assert length in game.narrator.commentary(game.log)[-1].text
