"""The figures that lacrosse's tables show."""

from typing import Final

from msgspec.structs import replace

from lacrosse_desktop.reports.derived import SAVE_PERCENTAGE, Derived, Shown, share

_SCORING = "points goals two_point_goals assists shots shots_on_goal shot_pct ground_balls"
_DRAWS = "faceoffs_won faceoffs faceoff_pct"
_TEAMS = (
    f"score goals two_point_goals assists shots shots_on_goal shot_pct ground_balls turnovers"
    f" {_DRAWS} man_up_goals man_up_chances man_up_pct penalties penalty_minutes"
    " saves goals_against save_pct"
)
SHOWN: Final = Shown(
    derived=(
        Derived(
            "points", "P", "Points", lambda f: f["goals"] + f["two_point_goals"] + f["assists"]
        ),
        share("shot_pct", "SH%", "Shooting percentage", "goals", "shots", least=2),
        replace(SAVE_PERCENTAGE, qualifies=5),
        share("faceoff_pct", "FO%", "Face-off percentage", "faceoffs_won", "faceoffs", least=5),
        share("man_up_pct", "MU%", "Man-up percentage", "man_up_goals", "man_up_chances"),
        Derived(
            "penalty_minutes",
            "PIM",
            "Penalty minutes",
            lambda f: (f["penalties"] + f["personal_fouls"]) / 2,
        ),
        Derived(
            "time_in_goal", "Time", "Time in goal, in games", lambda f: f["share_in_goal"] / 100
        ),
        replace(
            share(
                "goals_against_average",
                "GAA",
                "Goals-against average",
                "goals_against",
                "share_in_goal",
            ),
            decimals=2,
        ),
    ),
    in_goal="Goalies",
    game_players=f"{_SCORING} turnovers {_DRAWS} penalties penalty_minutes",
    game_goalies="saves goals_against save_pct",
    game_teams=_TEAMS,
    season_players=f"appearances {_SCORING} turnovers {_DRAWS} penalties penalty_minutes",
    season_goalies="appearances time_in_goal saves goals_against save_pct goals_against_average",
    season_teams=_TEAMS,
)
