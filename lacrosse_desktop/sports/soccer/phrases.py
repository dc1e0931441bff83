"""The words of the soccer commentary."""

from lacrosse_desktop.reports.phrasing import wordings

BATTLE = wordings("""
{player} picks it up for {team}, with {other} closing.
{player} [turns and runs at|drops a shoulder against|tries to roll|squares up to] {other}.
{team} build through {player}; {other} steps out to meet him.
A [loose ball|clearance|flick-on] drops between {player} and {other}.
{player} [carries it forward|drifts inside|goes down the line], shadowed by {other}.
{player} [brings down a long ball|takes a throw-in|collects] under pressure from {other}.
{team} switch the play to {player}, who has {other} to beat.
{player} finds a pocket of space, and {other} comes across.
A one-two sets {player} going; {other} tracks the run.
{other} is tight on {player} as the pass arrives.
{team} play out from the back and find {player}, with {other} nearby.
{player} looks up, and {other} stands his ground.
""")
CHASING = wordings("""
{team} pour forward through {player}; {other} must hold firm.
Time is short, and {player} drives at {other}.
{team} launch it toward {player}, with {other} under it.
{player} demands the ball. {team} need something now.
""")
PROTECTING = wordings("""
{player} heads for the corner, with {other} snapping at him.
{team} are in no hurry; {player} shields it from {other}.
{player} slows it down, and {other} has to chase.
{team} look to see it out through {player}.
""")
BALL_LOST = wordings("""
{player} nicks it, and {team} break.
{player} wins the tackle and sends {team} away.
{player} [reads it and intercepts|steps in and takes it cleanly|is stronger, and turns it over].
{player} comes away with the ball; {rivals} are stretched.
A heavy touch, and {player} pounces.
{player} slides in and hooks it back for {team}.
The pass is cut out by {player}.
{player} wins the header, and {team} counter.
{rivals} dwell on it, and {player} robs them.
Well timed by {player}: {team} have it.
""")
STOPPAGE = wordings("""
The referee lets play go on.
There is time for one more attack.
A glance at the watch, but no whistle yet.
Still they play.
""")
_SAVED = wordings("""
{player} shoots, and {keeper} gathers.
{keeper} gets down well to hold an effort from {player}.
{player} finds the target, but {keeper} is behind it all the way.
A firm strike from {player}, too near {keeper}.
{keeper} stands up well to deny {player}.
{player} tests {keeper}, who is equal to it.
A curler from {player}, plucked out of the air by {keeper}.
{keeper} smothers at the feet of {player}.
""")
_PARRIED = wordings("""
{keeper} can only parry from {player}...
{player} stings the palms of {keeper}, and it runs loose...
{keeper} spills one from {player}...
{player} is denied by the legs of {keeper}, but it is still alive...
""")
SHOTS = {
    "GOAL": wordings("""
{player} [drills it past {keeper}|finds the bottom corner|keeps his head and scores]!
{player} [sends it into the roof of the net|sweeps it home|gives {keeper} no chance]!
{player} scores, and {keeper} never moved!
In off the post from {player}!
"""),
    "POOR GK GOAL": wordings("""
{player} shoots, and it squirms under {keeper}!
A dreadful moment for {keeper}, who lets one from {player} slip through!
"""),
    "BLK + OG": wordings("""
{other} sticks out a leg at a shot from {player} and turns it into his own net!
{player} shoots wide, but it flies in off {other}: an own goal!
"""),
    "SAVE + OG": ("{keeper} stops it from {player}, then fumbles it over his own line!",),
    "SAVED": _SAVED,
    "SAVE": _SAVED,
    "FANTASTIC SAVE": wordings("""
What a save! {keeper} claws it out of the top corner to deny {player}.
{player} is already celebrating when {keeper} somehow reaches it.
Fingertips from {keeper}, and {player} cannot believe it!
{keeper} flings out a hand to stop {player} at point-blank range!
"""),
    "SAVED + REB": _PARRIED,
    "SAVE + REBOUND": _PARRIED,
    "BLOCKED": wordings("""
{other} throws himself in front of a shot from {player}.
{player} lets fly, and {other} blocks.
{other} closes {player} down and takes it on the shins.
{player} takes one touch too many, and {other} gets in the way.
A vital block by {other} as {player} pulls the trigger.
{other} charges down an effort from {player}.
{player} shoots into the legs of {other}.
{other} slides across to smother the shot from {player}.
"""),
    "BLK + REB": wordings("""
{other} blocks from {player}, but it stays in the box...
The shot from {player} cannons off {other} and drops loose...
{player} hits {other}, and it could go anywhere...
{other} half stops one from {player}...
"""),
    "CLEARED": wordings("""
{player} beats the keeper, and {other} hooks it off the line!
{other} gets back to clear off the line from {player}!
"""),
    "CLR + REB": wordings("""
{other} scrambles one from {player} off the line, but not away...
{player} is stopped on the line by {other}, and it is still loose...
"""),
    "MISSED": wordings("""
{player} [drags it wide|leans back and lifts it over|snatches at it and misses].
{player} [tries his luck; goal kick|cannot keep it down|scuffs it past the post].
{player} [finds only the side netting|shoots across goal and wide|gets it all wrong].
{keeper} watches one from {player} go by.
[Off target|A hopeful effort, and wide,] from {player}.
"""),
    "NEAR MISS": wordings("""
{player} [shaves the post|curls it a whisker wide|ripples the top of the net].
Inches over from {player}.
{keeper} is beaten, but {player} is just off target.
"""),
    "BAD MISS": wordings("""
{player} [sends it high into the stand|slices it horribly|troubles only the corner flag].
{player} will not want to see that one again.
"""),
    "HWK": wordings("{player} [hits the post|rattles the crossbar|is denied by the upright]!"),
    "HWK + REB": wordings("""
{player} hits the woodwork, and it comes back into play...
Off the bar from {player}, and down into the box...
"""),
    "X": ("{keeper} brings down {player} as he shoots. Penalty!",),
}
PENALTIES = {
    "goal": wordings("""
{player} sends {keeper} the wrong way from the spot!
{player} [tucks the penalty into the corner|smashes the penalty down the middle]!
{keeper} guesses right, but the penalty from {player} is too good!
{player} [waits for {keeper} to move, and rolls it in|makes no mistake from twelve yards]!
[No nerves|An unstoppable penalty] from {player}!
"""),
    "own goal": ("{keeper} gets to the penalty from {player}, and knocks it in himself!",),
    "saved": wordings("""
{keeper} saves the penalty from {player}!
{keeper} goes the right way and keeps {player} out!
A weak penalty from {player}, and {keeper} has it!
"""),
    "missed": wordings("{player} [misses from the spot|blazes the penalty over|puts it wide]!"),
    "foul": ("{keeper} is off his line, and {player} will take it again.",),
}
"""A goal, save or miss from the spot reads the same whichever cell gave it."""
SHOT_TYPES = {
    cell: (label, wordings(text))
    for cell, label, text in (
        ("", "", ""),
        ("PASS", "Pass, long range", "{player} [hit|struck] it from outside the box after a pass."),
        ("PASS ***", "Pass", "{player} was [played in|slipped through|picked out] inside the box."),
        ("CROSS", "Cross", "{player} [met|timed his run on to|was first to] a cross."),
        ("CRN", "Corner, long range", "A corner [found|fell to] {player} outside the box."),
        ("CRN ***", "Corner", "{player} [got on the end of|lost his marker at] a corner."),
        ("FK", "Free kick, long range", "A free kick was rolled to {player} outside the box."),
        ("FK ***", "Free kick", "{player} [met|attacked] a free kick in the box."),
        ("DFK", "Direct free kick", "{player} [struck|bent] it straight from a free kick."),
        ("***", "Solo", "{player} [made it himself|needed no help], inside the box."),
    )
}
"""A few words for the match sheet, and the sentences."""
HIS_GOALS = {
    2: wordings("That is his second.\nHe has two now.\nA second goal for {player}."),
    3: wordings("That is his hat-trick!\nA hat-trick, and the match ball is his!"),
}
MORE_GOALS = ("He has {count}!",)
SUBSTITUTE = wordings("The substitute has made his mark.\nSome change that has turned out to be.")
EFFECTS = {
    "opener": wordings("{team} [go ahead|break the deadlock|strike first]: {score}."),
    "level": wordings("It is {score}.\n{team} are level at {score}.\nThe equaliser: {score}."),
    "ahead": wordings("{team} [are back in front|lead again], {score}."),
    "further": wordings("{team} [lead|stretch it to|make it] {score}."),
    "closer": wordings("{team} [pull one back|have one back]: {score}."),
}
EARLY = wordings("[What a start|An early lead] for {team}: {score}.")
ROUT = wordings("[This is a rout|{rivals} are falling apart|It gets worse for {rivals}]: {score}.")
COMEBACK = {
    "level": ("From {deficit} down, {team} are level at {score}!",),
    "ahead": wordings("{team} have [turned it around|come from behind to lead]: {score}!"),
}
_LATE_LEAD = wordings("[Is that the winner|Have they won it at the death]? {team} lead {score}!")
LATE = {
    "opener": _LATE_LEAD,
    "ahead": _LATE_LEAD,
    "level": wordings("[A late equaliser for|Just in time for] {team}: {score}!"),
    "further": wordings("That [should settle it|ought to be that]: {score} to {team}."),
    "closer": ("It is {score}. Is there time for more?",),
}
LATE_CHANCE = wordings("""
They may not get a better chance.
{rivals} survive.
Heads in hands on the {team} bench.
The clock ticks on.
""")
ASSIST = wordings("""
{player} was the provider.
The ball came from {player}.
Assist to {player}.
{player} laid it on.
Credit {player} for the final ball.
""")
SANCTIONS = {
    "warning": wordings("""
{player} is on a yellow, and gets away with a last warning.
Already booked, {player} is lucky to stay on.
"""),
    "yellow": wordings("""
{player} [goes into the book|tugs a shirt and is booked|stops a break and takes the yellow].
[A late challenge|One foul too many|A word out of turn] earns {player} a yellow card.
"""),
    "second yellow": wordings("""
A second yellow card for {player}, and he is off!
{player} is booked again, and has to go!
"""),
    "red": wordings("A straight red card for {player}!\n{player} is sent off!"),
}
INJURY = wordings("{player} [is down, and cannot go on|pulls up and has to go off|limps off].")
APPEAL = {
    True: wordings("""
{other} trips {player} in the box. Penalty!
Penalty! {other} has felled {player}.
"""),
    False: wordings("""
{player} goes down under a challenge from {other}; nothing given.
{team} want a penalty against {other}, and are waved away.
Was {player} clipped by {other}? The referee says no.
Shouts for handball against {other}, but play goes on.
"""),
}
SUBSTITUTION = wordings("""
{team} bring on {on} for {off}.
{on} replaces {off} for {team}.
{off} makes way for {on}.
A change for {team}, {on} for {off}.
{team} send on {on} in place of {off}.
""")
TACTICS = {
    "": wordings("{team} [go back to their usual game|return to their usual shape]"),
    "press": wordings("{team} [press high|squeeze up the pitch]"),
    "direct": wordings("{team} [go direct|start to go long]"),
    "forward": wordings("{team} [throw everyone forward|go for broke]"),
    "hold": wordings("{team} [hold the ball and slow it down|keep it and take the sting out]"),
    "deep": wordings("{team} [drop deep|get men behind the ball]"),
}
BREAK = wordings("""
{rivals} are caught upfield, and {player} is clean through.
Nobody has picked up {player}.
{player} springs the offside trap.
""")
