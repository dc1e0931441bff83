"""The words of the soccer commentary."""

from lacrosse_desktop.engine.narrator import phrase

BATTLE = (
    "{player} picks it up for {team}, with {other} closing.",
    "{player} turns and runs at {other}.",
    "{team} build through {player}; {other} steps out to meet him.",
    "A loose ball drops between {player} and {other}.",
    "{player} carries it forward, shadowed by {other}.",
    "{player} brings down a long ball under pressure from {other}.",
    "{team} switch the play to {player}, who has {other} to beat.",
)
BALL_LOST = (
    "{player} nicks it, and {team} break.",
    "{player} wins the tackle and sends {team} away.",
    "{player} reads it and intercepts.",
    "{player} comes away with the ball; {rivals} are stretched.",
)
_SAVED = (
    "{player} shoots, and {keeper} gathers.",
    "{keeper} gets down well to hold an effort from {player}.",
    "{player} finds the target, but {keeper} is behind it all the way.",
    "A firm strike from {player}, too near {keeper}.",
)
_PARRIED = (
    "{keeper} can only parry from {player}...",
    "{player} stings the palms of {keeper}, and it runs loose...",
)
SHOTS = {
    "GOAL": (
        "{player} drills it past {keeper}!",
        "{player} finds the bottom corner!",
        "{player} keeps his head and scores!",
        "{player} sends it into the roof of the net!",
        "{player} scores, and {keeper} never moved!",
        "In off the post from {player}!",
    ),
    "POOR GK GOAL": (
        "{player} shoots, and it squirms under {keeper}!",
        "A dreadful moment for {keeper}, who lets one from {player} slip through!",
    ),
    "BLK + OG": (
        "{other} sticks out a leg at a shot from {player} and turns it into his own net!",
        "{player} shoots wide, but it flies in off {other}: an own goal!",
    ),
    "SAVE + OG": ("{keeper} stops it from {player}, then fumbles it over his own line!",),
    "SAVED": _SAVED,
    "SAVE": _SAVED,
    "FANTASTIC SAVE": (
        "What a save! {keeper} claws it out of the top corner to deny {player}.",
        "{player} is already celebrating when {keeper} somehow reaches it.",
    ),
    "SAVED + REB": _PARRIED,
    "SAVE + REBOUND": _PARRIED,
    "BLOCKED": (
        "{other} throws himself in front of a shot from {player}.",
        "{player} lets fly, and {other} blocks.",
        "{other} closes {player} down and takes it on the shins.",
    ),
    "BLK + REB": (
        "{other} blocks from {player}, but it stays in the box...",
        "The shot from {player} cannons off {other} and drops loose...",
    ),
    "CLEARED": ("{player} beats the keeper, and {other} hooks it off the line!",),
    "CLR + REB": ("{other} scrambles one from {player} off the line, but not away...",),
    "MISSED": (
        "{player} drags it wide.",
        "{player} leans back and lifts it over.",
        "{player} snatches at it and misses.",
        "{player} tries his luck; goal kick.",
    ),
    "NEAR MISS": ("{player} shaves the post.", "Inches over from {player}."),
    "BAD MISS": ("{player} sends it high into the stand.", "{player} slices it horribly."),
    "HWK": ("{player} hits the post!", "{player} rattles the crossbar!"),
    "HWK + REB": ("{player} hits the woodwork, and it comes back into play...",),
    "X": ("{keeper} brings down {player} as he shoots. Penalty!",),
}
PENALTIES = {
    "goal": (
        "{player} sends {keeper} the wrong way from the spot!",
        "{player} tucks the penalty into the corner!",
        "{keeper} guesses right, but the penalty from {player} is too good!",
    ),
    "own goal": ("{keeper} gets to the penalty from {player}, and knocks it in himself!",),
    "saved": ("{keeper} saves the penalty from {player}!",),
    "missed": ("{player} misses from the spot!",),
    "foul": ("{keeper} is off his line, and {player} will take it again.",),
}
"""A goal, save or miss from the spot reads the same whichever cell gave it."""
SHOT_TYPES = {
    "": ("", ""),
    "PASS": ("Pass, long range", "{player} hit it from outside the box after a pass."),
    "PASS ***": ("Pass", "{player} was played in inside the box."),
    "CROSS": ("Cross", "{player} met a cross."),
    "CRN": ("Corner, long range", "A corner found {player} outside the box."),
    "CRN ***": ("Corner", "{player} got on the end of a corner."),
    "FK": ("Free kick, long range", "A free kick was rolled to {player} outside the box."),
    "FK ***": ("Free kick", "{player} met a free kick in the box."),
    "DFK": ("Direct free kick", "{player} struck it straight from a free kick."),
    "***": ("Solo", "{player} made it himself, inside the box."),
}
"""A few words for the match sheet, and a sentence."""
ASSIST = ("{player} was the provider.", "The ball came from {player}.", "Assist to {player}.")
SANCTIONS = {
    "warning": ("{player} is on a yellow, and gets away with a last warning.",),
    "yellow": (
        "{player} goes into the book.",
        "A late challenge earns {player} a yellow card.",
        "{player} tugs a shirt and is booked.",
    ),
    "second yellow": ("A second yellow card for {player}, and he is off!",),
    "red": ("A straight red card for {player}!", "{player} is sent off!"),
}
INJURY = ("{player} is down, and cannot go on.", "{player} pulls up and has to go off.")
APPEAL = {
    True: ("{other} trips {player} in the box. Penalty!", "Penalty! {other} has felled {player}."),
    False: (
        "{player} goes down under a challenge from {other}; nothing given.",
        "{team} want a penalty against {other}, and are waved away.",
    ),
}
SUBSTITUTION = ("{team} bring on {on} for {off}.", "{on} replaces {off} for {team}.")

TACTICS = {
    "": "{team} go back to their usual game",
    "press": "{team} press high",
    "direct": "{team} go direct",
    "forward": "{team} throw everyone forward",
    "hold": "{team} hold the ball and slow it down",
    "deep": "{team} drop deep",
}
BREAK = "{rivals} are caught upfield, and {player} is clean through."


def because(text: str, reason: str) -> str:
    """A coach's move as a sentence, with his reason if he gave one."""
    return f"{text.removesuffix('.')}: {reason}." if reason else f"{text.removesuffix('.')}."


def say(choices: tuple[str, ...], seed: int, at: int, **names: str) -> str:
    return phrase(choices, seed, at).format(**names)


def standing(scorers: str, own: int, theirs: int) -> str:
    """What a goal did to the score."""
    if own == theirs:
        return f"It is {own}-{theirs}."
    if own < theirs:
        return f"{scorers} pull one back: {own}-{theirs}."
    return f"{scorers} {'go ahead' if own == theirs + 1 else 'lead'} {own}-{theirs}."
