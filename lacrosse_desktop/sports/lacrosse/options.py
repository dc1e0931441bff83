"""The options of a lacrosse game."""

from typing import Annotated

from lacrosse_desktop.engine.options import Option, Rules
from lacrosse_desktop.engine.sport import Setup
from lacrosse_desktop.sports.lacrosse.cards import LONGEST_QUARTER, RULEBOOK_QUARTER, Team
from lacrosse_desktop.sports.lacrosse.charts import LacrosseCharts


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


LacrosseSetup = Setup[Team, LacrosseCharts, LacrosseRules]
