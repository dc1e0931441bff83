"""The figures that soccer's tables show."""

from typing import Final

from msgspec.structs import replace

from lacrosse_desktop.reports.derived import SAVE_PERCENTAGE, Derived, Shown, share

_CARDS = "own_goals yellow_cards second_yellows red_cards"
SHOWN: Final = Shown(
    derived=(
        Derived("points", "G+A", "Goals and assists", lambda f: f["goals"] + f["assists"]),
        replace(SAVE_PERCENTAGE, qualifies=1.5),
        share("shot_pct", "Sh%", "Shots scored, %", "goals", "shots", least=1),
        share("on_target_pct", "SoT%", "Shots on target, %", "shots_on_goal", "shots", least=1),
        replace(
            share("goals_a_90", "G/90", "Goals in 90 minutes", "goals", "minutes"),
            per=90,
            decimals=2,
        ),
        Derived(
            "goals_against_average",
            "GA/90",
            "Goals against in 90 minutes",
            lambda f: f["goals_against"],
            lambda f: f["minutes"] * bool(f["games_in_goal"]),
            per=90,
            decimals=2,
        ),
    ),
    in_goal="Keepers",
    game_players="minutes goals assists shots shots_on_goal penalties_taken own_goals"
    " yellow_cards red_cards",
    game_goalies="minutes saves goals_against save_pct",
    game_teams="score goals assists shots shots_on_goal on_target_pct shot_pct penalties_taken"
    " own_goals yellow_cards red_cards saves goals_against save_pct",
    season_players="appearances starts minutes goals assists points goals_a_90 shots shots_on_goal"
    f" shot_pct penalties_taken penalty_goals {_CARDS}",
    season_goalies="games_in_goal minutes saves goals_against save_pct goals_against_average"
    " clean_sheets",
    season_teams="score goals assists shots shots_on_goal on_target_pct shot_pct penalties_taken"
    f" penalty_goals {_CARDS} saves goals_against save_pct clean_sheets",
)
