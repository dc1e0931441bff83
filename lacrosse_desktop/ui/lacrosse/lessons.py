"""What the guide says before each kind of card."""

from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.ui.table.surface import FAREWELL, WELCOME

_FOUL_CHART = (
    "The foul chart",
    "One card gives the kind of foul and the next names the call (see the Charts tab). A technical "
    "foul gives the other side one man-up possession, a personal foul two.",
)
_INJURY = (
    "An injury",
    "The worst fouls hurt someone. He is picked from his team's GB column, and one more card says "
    "how long he is out. If his number comes up meanwhile, the card's bottom number is read.",
)
_MAN_UP = (
    "Man-up shots",
    "With an extra man, the action card decides whose rating settles a shot on goal. Even: it "
    "scores at or under the attack's MAN-UP%. Odd: it scores above the defence's SH%.",
)

LESSONS = {
    WELCOME: (
        "Welcome to the table",
        "Every result comes from a deck of 100 cards, read against the two team cards. The "
        "deck is also the clock: when it runs out, the quarter is over. Press Space, or click the "
        "deck, to turn up the first card of the opening face-off.",
    ),
    ev.CHANCE: (
        "The face-off chance",
        "Each side draws a card and adds its Control rating, shown in brackets after its name. "
        "The higher total tries first to win the face-off; a tie goes to the home team.",
    ),
    "fo": (
        "Who faces off",
        "Players are picked by range. Find the card's number in the FO column: whoever's range "
        "holds it takes the face-off. Watch the cell light up.",
    ),
    ev.FACE_OFF: (
        "Winning the face-off",
        "A card at or under his FO% wins the ball. If he fails, the other side tries; if both "
        "fail, the one who came closer has it.",
    ),
    ev.CONTROL: (
        "The control check",
        "Every new possession starts here. At or under Control, the team keeps the ball. Higher "
        "is a turnover, and then the other team must pass its own check.",
    ),
    ev.ACTION: (
        "The team action",
        "Read this card against the ratings down the right of the team card. Low numbers are a "
        "shot, the middle ones a ground ball, and the highest few a foul. P runs a whole play.",
    ),
    "sht": (
        "Who shoots",
        "The SHT column picks the shooter. The more he shot in real life, the wider his range.",
    ),
    "two_ptg": (
        "A two-point shot",
        "An action card at or under 2 PT GOAL is a shot from beyond the arc. The 2PTG column "
        "picks the shooter, and a goal counts double.",
    ),
    ev.ON_GOAL: ("On goal or wide", "At or under the shooter's SOG%, the shot is on goal."),
    ev.SHOOTING: (
        "The shooter's finish",
        "On a possession's first action, and on any two-point shot, it is up to the shooter: at or "
        "under his SHT% is a goal, and anything higher is saved.",
    ),
    "gb": (
        "A ground ball",
        "The GB column says who scoops it up. The team keeps the ball and draws another action, "
        "but any shot will now have to beat the goalie.",
    ),
    "faced": (
        "Who is in goal",
        "A shot after a ground ball is always on goal. The FACED column picks the goalie, unless "
        "you have named one: double-click him, or use the Coach menu.",
    ),
    ev.SAVE: ("The save", "At or under the goalie's SV he makes the save. Higher is a goal."),
    ev.ASSISTED: (
        "Was it assisted?",
        "At or under the team's Assist rating, someone set the goal up. Then comes a face-off.",
    ),
    "a": ("Who assisted", "The A column picks him. The scorer and the goalies cannot be picked."),
    ev.LOOSE_BALL: (
        "The loose ball",
        "After a miss or a save, each side draws and adds its Control, the shooters first. The "
        "higher total has the ball; a tie goes to the home team.",
    ),
    ev.FOUL_TYPE: _FOUL_CHART,
    "personal": _FOUL_CHART,
    "technical": _FOUL_CHART,
    "p": ("Who fouled", "The P column picks him, and he sits in the box until the man-up is over."),
    ev.MAN_UP: _MAN_UP,
    ev.SHORT_HANDED: _MAN_UP,
    ev.HURT: _INJURY,
    ev.INJURY: _INJURY,
    ev.SHARED: (
        "A shared rating",
        "Players with the same range share it. One more card, split evenly among them from the top "
        "down, says which of them it is.",
    ),
    FAREWELL: (
        "That is the game",
        "It is saved under File, Past Games. New Game offers every team, and a length that "
        "gives real scores. The full rules are in Help.",
    ),
}
