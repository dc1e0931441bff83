"""The words of the lacrosse commentary. They have no pronouns, since women's leagues play too."""

from lacrosse_desktop.reports.phrasing import wordings

FACE_OFF = wordings("""
{player} wins the draw for {team}.
{player} clamps it and comes away clean.
{player} pops it forward, and {team} have it.
A long tussle at the stripe goes to {player}.
{player} rakes it out to the wing for {team}.
{player} is quicker on the whistle.
Pinch and pop from {player}.
{player} pulls it back to the defence.
{player} ties it up, then digs it out.
The wings crash in, but {player} has it.
{player} wins it out the back.
That draw belongs to {player}.
{player} turns a stalemate into {team} ball.
Fast hands from {player} at the dot.
{player} loses the clamp and wins the scrap.
{player} flips it up and runs on to it.
{player} [gets under it first|directs it to a team-mate|comes up with the draw|wins the grind].
""")
FACE_OFF_RUN = wordings("""
{player} again: {count} draws in a row for {team}.
That is {count} straight face-offs for {team}, this one by {player}.
{rivals} cannot buy a draw. {player} makes it {count} running.
""")
KEPT = wordings("""
{team} [settle into their offence|work it around the perimeter|set up behind the cage].
{team} [get their midfield on|swing it side to side|run a pick up top|invert a midfielder].
{team} [probe for a short stick|clear it without fuss|push it over the midline|reset at the top].
{team} [dodge, draw the slide and move it|play a two-man game on the wing|look inside and wait].
{team} [survive the ride|beat the double team|keep their sticks moving|call a set play].
{team} [hunt a match-up|send cutters through|sweep across the top|change the point of attack].
[Patient passing|Crisp ball movement|A tidy clear|Quick hands|A long possession] from {team}.
{rivals} [slide early|pack the middle|press the ball|switch on the pick], but {team} keep it.
{rivals} [get their sticks in the lanes|call out their marks|sag toward the crease|dig in].
The ball [goes around the horn|skips to the far wing|moves through X|comes back up top] for {team}.
""")
PROTECTING = wordings("""
{team} are in no hurry now.
{team} spread out and let the clock run.
{rivals} have to come out and chase.
Every pass by {team} costs {rivals} time.
{team} keep it away from the pressure.
{team} take it behind and wait.
""")
CHASING = wordings("""
{team} hurry it upfield.
{team} need a goal, and soon.
One eye on the clock for {team}.
{team} go straight at the cage.
The {team} bench is calling for a shot.
No time for {team} to be patient.
""")
MAN_UP = wordings("""
{team} set up the extra man.
{team} whip it around against the short-handed unit.
{rivals} pull into a tight box.
{team} look for the open stick.
""")
TURNOVER = wordings("""
{player} {s:throw} it away.
A trail check strips {player} of the ball.
{rivals} pick off a skip pass from {player}.
{player} cannot beat the ride.
The pass from {player} sails out of play.
{rivals} double {player} and force it loose.
{player} {s:drop} it under pressure.
{player} {s:force} a feed into traffic.
A poke check, and {player} {s:lose} it.
{rivals} knock down a pass from {player}.
{player} {s:dodge} into a wall of sticks.
An unforced error by {player}.
{rivals} lift a stick and take it from {player}.
A low pass handcuffs {player}: {rivals} ball.
{player} {s:run} out of room and out of ideas.
{rivals} read {player} and jump the lane.
{player} {s:cough} it up [at the midline|on the clear|on a fast break|behind the cage].
""")
"""Of a player or, where nobody is named, of the team."""
GROUND_BALL = wordings("""
{player} [scoops it up|runs through the ground ball|comes out of the scrum with it].
{player} [boxes out and keeps it for {team}|gets low and collects|takes a check and holds on].
{player} [kicks it into space and gathers|snags it on the bounce|hoovers up the loose pass].
{player} [wins a footrace to the ball|picks it out of a thicket of sticks|cleans up the mess].
{player} [rescues the possession|stretches to keep it in play|outmuscles two for the ball].
It is [on the turf|knocked free|rolling away|anyone's ball], and {player} gets there first.
[One-handed pick-up|Tough ground ball|Good hustle|A clean scoop in traffic] by {player}.
A check [pops it out|sends it skittering|puts it on the ground]; {player} recovers for {team}.
The pass [skips|is tipped|falls short|is bobbled], but {player} is there.
""")
LOOSE_BALL = wordings("""
{team} [chase down the loose ball|are first to it|win the race for possession|come up with it].
{team} [dig it out of the corner|gather and look up|win the scramble|pounce on it].
The ball [bounces kindly for|squirts out to|falls to|rolls clear to] {team}.
[Sticks fly|Bodies pile up|It pinballs around|Both sides swipe at it], and {team} have it.
{rivals} [overrun it|cannot corral it|are a step late|get a stick to it, no more]: {team} ball.
""")
MISSED = wordings("""
{player} [fires wide|puts it over the crossbar|clips the outside of the pipe|rushes it and misses].
{player} [is forced down the alley and misses|has time and room, and pulls it wide].
{player} [aims for the corner and finds only air|tries one behind the back: off target].
A [bounce shot|step-down|sidearm rip] from {player} skips high.
A [jump shot|low-angle try|shot on the run|quick stick] from {player} flashes past the cage.
{player} [is checked in the act and misses|overcooks it|cannot hit the cage|shoots into a crowd].
[Just wide|A foot high|Not far off] from {player}.
""")
SAVED = wordings("""
{player} shoots; {goalie} saves.
{goalie} reads {player} all the way.
{player} goes low, and {goalie} drops to smother it.
{goalie} gets a piece of a rocket from {player}.
{player} is in alone, but {goalie} stands tall.
Kick save by {goalie} to deny {player}.
{goalie} snares a high one from {player}.
{player} puts it right in the stick of {goalie}.
{goalie} holds the pipe against {player}.
A bouncer from {player}, and {goalie} stays with it.
{goalie} robs {player} on the doorstep.
{player} fakes twice; {goalie} does not bite.
{goalie} takes one from {player} on the shoulder.
Off-stick save by {goalie} on {player}.
{goalie} sees it late from {player}, and still stops it.
{goalie} gets across to turn {player} away.
{goalie} [cuts down the angle on|gets a toe to one from|squeezes a hard shot from] {player}.
{goalie} [matches sticks with|waits out|has the answer to|steps up and stuffs] {player}.
{player} [picks a corner|shoots through traffic|tries the five-hole], but {goalie} is there.
{player} [lets it go on the run|dives across the crease|goes high]; {goalie} makes the stop.
[A routine stop|A sprawling save|A chest save] by {goalie} on {player}.
""")
SAVE_COUNT = wordings("That is {count} saves for {goalie}.\nSave number {count} for {goalie}.")
LATE_SAVE = wordings("""
What a time for it!
That could be the game.
A huge stop, this late.
{rivals} breathe again.
""")
GOAL = wordings("""
{player} [buries it past {goalie}|stings the top corner|rolls back and finishes low]!
{player} [bounces one home|fakes high and tucks it in|scores on the run|beats {goalie} off-stick]!
{player} [finishes from the doorstep|turns the corner and scores|goes five-hole on {goalie}]!
{player} [splits two defenders and scores|rips it inside the far pipe|scores while falling]!
{player} [sneaks it in at the near pipe|whips a sidearm shot past {goalie}|picks the low corner]!
{player} [leaves {goalie} frozen|shoots through a screen and scores|finds the net from no angle]!
[Off the pipe and in|A jump shot, and a goal|Top shelf|One fake, one finish] for {player}!
""")
TWO_POINTER = wordings("""
{player} from beyond the arc, and it counts for two!
{player} steps down from long range: a two-pointer!
A two-point bomb from {player}!
Nobody closes on {player}, who hits for two!
{player} winds up from deep and beats {goalie} for two!
""")
EXTRA_MAN = wordings("A man-up goal.\nThe extra man pays off.\nThe penalty is punished.")
HIS_GOALS = {
    3: wordings("That is the hat trick.\nHat trick for {player}.\nA third goal for {player}."),
    6: wordings("Six goals: a sock trick!"),
}
MORE_GOALS = wordings("That makes {count} for {player}.\n{player} has {count} today.")
EFFECTS = {
    "opener": wordings("{team} strike first.\n{team} open the scoring.\nFirst blood to {team}."),
    "level": wordings("Tied at {own}.\nAll square at {own}.\n{team} draw level, {score}."),
    "ahead": wordings("{team} go ahead {score}.\n{team} take the lead, {score}.\n{score}, {team}."),
    "further": wordings("""
{team} lead {score}.
It is {score} to {team}.
{team} are up by {margin}, {score}.
"""),
    "closer": wordings("""
{team} trail {score}.
{team} are within {margin}, at {score}.
The gap is {margin}: {score}.
"""),
}
COMEBACK = {
    "level": wordings("From {deficit} down, {team} have tied it at {own}!"),
    "ahead": wordings("{team} were {deficit} behind, and now they lead {score}!"),
}
LATE = {
    "level": wordings("Tied at {own}, {when}!\n{team} pull level {when}: {score}!"),
    "ahead": wordings("{team} lead {score} {when}!\nThe go-ahead goal comes {when}: {score}!"),
    "closer": wordings("{team} are within {margin} {when}, at {score}."),
    "further": wordings("Breathing room for {team} {when}: {score}."),
}
RUN = wordings("""
That is {count} in a row.
They have scored the last {count}.
The run is up to {count} goals.
{rivals} have now let in {count} straight.
""")
RUN_ENDED = wordings(
    "It ends a run of {count} by {rivals}.\nThey needed that, after {count} against."
)
ASSIST = wordings("""
{player} made the pass.
The feed came from {player}.
Assist to {player}.
{player} drew the slide and moved it.
Fine vision from {player} to set it up.
{player} threaded that through the defence.
Give {player} the helper.
{player} put it right on the stick.
That was made by {player}.
{player} spotted the opening.
A no-look pass from {player} did the damage.
The last pass belonged to {player}.
[A perfect feed|A quick pass inside|A patient look] from {player} made it.
""")
MANY_ASSISTS = wordings("""
{player} set it up, and has {count} assists.
Assist number {count} for {player}.
{player} again with the feed: {count} assists now.
""")
SECOND_ASSIST = wordings("""
{player} has the second assist.
It began with {player}.
{player} started the move.
A second helper goes to {player}.
{player} had a hand in it too.
The pass before came from {player}.
Add an assist for {player}.
{player} got the ball moving.
{player} [shares the credit|made the extra pass|is in on the goal too].
""")
TACTICS = {
    "press": wordings("{team} [press out|turn up the pressure|extend their defence]"),
    "run": wordings("{team} [run and gun|push the pace|start shooting early]"),
    "twos": wordings("{team} [look for two-pointers|set up beyond the arc]"),
    "hold": wordings("{team} [hold the ball|slow it down|shorten the game]"),
    "zone": wordings("{team} [pack the zone|drop into a zone|close up the middle]"),
    "": wordings("{team} [go back to their usual game|play it straight again|revert to type]"),
}
FOUL = wordings("""
Flag down: {player}, {call} ({time}).
{player} is called for {call} ({time}).
That is {call} on {player} ({time}).
{player} draws a flag for {call} ({time}).
The officials catch {player}: {call} ({time}).
A penalty on {player} for {call} ({time}).
[The whistle goes against|The referee points at] {player}: {call} ({time}).
""")
KILLED = wordings("""
{rivals} are back to full strength.
The penalty is over for {rivals}.
{rivals} kill it off.
Nothing for {team} from the extra man.
The man-down unit holds for {rivals}.
""")
STAND_IN = wordings("""
With the regulars out, {player} stands in.
It falls to {player}, with the regulars out.
{team} turn to {player} as a stand-in.
""")
