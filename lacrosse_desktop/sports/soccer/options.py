"""The options of a soccer match."""

from typing import Annotated

from lacrosse_desktop.engine.options import Option, Rules
from lacrosse_desktop.engine.sport import Setup
from lacrosse_desktop.sports.soccer.cards import Team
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


SoccerSetup = Setup[Team, SoccerCharts, SoccerRules]
