from lacrosse_desktop.cards.figures import PlayerFigures, TeamFigures
from lacrosse_desktop.sports.soccer.rating.squad import DF, FW, MF, from_figures


def test_games_are_counted_from_a_table_with_no_keepers():
    players = [
        PlayerFigures(name=f"Man {number}", position="MF", stats={"minutes": 1350})
        for number in range(20)
    ]
    assert from_figures(TeamFigures(name="Owls", players=players), []).games == 30


def test_positions_with_a_side_and_a_depth():
    wanted = {"RCB": DF, "LCMF": MF, "DMF": MF, "RWF": FW}
    players = [PlayerFigures(name=code, position=code, stats={"games": 9}) for code in wanted]
    squad = from_figures(TeamFigures(name="Owls", players=players), [])
    assert {m.name: m.position for m in squad.members if m.name in wanted} == wanted
