"""The kinds of table, and the columns that each has in every sport."""

import re
from dataclasses import dataclass
from functools import cache

from lacrosse_desktop import sports
from lacrosse_desktop.cards.vocabulary import Figure, Vocabulary

PLAYERS, TEAMS, GAMES, LINEUPS, PLAYOFFS = "players", "teams", "games", "lineups", "playoffs"
TITLES = {PLAYERS: "Players", TEAMS: "Teams", GAMES: "Games", LINEUPS: "Line-ups"}
TITLES[PLAYOFFS] = "Playoffs"
ONE_SIDED = ("team", "opponent", "venue", "team_score", "opponent_score")
"""The columns of a schedule that is told from each team's side."""

_TEAM_HEADINGS = (
    "team name, squad, club, club name, team title, current club, school, institution, college,"
    " franchise, team full name, team short name, team abbr, tm, teams, team code, team id,"
    " player club id, club id, verein, mannschaft, equipo, équipe, squadra, clube"
)
_TEAM = Figure("team", "Team", _TEAM_HEADINGS, "name", overruling="team within selected timeframe")
_PLAYER = Figure(
    "player",
    "Player",
    "player name, full name, name, players, athlete, athlete name, display name, known name,"
    " common name, web name, short name, goalie, goalkeeper, keeper, goaltender, spieler,"
    " jugador, joueur, giocatore, jogador, nom, nombre, nome",
    "name",
)
_PLAYER_ID = Figure("player_id", "Player's id", "ncaa id, official id, athlete id, id", "text")
_SEASON = Figure(
    "season",
    "Season",
    "season name, season id, season end year, season start year, season year, league season,"
    " season x, year, saison, temporada",
    "text",
)
_STAGE = Figure(
    "stage",
    "Regular season or play-offs",
    "season type, season segment, segment, game type, competition type",
    "text",
)
REGULAR = re.compile(r"reg(ular)?(season)?|rs?")
AFTERWARDS = re.compile(r"post(season)?|playoffs?|p[os]?")
"""What a stage's cells say, without spaces or capitals."""
_GAME = Figure(
    "game", "Game's number", "game id, match id, match number, game number, fixture, match", "text"
)
_DATE = "match date, game date, date gmt, datetime, kickoff, kickoff time, datum, fecha"
_ROUND = "week, wk, matchday, matchweek, gameweek, gw, round number, rd, spieltag, jornada"


def _side(key: str, team: str, score: str, shots: str) -> tuple[Figure, ...]:
    side = key.title()
    return (
        Figure(
            key,
            side,
            f"{key} team, {key} team name, {key} club, {key} club name, {key} side, {team},"
            f" {key} team id, {key} club id, {key} id",
            "name",
        ),
        Figure(
            f"{key}_score",
            f"{side} score",
            f"{key} goals, {key} team score, {key} team goals, {key} pts, {key} points, {key} goal,"
            f" score {key}, goals {key}, {key} team goal count, {key} club goals, {score}",
        ),
        Figure(f"{key}_shots", f"{side} shots", f"{key} team shots, {shots}"),
        Figure(f"{key}_shootout", f"{side} shoot-out", f"{key} pens, {key} penalty"),
    )


_FIXED = {
    PLAYERS: (
        _TEAM,
        _PLAYER,
        Figure("first_name", "First name", "first, given name, forename, fname, vorname", "name"),
        Figure(
            "last_name",
            "Last name",
            "last, surname, second name, family name, lname, nachname",
            "name",
        ),
        Figure(
            "position",
            "Position",
            "pos, player position, primary position, general position, main position,"
            " position name, games position, role, element type, posición, poste",
            "text",
        ),
        Figure(
            "number",
            "Shirt number",
            "shirt, shirt no, jersey, jersey number, jersey no, jersey num, squad number,"
            " kit number, uniform, uniform number, number, no, num, nr, #, rückennummer, dorsal",
            "text",
        ),
        _PLAYER_ID,
        _SEASON,
        _STAGE,
        Figure(
            "game",
            "Game, in a log of games",
            f"{_GAME.headings}, round, {_ROUND}, opponent, opp",
            "text",
        ),
        Figure("date", "Date, in a log of games", _DATE, "text"),
    ),
    TEAMS: (
        Figure("team", "Team", f"{_TEAM_HEADINGS}, name, full name, country", "name"),
        Figure("team_id", "Team's id", "club id, squad id, id", "text"),
        Figure("division", "Division", "conference, group, conf, div, pool", "text"),
        Figure("place", "Place", "city, location, market", "text"),
        Figure("mascot", "Mascot", "nickname", "text"),
        _SEASON,
        _STAGE,
    ),
    GAMES: (
        Figure("game", _GAME.label, f"{_GAME.headings}, id, no, #, num", "text"),
        Figure("date", "Date", _DATE, "text"),
        Figure("round", "Round", f"{_ROUND}, stage, event", "text"),
        Figure("group", "Group", "group name, pool", "text"),
        *_side(
            "home",
            "team 1, team 1 name, team h, host, heim, local",
            "fthg, hg, score 1, team h score",
            "hs",
        ),
        *_side(
            "away",
            "visitor, visitors, visiting team, visitor team, road, team 2, team 2 name, team a,"
            " guest, gast, visitante",
            "ftag, ag, score 2, visitor score, visitor goals, visiting score, team a score",
            "as",
        ),
        Figure("score", "Score, as 3-1", "result, ft, final score, final, ergebnis", "text"),
        Figure("minutes", "Minutes", "length"),
        Figure("neutral", "Neutral ground", "neutral site, neutral venue", "text"),
        Figure("knockout", "Knockout", "playoff, postseason", "text"),
        _TEAM,
        Figure(
            "opponent", "Opponent", "opp, opponent name, opponent team, opponent id, rival", "name"
        ),
        Figure(
            "venue",
            "Home or away",
            "home/away, h/a, h/a/n, was home, is home, site, location",
            "text",
        ),
        Figure("team_score", "Team's score", "gf, goals for, team goals, pf, for, scored", "text"),
        Figure(
            "opponent_score",
            "Opponent's score",
            "ga, goals against, opponent goals, opp score, opp goals, pa, against, conceded",
            "text",
        ),
        _SEASON,
    ),
    LINEUPS: (
        _GAME,
        _TEAM,
        _PLAYER,
        _PLAYER_ID,
        Figure("started", "Started", "starter, start, starting, is starter", "text"),
        Figure("minute_on", "Minute on", "on, min on, sub on, time on, in"),
        Figure("minute_off", "Minute off", "off, min off, sub off, time off, out"),
        Figure("off_reason", "Why he went off", "reason", "text"),
        Figure("shots_faced", "Shots faced in goal", "faced, shots against, sa"),
    ),
}
_NAMED_BY = {PLAYERS: "player", TEAMS: "team", GAMES: "home", LINEUPS: "game"}


@dataclass(frozen=True, eq=False)
class TableSchema:
    key: str
    figures: dict[str, Figure]
    named_by: str
    """The figure that says what a row is about."""
    vocabulary: Vocabulary | None = None


@cache
def kind_of(key: str, sport_key: str = "") -> TableSchema:
    """The schema of a kind of table. Only players and teams need a sport. Playoffs are games."""
    key = GAMES if key == PLAYOFFS else key
    figures, vocabulary = _FIXED[key], None
    if key in (PLAYERS, TEAMS):
        vocabulary = vocabulary_of(sport_key)
        figures += vocabulary.player_figures if key == PLAYERS else vocabulary.team_figures
    return TableSchema(key, {figure.key: figure for figure in figures}, _NAMED_BY[key], vocabulary)


@cache
def vocabulary_of(sport_key: str) -> Vocabulary:
    return sports.MANIFESTS[sports.sport(sport_key).key].vocabulary()


def kinds_of(sport_key: str) -> list[str]:
    return [key for key in TITLES if key != LINEUPS or vocabulary_of(sport_key).lineup_minutes]
