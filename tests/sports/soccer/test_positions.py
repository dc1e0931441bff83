import json

import pytest
from msgspec.structs import replace

from lacrosse_desktop.engine.game import play_out
from lacrosse_desktop.engine.sport import Setup
from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.sports.soccer.sport import SOCCER
from lacrosse_desktop.sports.soccer.team_sheet import team_sheet
from lacrosse_desktop.storage import games
from tests.sports.soccer.scripted import CHARTS, POSITIONS, keeper, outfielder, team

SPELLINGS = {
    "DF": "Sweeper;SW;Libero;Stopper;Centre-Back;Center Back;centre half;Left Wing-Back;RWB;LCB;"
    "Fullback;Attacking full-back;DF,MF;DFMF;D (RC);D M S;DEF;Defence;Innenverteidiger;IV;"
    "Défenseur central;Lateral izquierdo;Zagueiro;Terzino;Verdediger",
    "MF": "Defensive Midfield;Attacking Midfielder;Left Center Midfield;CDM;CAM;AM (RL);MF,FW;MID;"
    "Wing half;Playmaker;Defensives Mittelfeld;Milieu défensif;Mediocentro;Volante;Middenvelder",
    "FW": "Centre-Forward;Center Forward;Second Striker;Left Winger;Right Wing;CF;ST;LW;FW,MF;FWD;"
    "F M S;Attack;Inside left;Outside Right;Mittelstürmer;Linksaußen;Avant-centre;Attaquant;"
    "Delantero centro;Extremo;Atacante;Aanvaller",
}


@pytest.mark.parametrize("line", SPELLINGS)
def test_a_reserve_comes_on_in_his_own_line_however_it_is_spelled(line):
    def line_joined(pos):
        (plan,) = team_sheet(team(bench=[pos]), changes=1).plans
        return POSITIONS[plan.off - 1]

    assert [pos for pos in SPELLINGS[line].split(";") if line_joined(pos) != line] == []


@pytest.mark.parametrize("pos", ["GKP", "Goalie", "Goal Keeper", "Torhüter", "Guarda-redes", "POR"])
def test_a_keepers_spellings_never_turn_an_outfield_card_into_a_faulty_one(pos):
    assert replace(keeper("K"), pos=pos, goalkeeping=[]).is_keeper
    assert not outfielder("O", pos, 1).is_keeper


def test_a_match_begun_under_1_0_0_still_takes_a_sweeper_for_a_forward():
    def line_joined(setup):
        log = play_out(SOCCER, setup, 1).log
        (change,) = (entry for entry in log if isinstance(entry, ev.Substitution))
        return POSITIONS[change.off - 1]

    rules = SOCCER.rules({"tactical_subs": True, "no_injuries": True})
    setup = Setup((team(bench=["Sweeper"]), team("A")), CHARTS, rules)
    old = json.loads(games.encode(play_out(SOCCER, setup, 1))) | {"version": 1}
    assert line_joined(games.decode(json.dumps(old).encode(), "game").setup) == "FW"
    assert line_joined(setup) == "DF"
