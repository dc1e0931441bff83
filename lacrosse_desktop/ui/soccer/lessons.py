"""What the guide says before each kind of roll."""

from lacrosse_desktop.sports.soccer import events as ev
from lacrosse_desktop.ui.table.surface import FAREWELL, MOMENT, ORDERED, WELCOME

_REFEREE = (
    "The referee's decision",
    "No shot this time. The player on the ball reads H Ref at home and A Ref away. A blank is "
    "play on, Y/R a booking, INJ an injury and PK a penalty appeal; GK reads his keeper instead.",
)
_EMPTY_PLACE = (
    "A man down",
    "Someone has left the pitch, so his two faces of the D20 are rolled again. While the sides are "
    "unequal, a 2 or 5 on the D6 gives the larger one a shot at once.",
)
_CHOICE = (
    "Your decision",
    "You coach this side, so you pick the player. A substitute takes over the D20 faces of the man "
    "he replaces, and both charts are ranked afresh.",
)
_SPLIT = (
    "A split result",
    "This row holds two results, so one more die chooses: a D20 on a card, a D6 on the shot and "
    "assist charts. GOAL 1-12 / NEAR MISS is a goal on 12 or less.",
)

LESSONS = {
    WELCOME: (
        "Welcome to dice soccer",
        "Press Space, or click the tray, to roll. The ivory D6 gives one side the ball, and each "
        "side's D20 picks a player from its line-up. The lit cells show how every roll is read.",
    ),
    ev.SEQUENCE: (
        "A new sequence",
        "On the D6, 1-3 is the home side's ball and 4-6 the visitors'. A 1 or 4 calls the referee; "
        "the rest lead to a shot. The clock moves on by the Clk of the player without the ball.",
    ),
    ev.POSSESSION: (
        "The battle for the ball",
        "Somebody is going to shoot. A D20 at or under the Poss of the player on the ball keeps "
        "the chance for his side. Anything higher, and the other side breaks away with it.",
    ),
    ev.SHOOTER: (
        "The shot chart",
        "2D6 finds the shooter. The ten outfield players are ranked by Shot rating, and the best "
        "hold the likeliest rolls: 7 and 8 for the first, 6 and 9 for the second.",
    ),
    ev.DEFENDER: (
        "The defender",
        "A fresh D20 picks the player who has to deal with the shot. It need not be the one from "
        "the battle, and forwards have to defend too.",
    ),
    "defense": (
        "The Defense column",
        "The defender's card comes first. He may block the shot or hurry it wide. SHOOTER passes "
        "it on to the shooter's card, and GK to the keeper's.",
    ),
    "offense": (
        "The Offense column",
        "Now the shooter's own card decides. A good finisher has GOAL on the rolls near 7. HWK is "
        "the woodwork, and + REB leaves the ball loose for another shot.",
    ),
    "goalkeeping": (
        "The Goalkeeping column",
        "The shot is on target, and the keeper's card says whether he stops it. An X means that he "
        "has given away a penalty.",
    ),
    "shot_type": (
        "How it was scored",
        "A goal adds a minute to the clock. The scorer's last column tells how it came about: a "
        "pass, a cross, a corner (CRN) or a free kick (FK, DFK). *** means inside the box.",
    ),
    ev.ASSIST: (
        "The assist chart",
        "2D6 finds who made it, rolling again for the scorer himself. Corners and free kicks need "
        "an Assist rating above 1, and keepers never take corners.",
    ),
    ev.REBOUND: (
        "A rebound",
        "The ball is loose. On a D20 of 1-6 the same man shoots again; otherwise the shot chart "
        "picks. A 6 on the D6 leaves him unmarked, and anything else brings a new defender.",
    ),
    ev.UNMARKED: (
        "Unmarked",
        "Nobody is near him. A D20 of 1-15 scores, 16-17 tests the keeper's card, and 18-20 goes "
        "to his own Offense column.",
    ),
    ev.BOOKING: (
        "A booking",
        "A D20 of 20 is a straight red card, and anything else a yellow. A second yellow also "
        "sends him off.",
    ),
    ev.LENIENCE: (
        "Is he off?",
        "The referee may think again. On a D20 at or under the league's lenience the player stays "
        "on, with a yellow card or a last warning.",
    ),
    **dict.fromkeys(
        (ev.SHOT_SHARE, ev.ASSIST_SHARE),
        (
            "True shares",
            "The last digits of two D20 make a number from 1 to 100. Each player holds a range "
            "as wide as his real share of the shots, or of the assists.",
        ),
    ),
    ev.APPEAL: (
        "A penalty appeal",
        "The opponent's CP rating decides it: 2D6 at or under that number gives the penalty.",
    ),
    ev.PENALTY: (
        "A penalty kick",
        "At home a D20 of 1-13 scores outright, and away 1-11. Higher rolls go to the keeper's "
        "card or the taker's. Choose your taker in the Coach menu.",
    ),
    ev.STOPPAGE: (
        "Stoppage time",
        "The clock has reached 45 minutes. 2D6 says whether there is one more sequence, and each "
        "further one needs a higher roll.",
    ),
    **dict.fromkeys(("h_ref", "a_ref"), _REFEREE),
    **dict.fromkeys((ev.SPLIT, ev.RANK_SPLIT), _SPLIT),
    **dict.fromkeys((ev.REPLACE, ev.GIVE_WAY, ev.GO_IN_GOAL), _CHOICE),
    ev.PLACE: _EMPTY_PLACE,
    FAREWELL: (
        "That is the whole game",
        "The Score Sheet and Box Score tabs hold the record. In your next match, try picking the "
        "line-up and making substitutions from the Coach menu, or rolling your own dice.",
    ),
}

COACHING_LESSONS = {
    WELCOME: (
        "You are the coach",
        "This is the Real life game: the cards are dealt from each player's own ratings, and a "
        "coach may choose a tactic. Every tactic is a trade. When you trail, you need more "
        "chances: try X to go direct.",
    ),
    ORDERED: (
        "Your order is given",
        "It starts with the next sequence. A tactic lasts until you choose another, or press its "
        "key again. What is in force shows under each side's cards. Press Space to roll, or G to "
        "go on to the next goal.",
    ),
    ev.POSSESSION: (
        "Modifiers",
        "A modifier shows on the lit cell, and the dark panel gives its reason. A side that is "
        "behind or at home may add to Poss with no order at all. The computer coach answers you, "
        "and says why under his cards.",
    ),
    **dict.fromkeys(
        (ev.SHOT_SHARE, ev.ASSIST_SHARE),
        (
            "True shares",
            "The last digits of two D20 make a number from 1 to 100. Find it in the Shot or Assist "
            "column. A substitute brings his own range: Subs is at the top of your sheet.",
        ),
    ),
    **dict.fromkeys((ev.REPLACE, ev.GIVE_WAY, ev.GO_IN_GOAL), _CHOICE),
    MOMENT: (
        "A moment that matters",
        "Play stops for you when a close match turns. Behind near the end, send everyone forward; "
        "ahead, hold the ball or sit deep. To change nothing, just play on.",
    ),
    FAREWELL: (
        "That is coaching",
        "Undo takes back an order too, so you can try another. In New Game, choose Real life to "
        "coach any team from the start, and to pick its line-up.",
    ),
}
