"""Soccer's columns, as FBref, Understat, FPL, ESPN, Transfermarkt and their like head them."""

from collections.abc import Sequence
from random import Random

from lacrosse_desktop.cards import vocabulary as common
from lacrosse_desktop.cards.figures import PlayerFigures
from lacrosse_desktop.cards.vocabulary import (
    Figure,
    Stats,
    Vocabulary,
    add_up,
    interim,
    pair,
    share_out,
)
from lacrosse_desktop.sports.soccer.positions import GK, read_position

_MATCH = 90
_LONGEST_MATCH = 110
_MOST_GAMES = 200
_REGULAR = 10
"""Over this many games, a cup's extra time hardly shows in a player's minutes."""
_FANTASY_POSITIONS = {"1": "GK", "2": "DF", "3": "MF", "4": "FW"}
_GOALS = "gls, goals scored, goals for, gf, g, goal, scored, tore, goles, buts, gol, gols, reti"
_AGAINST = "ga, goals conceded, conceded, conceded goals, goals allowed, gc, gegentore"

_OF_BOTH = (
    Figure(
        "shots",
        "Shots",
        "sh, shts, shots taken, shot attempts, total scoring att, scoring attempts, attempts,"
        " sh att, shot, s, schüsse, tiros",
    ),
    Figure(
        "shots_on_target",
        "Shots on target",
        "sot, sog, shots on goal, st, on target, shots on, ontarget scoring att",
    ),
    Figure(
        "yellow_cards",
        "Yellow cards",
        "crdy, yc, yellow, yellows, yel, yellow card, cards yellow, bookings, cautions, y, ycard,"
        " gelbe karten, gelb, amarillas, tarjetas amarillas, ta, cartons jaunes, cj,"
        " ammonizioni, amm, cartões amarelos, amarelos",
    ),
    Figure(
        "red_cards",
        "Red cards",
        "crdr, rc, red, reds, red card, cards red, ejections, r, rcard, rote karten, rot, rojas,"
        " tarjetas rojas, tr, cartons rouges, espulsioni, cartões vermelhos, vermelhos",
        rare=True,
    ),
    Figure("saves", "Saves", "sv, svs, saves made, gk saves, goals saves"),
    Figure(
        "penalties_taken",
        "Penalties taken",
        "pkatt, pens att, penalties attempted, penalty attempted, penalty attempts, pens taken,"
        " penalty kicks attempted, penalty kick attempts, penalty shoots on goal",
        rare=True,
    ),
    Figure(
        "penalties_scored",
        "Penalties scored",
        "pk, pens made, penalty goals, pkg, penalty kicks made, penalty kick goals, penalty scored,"
        " pens scored, pk goals",
        rare=True,
    ),
    Figure("penalties_conceded", "Penalties conceded", "pkcon, pens conceded", rare=True),
)
_SHOT_KINDS = {
    "pass_box": "from a pass, in the box",
    "pass_outside": "from a pass, outside the box",
    "cross": "from a cross",
    "corner_box": "from a corner, in the box",
    "corner_outside": "from a corner, outside the box",
    "free_kick_box": "after a free kick, in the box",
    "free_kick_outside": "after a free kick, outside the box",
    "direct_fk": "direct from a free kick",
    "unassisted_box": "unassisted, in the box",
    "unassisted_outside": "unassisted, outside the box",
    "rebound": "from a rebound",
}
_OF_PLAYERS = (
    common.GAMES,
    common.STARTS,
    Figure(
        "minutes",
        "Minutes",
        "min, mins, minutes played, mins played, min played, time played, playing time, time,"
        " games minutes, minuten, minutos, minuti",
        "time",
    ),
    Figure("goals", "Goals", _GOALS),
    Figure(
        "assists",
        "Assists",
        "ast, a, assist, asst, goal assists, primary assists, goals assists, vorlagen, asistencias",
    ),
    Figure("own_goals", "Own goals", "og, own goal, eigentore, autogoles, csc, autogol", rare=True),
    *_OF_BOTH,
    Figure("goals_against", "Goals against", f"{_AGAINST}, goals against gk, gk goals against"),
    Figure("shots_blocked", "Shots blocked by opponents", rare=True),
    Figure("shots_off_target", "Shots off target", "off target"),
    Figure("shots_woodwork", "Shots against the woodwork", "hit woodwork, woodwork", rare=True),
    *(Figure(f"shots_{key}", f"Shots {words}", rare=True) for key, words in _SHOT_KINDS.items()),
    Figure("duels", "Duels", "duels contested", "time"),
    Figure("duels_won", "Duels won", "", "time"),
    Figure(
        "blocks",
        "Opponents' shots blocked",
        "outfielder block",
        overruling="blocks sh, sh blocks, sh stats defense",
    ),
    Figure("on_pitch_shots_for", "Team's shots while he played", "", "time"),
    Figure("on_pitch_shots_against", "Opponents' shots while he played", "", "time"),
    interim(
        "nineties",
        "Minutes divided by 90",
        "90s, minutes 90s, 90s played, mins per 90, min/90",
        "amount",
    ),
    interim(
        "substitute",
        "Games as a substitute",
        "sub, subs, subin, sub on, substitutions on, substitutes in",
    ),
    interim("non_penalty_goals", "Goals without penalties", "g-pk, npg, goals pens, g minus pk"),
    interim("penalties_missed", "Penalties missed", "penalty misses, penalty missed"),
    interim("duels_lost", "Duels lost", "", "time"),
    interim("counted_second_yellows", "Second yellows, among the yellows", "2crdy"),
    interim(
        "second_yellows",
        "Second yellows, counted apart",
        "second yellow cards, yellow red, cards yellowred",
    ),
    common.GAMES_AND_STARTS,
    pair("starts", "substitute", "Starts (as a substitute)", "apps, appearances, app, games"),
    pair("penalties_scored", "penalties_taken", "Penalties scored-taken", "pk-att, pkg/a, pg-pa"),
)
_OF_TEAMS = (
    Figure("games", "Games", f"{common.GAMES.headings}, pl, p, m"),
    Figure("goals", "Goals", f"{_GOALS}, f, for"),
    Figure("goals_against", "Goals against", f"{_AGAINST}, against, a"),
    common.WINS,
    Figure("draws", "Draws", "d, drawn, draw, ties, t, pe, empates", rare=True),
    common.LOSSES,
    Figure("points", "Points", "pts, punkte", rare=True),
    Figure("assists", "Assists", "ast"),
    *_OF_BOTH,
    pair("goals", "goals_against", "Goals for-against", "goals, +/-, gf-ga, gf:ga, tore"),
)

# A fictional squad: position, starters, reserves, then the weight of each in shots and assists.
_SQUAD = (("GK", 1, 1, 0, 0.05), ("DF", 4, 3, 1, 1.2), ("MF", 4, 3, 3, 3.5), ("FW", 2, 2, 7, 3))


class SoccerVocabulary(Vocabulary):
    player_figures = _OF_PLAYERS
    team_figures = _OF_TEAMS
    in_template = (
        *("games", "starts", "minutes", "goals", "assists", "own_goals", "goals_against"),
        *(figure.key for figure in _OF_BOTH),
    )
    lineup_minutes = _MATCH
    usual_goals = 1.35

    def reconsider(self, key: str, values: Sequence[tuple[float, ...]]) -> str:
        # MP is matches played on some sites and minutes played on others.
        typical = sorted(values)[len(values) * 3 // 4][0]
        return "minutes" if key == "games" and typical > _MOST_GAMES else key

    def lacking(self, keys: set[str]) -> list[str]:
        if not keys & {"goals", "non_penalty_goals"}:
            return ["goals"] if "minutes" in keys else ["goals", "minutes"]
        return [] if keys & {"minutes", "nineties", "games", "starts"} else ["minutes", "games"]

    def settle_players(self, players: Sequence[PlayerFigures]) -> list[str]:
        for player in players:
            player.position = _FANTASY_POSITIONS.get(player.position, player.position)
            _settle(player.stats)
            # Fantasy tables charge goals against to everyone who was on the pitch.
            if "goals_against" in player.stats and _plays_outfield(player):
                player.stats["goals_against"] = 0
        return _take_off_stoppage_time([player.stats for player in players])

    def settle_team(self, stats: Stats) -> None:
        add_up(stats, "games", wins=1, draws=1, losses=1)
        add_up(stats, "points", wins=3, draws=1)

    def invent_players(self, luck: Random, team: Stats) -> list[PlayerFigures]:
        games, players = team["games"], []
        shooting, passing = [], []
        for position, starters, reserves, shots, assists in _SQUAD:
            rests = [round(games * luck.uniform(0.03, 0.3)) for _ in range(starters)]
            stand_ins = share_out(luck, sum(rests), [1] * reserves)
            for starts in [games - rest for rest in rests] + stand_ins:
                stats = {"games": starts, "starts": starts, "minutes": starts * _MATCH}
                players.append(PlayerFigures(name="", position=position, stats=stats))
                shooting.append(shots * starts * luck.lognormvariate(0, 0.35))
                passing.append(assists * starts * luck.lognormvariate(0, 0.35))
        time = [player.stats["games"] for player in players]
        keeping = [p.stats["games"] * (p.position == "GK") for p in players]
        columns = {
            "goals": share_out(luck, team["goals"], shooting),
            "shots": share_out(luck, games * 5.5 + team["goals"] * 4, shooting),
            "assists": share_out(luck, team["goals"] * 0.7, passing),
            "yellow_cards": share_out(luck, games * luck.uniform(1.3, 2), time),
            "red_cards": share_out(luck, games * luck.uniform(0, 0.1), time),
            "goals_against": share_out(luck, team["goals_against"], keeping),
            "saves": share_out(luck, games + team["goals_against"] * 1.4, keeping),
        }
        for row, player in enumerate(players):
            player.stats |= {key: column[row] for key, column in columns.items()}
            player.stats["shots"] += player.stats["goals"]
        return players


def _plays_outfield(player: PlayerFigures) -> bool:
    if (position := read_position(player.position)) is not None:
        return position != GK
    return player.stats.get("saves", 0 if player.position else None) == 0


def _take_off_stoppage_time(lines: list[Stats]) -> list[str]:
    """Some sites count it, which would pass for more games. Ever-presents show how much."""
    fewest = max(_REGULAR, 0.9 * max(stats.get("games", 0) for stats in lines))
    lengths = [s.get("minutes", 0) / s["games"] for s in lines if s.get("games", 0) >= fewest]
    long = sorted(length for length in lengths if _MATCH + 1 < length < _LONGEST_MATCH)
    if len(long) <= len(lengths) / 5:
        return []
    length = long[len(long) * 3 // 4]
    for stats in lines:
        if "minutes" in stats:
            stats["minutes"] = round(stats["minutes"] * _MATCH / length)
    return [f"The minutes make a match {length:.0f} long, so they were scaled to {_MATCH}."]


def _settle(stats: Stats) -> None:
    add_up(stats, "minutes", nineties=_MATCH)
    add_up(stats, "games", starts=1, substitute=1)
    add_up(stats, "starts", games=1, substitute=-1)
    add_up(stats, "goals", non_penalty_goals=1, penalties_scored=1)
    add_up(stats, "goals", non_penalty_goals=1)
    add_up(stats, "penalties_scored", goals=1, non_penalty_goals=-1)
    add_up(stats, "penalties_taken", penalties_scored=1, penalties_missed=1)
    add_up(stats, "duels", duels_won=1, duels_lost=1)
    _adjust(stats, "yellow_cards", -stats.get("counted_second_yellows", 0))
    _adjust(stats, "red_cards", stats.get("second_yellows", 0))
    if "nineties" in stats:  # the mark of FBref, whose shots leave out penalties
        _adjust(stats, "shots", stats.get("penalties_taken", 0))
        _adjust(stats, "shots_on_target", stats.get("penalties_scored", 0))


def _adjust(stats: Stats, key: str, change: float) -> None:
    if key in stats:
        stats[key] = max(0, stats[key] + change)
