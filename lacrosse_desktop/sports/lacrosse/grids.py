"""The team card and the foul and injury chart as they are printed."""

from collections.abc import Sequence

from lacrosse_desktop.reports.grid import PLAYER, Column, Grid, Value
from lacrosse_desktop.sports.lacrosse.cards import (
    DEALT_COLUMNS,
    PLAYER_COLUMNS,
    RANGE_COLUMNS,
    DealtTeam,
    Team,
    ranges,
)
from lacrosse_desktop.sports.lacrosse.charts import (
    ChartRow,
    LacrosseCharts,
    foul_words,
    injury_words,
)
from lacrosse_desktop.words import span_text

TEAM_ROWS = ("shot", "ground_ball", "penalty", "assist", "two_point", "man_up", "short_handed")
"""The rows of the "team" grid, in the book's order."""


def range_texts(tops: Sequence[int]) -> list[str]:
    return [span_text(*span) if span else "" for span in ranges(tops)]


def dealt_columns(team: Team) -> dict[str, list[str]]:
    """The columns that a game-day card has after the book's."""
    if not isinstance(team, DealtTeam):
        return {}
    shooters = zip(team.finishing, team.players, strict=False)
    columns = {
        "finishing": [f"{edge:+}" if edge else "0" * bool(player.sht) for edge, player in shooters],
        "turnovers": range_texts(team.turnovers),
    }
    return {key: texts for key, texts in columns.items() if texts}


def card_grids(team: Team) -> list[Grid]:
    """Players, goalies and team ratings. Control goes beside the name, not in a grid."""
    names = [person.numbered for person in team.roster()]
    columns: list[Sequence[Value]] = [names[: len(team.players)], [p.pos for p in team.players]]
    for key in PLAYER_COLUMNS:
        values = [getattr(player, key) for player in team.players]
        columns.append(range_texts(values) if key in RANGE_COLUMNS else [v or None for v in values])
    added = dealt_columns(team)
    columns += added.values()
    headings = PLAYER_COLUMNS | {key: DEALT_COLUMNS[key] for key in added}
    players = Grid(
        key="players",
        title=f"{team.name} ({team.control})",
        columns=[
            PLAYER,
            Column("pos", "Pos", "code", "Position"),
            *(Column(key, label, "code", tip) for key, (label, tip) in headings.items()),
        ],
        rows=[list(row) for row in zip(*columns, strict=True)],
    )
    faced = range_texts([goalie.faced for goalie in team.goalies])
    goalies = Grid(
        key="goalies",
        title="Goalies",
        columns=[
            Column("player", "Goalie", "text"),
            Column("faced", "FACED", "code", "Who is in goal"),
            Column("sv", "SV", "code", "He saves at or under this"),
        ],
        rows=[
            [goalie.numbered if team.roster()[row].number == "" else names[row], span, goalie.sv]
            for goalie, row, span in zip(team.goalies, team.goalie_rows(), faced, strict=True)
        ],
    )
    ratings = Grid(
        key="team",
        title="Team ratings",
        columns=[Column("name", "Team", "text"), Column("rating", "Rating", "code")],
        rows=[
            ["Shot", span_text(1, team.shot)],
            ["Ground Ball", span_text(team.shot + 1, team.ground_ball)],
            ["Penalty", span_text(team.ground_ball + 1, 100)],
            ["Assist", span_text(1, team.assist)],
            ["2 PT GOAL", span_text(1, team.two_point)],
            ["MAN-UP%", team.man_up],
            ["SH%", team.short_handed],
        ],
    )
    if isinstance(team, DealtTeam) and team.second_assist:
        ratings.rows.append(["2nd Assist", span_text(1, team.second_assist)])
    return [players, goalies, ratings]


def chart_grids(charts: LacrosseCharts) -> list[Grid]:
    def grid(key: str, title: str, rows: Sequence[ChartRow], words: list[str]) -> Grid:
        spans = range_texts([row.top for row in rows])
        lines: list[list[Value]] = [
            [span, text[:1].upper() + text[1:]] for span, text in zip(spans, words, strict=True)
        ]
        columns = [Column("card", "Card", "code"), Column("result", "Result", "text")]
        return Grid(key=key, title=title, columns=columns, rows=lines)

    injuries = [injury_words(row.out_for, row.more_games) for row in charts.injury]
    return [
        grid("foul_type", "Type of foul", charts.foul_type, [*map(foul_words, charts.foul_type)]),
        grid("personal", "Personal fouls", charts.personal, [r.call for r in charts.personal]),
        grid("technical", "Technical fouls", charts.technical, [r.call for r in charts.technical]),
        grid("injury", "Injuries", charts.injury, injuries),
    ]
