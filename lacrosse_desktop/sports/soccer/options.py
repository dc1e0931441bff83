"""The options of a soccer match."""

from typing import Annotated

from lacrosse_desktop.engine.options import Option, Rules
from lacrosse_desktop.engine.sport import Setup
from lacrosse_desktop.sports.soccer.cards import (
    MOST_HOME_ADVANTAGE,
    MOST_LENIENCE,
    MOST_SCORE_EFFECT,
    Team,
)
from lacrosse_desktop.sports.soccer.charts import SoccerCharts


class SoccerRules(Rules, frozen=True):
    substitutes: Annotated[
        int, Option("Substitutes", "How many each side may bring on.", most=11)
    ] = 3
    extra_substitute: Annotated[
        bool,
        Option(
            "One more substitute in extra time",
            "Each side may make one further change once a cup tie goes to extra time.",
        ),
    ] = False
    no_injuries: Annotated[bool, Option("No injuries", "INJ reads as a blank.")] = False
    careful_once_booked: Annotated[
        bool,
        Option(
            "Careful once booked",
            "For a player on a yellow card, 1-15 on the booking D20 is only a warning.",
        ),
    ] = False
    tactical_subs: Annotated[
        bool,
        Option(
            "The computer makes tactical substitutions",
            "Without this it replaces only injured players and lost keepers.",
        ),
    ] = False
    own_ratings: Annotated[
        bool,
        Option(
            "Players' own ratings",
            "Poss, Defense and Goalkeeping are dealt from them, and Attack adds to Poss.",
        ),
    ] = False
    true_shares: Annotated[
        bool,
        Option(
            "True shares of shots and assists",
            "A number from 1 to 100 replaces the two rank charts, and Offense is dealt to suit.",
        ),
    ] = False
    home_advantage: Annotated[
        int, Option("Home advantage", "Added to the home side's Poss.", most=MOST_HOME_ADVANTAGE)
    ] = 0
    score_effect: Annotated[
        int,
        Option(
            "Score effect", "Added to the Poss of a side that is behind.", most=MOST_SCORE_EFFECT
        ),
    ] = 0
    lenience: Annotated[
        int,
        Option(
            "Referee's lenience",
            "A player who would be sent off stays on if a further D20 is at or under this.",
            most=MOST_LENIENCE,
        ),
    ] = 0
    tactics: Annotated[bool, Option("Tactics", "Coaches choose a tactic between sequences.")] = (
        False
    )
    subs_by_score: Annotated[
        bool,
        Option(
            "Substitutions by the score",
            "The computer's tactical substitutions answer the score and the cards.",
        ),
    ] = False

    @property
    def real_life(self) -> bool:
        """Whether any rule of the Real life game is on."""
        dealt = self.own_ratings or self.true_shares
        numbers = self.home_advantage or self.score_effect or self.lenience
        return bool(dealt or numbers or self.tactics or self.subs_by_score)


SoccerSetup = Setup[Team, SoccerCharts, SoccerRules]
