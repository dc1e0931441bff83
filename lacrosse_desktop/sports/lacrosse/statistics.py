"""Lacrosse's columns, as the PLL, MLL, NLL, NCAA and college sites head them."""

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
from lacrosse_desktop.sports.lacrosse.rules import QUARTERS

_LONGEST_SEASON_MINUTES = 2000
_SHORTEST_PENALTY_SECONDS = 30

_FIGURES = (
    common.GAMES,
    Figure(
        "goals",
        "Goals",
        "total goals, gls, goals scored, goal, tore, goles, buts, g, goals for, gf",
    ),
    Figure(
        "two_point_goals",
        "Two-point goals",
        "2pt goals, 2 point goals, two pt goals, 2g, 2ptg, 2pg, 2pt, 2pts, 2 pointers, g2, 2p",
        rare=True,
    ),
    Figure("assists", "Assists", "a, ast, asst, assist, asts, ass, vorlagen, asistencias"),
    Figure(
        "shots", "Shots", "sh, sht, shts, shot attempts, shot att, shots taken, shot, tiros, tirs"
    ),
    Figure("shots_on_goal", "Shots on goal", "sog, shots on target, sot, shots on cage, on goal"),
    Figure(
        "two_point_shots",
        "Two-point shots",
        "2pt shots, 2 point shots, 2pt sh, 2sh, 2ptsh, 2pa, 2pt att, 2s",
        rare=True,
    ),
    Figure("ground_balls", "Ground balls", "gb, gbs, loose balls, lb, lbs, grounders"),
    Figure("turnovers", "Turnovers", "to, tos, tov, t/o, turn"),
    Figure(
        "faceoffs",
        "Face-offs",
        "faceoffs taken, fos taken, fo taken, fot, foa, fo att, faceoff attempts, faceoffs att,"
        " faceoffs attempted, faceoff att, fo attempts, fa, fo, fos",
    ),
    Figure(
        "faceoffs_won",
        "Face-offs won",
        "faceoff wins, fo won, fos won, fow, fo wins, faceoff won, faceoffs w, faceoff w, fw,"
        " draw controls, dc, draws won",
    ),
    Figure("penalties", "Penalties", "pen, pens, pn, penalty count, penalties no, pen no"),
    Figure(
        "penalty_minutes",
        "Penalty minutes",
        "pim, pims, pen min, pen mins, penalty min, penalty mins, pen time, penalty time, pm,"
        " penalties min, penalties minutes",
        "amount",
    ),
    Figure("saves", "Saves", "sv, svs, save, goalie saves, saves made, paradas, arrêts"),
    Figure("goals_against", "Goals against", "ga, goals allowed, goals conceded, g allowed, gc"),
    Figure(
        "man_up_goals",
        "Man-up goals",
        "power play goals, ppg, pp goals, extra man goals, emo goals, man up g, emg, mug, up,"
        " emo, pp",
        rare=True,
    ),
    Figure(
        "short_handed_goals",
        "Short-handed goals",
        "shg, man down goals, man down g, penalty kill goals, mdg, dwn",
        rare=True,
    ),
    interim("one_point_goals", "One-point goals", "1pt goals, 1 point goals, 1g, 1ptg, 1pt, 1pg"),
    interim("scores_against", "Scores against (two-pointers twice)", "points against"),
    interim(
        "two_point_goals_against",
        "Two-point goals against",
        "2pt goals against, 2pt ga, 2ga, 2 point goals against, 2pt goals allowed",
    ),
    interim("faceoffs_lost", "Face-offs lost", "faceoff losses, fo lost, fol, fo losses, fl"),
    interim("penalty_seconds", "Penalty seconds", "pen sec", "time"),
    pair(
        "faceoffs_won",
        "faceoffs",
        "Face-offs won-taken",
        "fo, faceoffs, faceoff, fos, fo w-a, fo w-t, fow-fot, fow-foa, fow/fot, fow/foa, fo w/a,"
        " fo won-taken, won-taken, fo record",
    ),
    pair("faceoffs_won", "faceoffs_lost", "Face-offs won-lost", "fo w-l, fo w/l, faceoffs w-l"),
    pair(
        "penalties",
        "penalty_minutes",
        "Penalties-minutes",
        "pn-pim, pen-min, pen-mins, pen-pim, pen/min, pn/pim, pen, penalties, penalty, no-min",
    ),
)
_OF_PLAYERS = (
    Figure("caused_turnovers", "Caused turnovers", "ct, cto, caused to, turnovers caused, cts"),
    common.STARTS,
    common.GAMES_AND_STARTS,
    Figure(
        "minutes",
        "Minutes in goal",
        "goalie minutes, g min, goalie min, min, mins, minutes played, time on field, tof",
        "time",
    ),
    interim("seconds", "Seconds in goal", "goalie seconds", "time"),
    interim("points", "Points", "pts, p"),
    interim("s", "S (shots, or on goal beside SOFF)"),
    Figure("t", "T (turnovers)", interim=True),
    interim("shots_off_goal", "Shots off goal", "soff"),
)
_OF_TEAMS = (
    common.WINS,
    common.LOSSES,
    Figure("man_up_chances", "Man-up chances", "times man up, power plays, emo att, ppo, pp opp"),
    Figure("man_up_shots", "Man-up shots", "power play shots, pp shots"),
    Figure("man_down_chances", "Man-down chances", "times short handed, times man down, tsh"),
    Figure("man_down_goals_against", "Man-down goals against", "power play goals against, ppga"),
    pair("wins", "losses", "Wins-losses", "w-l, record, overall"),
    pair("man_up_goals", "man_up_chances", "Man-up goals-chances", "man up, emo, pp"),
)

# A fictional squad: position, how many, then the weight of each in goals, assists, ground balls.
_SQUAD = (
    ("A", 4, 10.0, 9.0, 2.0),
    ("M", 6, 5.0, 4.0, 1.5),
    ("SSDM", 3, 0.5, 0.6, 2.0),
    ("LSM", 1, 0.6, 0.4, 4.0),
    ("D", 4, 0.1, 0.2, 3.0),
    ("FO", 1, 1.0, 0.7, 11.0),
    ("G", 2, 0.0, 0.1, 1.5),
)


class LacrosseVocabulary(Vocabulary):
    player_figures = _FIGURES + _OF_PLAYERS
    team_figures = _FIGURES + _OF_TEAMS
    in_template = tuple(figure.key for figure in _FIGURES if not figure.interim)
    lineup_minutes = 60
    changes_on_the_fly = True
    usual_goals = 12.0

    def reconsider(self, key: str, values: Sequence[tuple[float, ...]]) -> str:
        if key == "faceoffs_won-faceoffs" and _often([won > taken for won, taken in values], 0.02):
            return "faceoffs_won-faceoffs_lost"
        served = [value[0] for value in values if value[0]]
        if key in ("penalties", "penalty_minutes"):
            in_seconds = [time % _SHORTEST_PENALTY_SECONDS == 0 for time in served]
            return "penalty_seconds" if _often(in_seconds, 0.7) else key
        if key == "minutes" and max(served, default=0) > _LONGEST_SEASON_MINUTES:
            return "seconds"
        return key

    def lacking(self, keys: set[str]) -> list[str]:
        return [] if keys & {"goals", "one_point_goals"} else ["goals"]

    def settle_players(self, players: Sequence[PlayerFigures]) -> list[str]:
        lines = [player.stats for player in players]
        notes = []
        if _goals_leave_out_twos(lines):
            notes.append("The points show that goals left out two-pointers, so these were added.")
            for stats in lines:
                stats["goals"] = stats.get("goals", 0) + stats.get("two_point_goals", 0)
        if any("scores_against" in stats and "goals_against" not in stats for stats in lines):
            notes.append("Scores against count a two-pointer twice; goals against count it once.")
        for stats in lines:
            add_up(stats, "minutes", seconds=1 / 60)
            if "shots_off_goal" in stats:
                add_up(stats, "shots_on_goal", s=1)
                add_up(stats, "shots", shots_on_goal=1, shots_off_goal=1)
            add_up(stats, "shots", s=1)
            add_up(stats, "turnovers", t=1)
            _settle(stats)
            if not stats.get("saves") and not stats.get("goals_against"):
                stats.pop("minutes", None)
        return notes

    def settle_team(self, stats: Stats) -> None:
        _settle(stats)
        add_up(stats, "games", wins=1, losses=1)

    def invent_players(self, luck: Random, team: Stats) -> list[PlayerFigures]:
        roles = [role for role in _SQUAD for _ in range(role[1])]
        talent = [luck.lognormvariate(0, 0.35) for _ in roles]
        games, goals = team["games"], team["goals"]
        draws = goals + team["goals_against"] + QUARTERS * games
        scoring = [role[2] * gift for role, gift in zip(roles, talent, strict=True)]
        columns = {
            "goals": share_out(luck, goals, scoring),
            "saved": share_out(luck, goals * luck.uniform(1, 1.25), scoring),
            "wide": share_out(luck, goals * luck.uniform(1.2, 1.5), scoring),
            "assists": share_out(luck, goals * luck.uniform(0.5, 0.62), [r[3] for r in roles]),
            "ground_balls": share_out(luck, games * luck.uniform(27, 33), [r[4] for r in roles]),
            "turnovers": share_out(luck, games * luck.uniform(15, 19), [r[3] + 1 for r in roles]),
            "penalties": share_out(luck, games * luck.uniform(2.3, 3.7), [r[4] for r in roles]),
        }
        players = []
        for row, (position, *_) in enumerate(roles):
            stats = {key: column[row] for key, column in columns.items()}
            stats["shots_on_goal"] = stats["goals"] + stats.pop("saved")
            stats["shots"] = stats["shots_on_goal"] + stats.pop("wide")
            stats["two_point_goals"] = round(stats["goals"] * luck.random() * _range(position))
            stats["faceoffs"] = draws if position == "FO" else 0
            stats["faceoffs_won"] = round(stats["faceoffs"] * luck.uniform(0.42, 0.58))
            stats |= {"games": games, "saves": 0, "goals_against": 0}
            players.append(PlayerFigures(name="", position=position, stats=stats))
        conceded = share_out(luck, team["goals_against"], [7, 1])
        for goalie, against in zip(players[-2:], conceded, strict=True):
            saves = round(against * luck.uniform(0.95, 1.3))
            goalie.stats |= {"goals_against": against, "saves": saves}
        return players


def _range(position: str) -> float:
    """The most of a fictional player's goals that come from behind the arc."""
    return 0.05 if position == "A" else 0.25


def _often(facts: list[bool], share: float) -> bool:
    return sum(facts) > share * len(facts)


def _goals_leave_out_twos(lines: list[Stats]) -> bool:
    needed = {"points", "goals", "assists", "two_point_goals"}
    return _often(
        [
            stats["points"] == stats["goals"] + 2 * stats["two_point_goals"] + stats["assists"]
            for stats in lines
            if needed <= stats.keys() and stats["two_point_goals"]
        ],
        0.9,
    )


def _settle(stats: Stats) -> None:
    add_up(stats, "goals", one_point_goals=1, two_point_goals=1)
    add_up(stats, "goals", one_point_goals=1)
    add_up(stats, "two_point_goals", goals=1, one_point_goals=-1)
    add_up(stats, "goals_against", scores_against=1, two_point_goals_against=-1)
    add_up(stats, "goals_against", scores_against=1)
    add_up(stats, "faceoffs", faceoffs_won=1, faceoffs_lost=1)
    add_up(stats, "faceoffs_won", faceoffs=1, faceoffs_lost=-1)
    add_up(stats, "penalty_minutes", penalty_seconds=1 / 60)
