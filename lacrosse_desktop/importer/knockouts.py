"""A schedule's knockout games: which they are, their legs, and sides that are not yet known."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence

from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.cards.placeholders import LEG, NUMBER, TIE_BREAK, Placeholder, placeholder
from lacrosse_desktop.importer.tables import SourceTable
from lacrosse_desktop.importer.team_names import same_name
from lacrosse_desktop.words import fold

EXTRA_TIME = 120
_KNOCKOUT_ROUND = re.compile(
    r"final|round of \d|last \d|knockout|(third|3rd).place|play-?off|wild.?card|\bleg\b"
)
_LEG = re.compile(
    r"[ ,:(–-]+((1st|2nd|first|second) leg|(leg|game) \d|ida|vuelta|aller|retour)\)?$", re.I
)
_TIE_BREAK = re.compile(r"[ ,:(–-]+(tie.?break(er)?|mini.?game)\)?$", re.I)
_PLACES = {"winner": 1, "winners": 1, "first": 1, "runner": 2, "runners": 2, "second": 2}
_PLACES |= {"third": 3, "fourth": 4}
_FILLER = {"of", "the", "in", "up", "place", "placed", "best", "or", "no"}
_A_GROUP = {"group", "groups", "pool", "division", "conference"}
_SHORT_ROUNDS = {"sf": "semifinal", "semi": "semifinal", "qf": "quarterfinal"}


def find_placeholders(table: SourceTable, teams: Collection[str]) -> dict[str, Placeholder]:
    """Unknown sides, by the table's wording: "1A", "Runner-up Group B", "W61", "TBD"."""
    sides = list(zip(*map(table.texts, ("home", "away", "group", "round")), strict=True))
    results = zip(sides, table.texts("score"), table.texts("home_score"), strict=True)
    played = [side for side, *score in results if re.search(r"\d ?- ?\d|\t\d", "\t".join(score))]
    real = set(map(same_name, [*teams, *(name for side in played for name in side[:2])]))
    groups = {"".join(_words(group, _A_GROUP)): group for *_, group, _ in sides if group}
    # A game is known by its number, or by its place in its round.
    games: dict[tuple[str, int], int] = {}
    pairs: defaultdict[str, list[set[str]]] = defaultdict(list)
    for number, (home, away, _, name) in zip(game_numbers(table), sides, strict=True):
        games["", number] = number
        if _KNOCKOUT_ROUND.search(fold(name)):
            name = same_name(_LEG.sub("", name)).rstrip("s0123456789")
            if {home, away} not in pairs[name]:
                pairs[name].append({home, away})
            games[name, pairs[name].index({home, away}) + 1] = number
    # With no column of groups, a knockout round can still name them.
    lettered = {letter: f"Group {letter.upper()}" for letter in "abcdefghijkl"}
    found = {}
    for name, stage in dict.fromkeys((name, side[3]) for side in sides for name in side[:2]):
        known = groups or (lettered if _KNOCKOUT_ROUND.search(fold(stage)) else {})
        if same_name(name) not in real and (meant := _meaning(name, known, games)):
            found[name] = meant
    return found


def game_numbers(table: SourceTable) -> list[int]:
    """Each game's number: the table's own if it has them, or else counted from 1."""
    own = [re.fullmatch(r"\D*(\d{1,6})", cell) for cell in table.texts("game")]
    return [int(found[1]) if found else number for number, found in enumerate(own, 1)]


def mark_occasions(games: Sequence[RealGame], table: SourceTable, neutral: bool) -> None:
    """Marks neutral and knockout games. Groups mean neutral ground, unless home and away."""
    grouped = {(game.home, game.away) for game in games if game.group}
    on_tour = bool(grouped) and not all((away, home) in grouped for home, away in grouped)
    for game in games:
        game.neutral = neutral or (game.neutral if table.has("neutral") else on_tour)
        if not table.has("knockout"):
            game.knockout |= bool(
                ((grouped or is_undrawn(game)) and not game.group)
                or game.shootout
                or game.figures.get("minutes") == EXTRA_TIME
                or _KNOCKOUT_ROUND.search(fold(game.round))
            )


def mark_ties(games: Sequence[RealGame], numbers: Sequence[int]) -> None:
    """Numbers the games that placeholders name, and the legs of each tie or series."""
    sides = [placeholder(name) for game in games for name in (game.home, game.away)]
    named = {side.number for side in sides if side and side.kind != "place"}
    ties = defaultdict(list)
    for game, number in zip(games, numbers, strict=True):
        if number in named:
            game.figures[NUMBER] = number
        if game.knockout:
            if _TIE_BREAK.search(game.round):
                game.figures[TIE_BREAK] = 1
            game.round = _LEG.sub("", _TIE_BREAK.sub("", game.round))
            if Placeholder("open").name not in (game.home, game.away):
                ties[same_name(game.round), frozenset((game.home, game.away))].append(game)
    for legs in ties.values():
        for leg, game in enumerate(legs if len(legs) > 1 else [], 1):
            game.figures[LEG] = leg


def is_undrawn(game: RealGame) -> bool:
    return bool(placeholder(game.home) or placeholder(game.away))


def _words(text: str, without: Collection[str]) -> list[str]:
    words = re.findall(r"\d{1,6}|[^\W\d_]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", fold(text)))
    return [word for word in words if word not in without]


def _meaning(
    name: str, groups: dict[str, str], games: dict[tuple[str, int], int]
) -> Placeholder | None:
    if re.fullmatch(r"tb[acd]|tobe(announced|confirmed|decided|determined)", same_name(name)):
        return Placeholder("open")
    words = _words(name, _FILLER | {"match", "game", "m"})
    for word in words:
        rest = list(words)
        rest.remove(word)
        if word in ("w", "winner", "winners", "l", "ru", "loser", "losers") and rest:
            stage = "".join(rest[:-1])
            key = _SHORT_ROUNDS.get(stage, stage.rstrip("s")), rest[-1]
            if key[1].isdecimal() and (number := games.get((key[0], int(key[1])))):
                return Placeholder("winner" if word[0] == "w" else "loser", number)
        if place := int(word[:3]) if word.isdecimal() else _PLACES.get(word):
            if rest in (["seed"], ["overall"]):
                return Placeholder("place", place)
            rest = [other for other in rest if other not in _A_GROUP]
            for keys in (["".join(rest)], rest, list("".join(rest))):
                if rest and all(key in groups for key in keys):
                    return Placeholder("place", place, tuple(groups[key] for key in keys))
    return None
