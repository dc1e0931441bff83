"""A season's figures for a league that never was."""

from collections.abc import Iterator
from itertools import product
from random import Random

from lacrosse_desktop.cards.figures import SeasonFigures, TeamFigures
from lacrosse_desktop.cards.model import RealGame
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine import round_robin
from lacrosse_desktop.errors import Progress, UserError, no_progress
from lacrosse_desktop.importer.builder import Built, build_set
from lacrosse_desktop.importer.table_schemas import vocabulary_of

FEWEST_TEAMS, USUAL_TEAMS, MOST_TEAMS = 2, 8, 40
_SHORTEST_SEASON = 14
"""Fewer games than this leave too much of a player's figures to chance."""

_PLACES = (
    "Alder Ash Birch Bram Cinder Clay Elder Fern Flint Gull Harrow Heron Iron Juniper Kestrel Lark"
    " Marl Nettle Otter Pike Quarry Raven Rush Sable Slate Tarn Thorn Umber Wren Yarrow",
    "bury cliff dale ford gate haven mere mouth port stead vale wick",
)
_NICKNAMES = (
    "Anvils Badgers Beacons Bison Comets Condors Corsairs Coyotes Cyclones Drifters Embers Ferrymen"
    " Foxes Gales Glaciers Griffins Harriers Herons Hornets Ibex Jackals Lanterns Lynx Mariners"
    " Meteors Millers Monarchs Moose Narwhals Orcas Ospreys Owls Pilots Quakes Ravens Sentinels"
    " Stags Tides Vipers Wardens"
)
_GIVEN_NAMES = (
    "Aaron Abel Andre Anton Arlo Bram Bruno Caleb Callum Cyrus Dario Dev Eamon Eli Emil Ezra Felix"
    " Finn Gus Hamid Hugo Idris Ivan Jalen Joel Jonas Kai Kenji Kofi Lars Leon Luca Malik Marco"
    " Milo Nate Nico Omar Oscar Owen Pablo Quinn Rafa Ravi Reid Rory Sami Silas Tariq Theo Tomas"
    " Uri Victor Wade Xavi Yusuf Zane"
)
# Surnames are put together from halves, so that they are unlikely to be any real player's.
_SURNAMES = (
    "Abber Bal Bex Brann Cal Corv Dal Drum Ell Fal Fenn Gar Grell Hal Holl Isk Jarr Kel Kov Lang"
    " Lund Marr Mond Nor Okk Orr Pell Quen Rask Ros Sal Stav Tam Torv Ull Vand Vess Wex Yar Zell",
    "aby adine amore ander anek ario avic eby elli endo erly eson etti ick ingham iro ister oway"
    " oski umi",
)


def invent_set(
    sport_key: str, teams: int, seed: int, name: str, progress: Progress = no_progress
) -> Built:
    note = f"A fictional league, from seed {seed}. Its real figures are invented too."
    return build_set(sport_key, invent_season(sport_key, teams, seed), name, progress, [note])


def invent_season(sport_key: str, teams: int, seed: int) -> SeasonFigures:
    if not FEWEST_TEAMS <= teams <= MOST_TEAMS:
        raise UserError(f"A fictional league has from {FEWEST_TEAMS} to {MOST_TEAMS} teams.")
    vocabulary, luck = vocabulary_of(sport_key), Random(f"{sport_key} {seed}")
    places = luck.sample(_joined(_PLACES), teams)
    names = map(" ".join, zip(places, luck.sample(_NICKNAMES.split(), teams), strict=True))
    # Teams differ by a larger share where goals are few.
    spread = 0.25 / vocabulary.usual_goals**0.4
    strengths = {name: [luck.lognormvariate(0, spread) for _ in range(2)] for name in names}
    games = list(_schedule(list(strengths)))
    totals = {name: {"games": 0.0, "goals": 0.0, "goals_against": 0.0} for name in strengths}
    for game in games:
        for side, other in ((game.home, game.away), (game.away, game.home)):
            usual = vocabulary.usual_goals * strengths[side][0] * strengths[other][1]
            goals = int(usual + luck.random())
            totals[side]["games"] += 1
            totals[side]["goals"] += goals
            totals[other]["goals_against"] += goals
    season = SeasonFigures(teams=[], games=games)
    for name, stats in totals.items():
        players = vocabulary.invent_players(luck, stats)
        for player, surname in zip(
            players, luck.sample(_joined(_SURNAMES), len(players)), strict=True
        ):
            player.name = f"{luck.choice(_GIVEN_NAMES.split())} {surname}"
        season.teams.append(TeamFigures(name=name, players=players, stats=stats))
    return season


def _joined(halves: tuple[str, str]) -> list[str]:
    return ["".join(pair) for pair in product(*map(str.split, halves))]


def _schedule(names: list[str]) -> Iterator[RealGame]:
    """Games in which everyone meets at home and away, as many times as a season needs."""
    circle = [*range(len(names)), *[NOBODY] * (len(names) % 2)]
    circle[0], circle[-1] = circle[-1], circle[0]
    meetings = 2 * -(-_SHORTEST_SEASON // (2 * (len(names) - 1)))
    for number, games in enumerate(round_robin.in_rounds(circle, meetings, last_hosts=True), 1):
        yield from (RealGame(names[home], names[away], round=str(number)) for home, away in games)
