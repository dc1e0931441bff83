"""The words of the lacrosse commentary."""

from lacrosse_desktop.engine.narrator import phrase

FACE_OFF = (
    "{player} wins the draw for {team}.",
    "{player} clamps it and comes away clean.",
    "{player} pops it forward, and {team} have it.",
    "A long tussle at the stripe goes to {player}.",
    "{player} rakes it out to the wing for {team}.",
    "{player} is quicker on the whistle.",
)
KEPT = (
    "{team} settle into their offence.",
    "{team} work it around the perimeter.",
    "{team} clear and set up behind the cage.",
    "{team} get their midfield on.",
    "Patient passing from {team}.",
)
TURNOVER = (
    "{team} throw it away.",
    "A trail check strips {team} of the ball.",
    "{rivals} pick off a skip pass.",
    "{team} cannot beat the ride.",
    "The pass sails over the sideline: {rivals} ball.",
    "{rivals} double the ball and force it loose.",
    "{team} drop it under pressure.",
)
LOST_BY = (
    "{player} throws it away.",
    "A trail check strips {player} of the ball.",
    "{rivals} pick off a skip pass from {player}.",
    "{player} cannot beat the ride.",
    "The pass from {player} sails over the sideline.",
    "{rivals} double {player} and force it loose.",
    "{player} drops it under pressure.",
)
GROUND_BALL = (
    "{player} scoops it up.",
    "It is on the turf, and {player} gets there first.",
    "{player} comes out of the scrum with it.",
    "{player} runs through the ground ball.",
    "One-handed pick-up by {player}.",
    "{player} boxes out and keeps it for {team}.",
)
LOOSE_BALL = (
    "{team} chase down the loose ball.",
    "The ball bounces kindly for {team}.",
    "{team} are first to it.",
    "{team} win the race for possession.",
)
MISSED = (
    "{player} fires wide.",
    "{player} puts it over the crossbar.",
    "{player} clips the outside of the pipe.",
    "A bounce shot from {player} skips high.",
    "{player} is forced down the alley and misses.",
)
SAVED = (
    "{player} shoots; {goalie} saves.",
    "{goalie} reads {player} all the way.",
    "{player} goes low, and {goalie} drops to smother it.",
    "{goalie} gets a piece of a rocket from {player}.",
    "{player} is in alone, but {goalie} stands tall.",
    "Kick save by {goalie} to deny {player}.",
)
GOAL = (
    "{player} buries it past {goalie}!",
    "{player} stings the top corner!",
    "{player} rolls back and finishes low!",
    "{player} bounces one home!",
    "{player} fakes high and tucks it in!",
    "{player} scores on the run!",
    "{player} beats {goalie} off-stick!",
    "{player} finishes from the doorstep!",
)
TWO_POINTER = (
    "{player} from beyond the arc, and it counts for two!",
    "{player} steps down from long range: a two-pointer!",
    "A two-point bomb from {player}!",
)
ASSIST = (
    "{player} made the pass.",
    "The feed came from {player}.",
    "Assist to {player}.",
    "{player} drew the slide and found him.",
)
SECOND_ASSIST = ("{player} has the second assist.", "It began with {player}.")
TACTICS = {
    "press": "{team} press out",
    "run": "{team} run and gun",
    "twos": "{team} look for two-pointers",
    "hold": "{team} hold the ball",
    "zone": "{team} pack the zone",
    "": "{team} go back to their usual game",
}
FOUL = (
    "Flag down: {player}, {call} ({time}).",
    "{player} is called for {call} ({time}).",
    "That is {call} on {player} ({time}).",
)
KILLED = ("{rivals} are back to full strength.", "The penalty is over for {rivals}.")


def say(choices: tuple[str, ...], seed: int, at: int, **names: str) -> str:
    text = phrase(choices, seed, at).format(**names)
    return text[:1].upper() + text[1:]


def standing(scorers: str, own: int, theirs: int, points: int) -> str:
    """What a goal did to the score."""
    if own == theirs:
        return f"Tied at {own}."
    if own < theirs:
        return f"{scorers} trail {own}-{theirs}."
    verb = "go ahead" if own - points <= theirs else "lead"
    return f"{scorers} {verb} {own}-{theirs}."
