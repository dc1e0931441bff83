"""The options of a lacrosse game."""

from typing import Annotated, Final

from lacrosse_desktop.engine.options import Option, Rules
from lacrosse_desktop.engine.sport import Setup
from lacrosse_desktop.sports.lacrosse.cards import (
    LONGEST_QUARTER,
    MOST_PRICE,
    RULEBOOK_QUARTER,
    Team,
)
from lacrosse_desktop.sports.lacrosse.charts import LacrosseCharts


def _price(label: str, meaning: str) -> Option:
    return Option(label, meaning, most=MOST_PRICE, part_of="tactics")


class LacrosseRules(Rules, frozen=True):
    quarter: Annotated[
        int,
        Option(
            "Cards a quarter",
            "The rulebook plays one trip through the deck; real scores take about two.",
            least=1,
            most=LONGEST_QUARTER,
        ),
    ] = RULEBOOK_QUARTER
    no_injuries: Annotated[
        bool, Option("No injuries", "A foul with an injury is a plain foul.")
    ] = False
    own_fouls: Annotated[
        bool,
        Option(
            "Fouls are always on the team in control",
            "The action card is never read against the defence's Ground Ball rating.",
        ),
    ] = False
    shared_two_point: Annotated[
        bool,
        Option(
            "Draw for shared 2PTG ratings",
            "Everyone who shares a 2PTG rating may shoot, not only the topmost.",
        ),
    ] = False
    game_day: Annotated[
        bool, Option("Game-day cards", "The card is dealt from the players who are dressed.")
    ] = False
    one_goalie: Annotated[
        bool,
        Option(
            "One starting goalie", "No FACED card is drawn: he stays until his coach pulls him."
        ),
    ] = False
    finishing: Annotated[
        bool, Option("Shooter against goalie", "The shooter's FIN comes off the goalie's SV.")
    ] = False
    named_turnovers: Annotated[
        bool, Option("Named turnovers", "The bottom of the card that lost the ball is read in TO.")
    ] = False
    second_assists: Annotated[
        bool, Option("Second assists", "A goal has two assists at or under the card's 2nd Assist.")
    ] = False
    two_behind: Annotated[
        int,
        Option("Control when two behind", "Added by a side that trails by two or three.", most=30),
    ] = 0
    four_behind: Annotated[
        int,
        Option("Control when four behind", "Added by a side that trails by four or more.", most=30),
    ] = 0
    home_advantage: Annotated[
        int,
        Option("Control at home", "Added by the home side, but not on neutral ground.", most=30),
    ] = 0
    relief: Annotated[
        int,
        Option(
            "Deficit that pulls a goalie",
            "The computer coach then sends in his reserve; 0 for never.",
            most=30,
        ),
    ] = 0
    tactics: Annotated[bool, Option("Tactics", "Each coach may play one of five tactics.")] = False
    press_price: Annotated[
        int, _price("Price of the press", "Added to the other side's SHT% and FIN.")
    ] = 28
    run_price: Annotated[
        int, _price("Reward of run and gun", "Added to the side's SHT% and FIN.")
    ] = 24
    twos_price: Annotated[
        int, _price("Price of shooting for two", "Taken off the side's SHT% and FIN.")
    ] = 12
    hold_price: Annotated[
        int, _price("Price of holding the ball", "Taken off the side's SHT% and FIN.")
    ] = 25
    zone_price: Annotated[
        int, _price("Reward of the zone", "Taken off the other side's SHT% and FIN.")
    ] = 12

    @property
    def real_life(self) -> bool:
        """Whether any rule of ours is on."""
        return any(getattr(self, key) for key in (*SWITCHES, *NUMBERS))


SWITCHES: Final = (
    "game_day",
    "one_goalie",
    "finishing",
    "named_turnovers",
    "second_assists",
    "tactics",
)
NUMBERS: Final = ("two_behind", "four_behind", "home_advantage", "relief")
"""The Real life options that a league's terms give under the same names."""

LacrosseSetup = Setup[Team, LacrosseCharts, LacrosseRules]
