"""What the guide says before each kind of card."""

from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.ui.table.surface import FAREWELL, MOMENT, ORDERED, WELCOME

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
        "It is saved under File, Past Games. New Game offers every team, and the Real life game, "
        "in which you coach. The full rules are in Help.",
    ),
}

COACHING_LESSONS = {
    WELCOME: (
        "You are the coach",
        "This is the Real life game: each card is dealt from today's line-up, and a coach may "
        "choose a tactic. Every tactic is a trade. When you trail late, take a risk: try Z for "
        "the press, or X to run and gun.",
    ),
    ORDERED: (
        "Your order is given",
        "A tactic starts between plays, and stands for at least 20 cards; its key again ends it. "
        "What is in force shows under each team's card. Press Space for a card, or G to go on to "
        "the next goal.",
    ),
    ev.CONTROL: (
        "Modifiers",
        "A modifier shows on the lit cell, and the dark panel gives its reason. A side that is two "
        "or more behind adds to Control with no order at all. The computer coach answers you, and "
        "says why under his card.",
    ),
    ev.SAVE: (
        "Shooter against goalie",
        "One goalie starts, and the shooter's FIN comes off his SV. He stays in until his coach "
        "says otherwise: Change Goalie is at the top of your card.",
    ),
    MOMENT: (
        "A moment that matters",
        "Play stops for you late in a close game. Behind, press or shoot for two; ahead, hold the "
        "ball to use up the deck. To change nothing, just play on.",
    ),
    FAREWELL: (
        "That is coaching",
        "Undo takes back an order too, so you can try another. In New Game, choose Real life to "
        "coach any team from the start, and to pick its line-up and goalie.",
    ),
}
