"""From the players' tables to teams."""

import re
from collections import Counter, defaultdict
from pathlib import Path

from msgspec.structs import replace

from lacrosse_desktop.cards.figures import TeamFigures
from lacrosse_desktop.cards.model import MOST_PLAYERS, MOST_TEAMS
from lacrosse_desktop.cards.vocabulary import Stats, Vocabulary
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer.choices import ReadingChoices, Unclear
from lacrosse_desktop.importer.players import LONGEST_NAME, has_played, read_lines
from lacrosse_desktop.importer.repeats import PlayerRow
from lacrosse_desktop.importer.sheet import tidy
from lacrosse_desktop.importer.sources import PASTED
from lacrosse_desktop.importer.tables import SourceTable
from lacrosse_desktop.importer.team_names import same_name
from lacrosse_desktop.words import counted, fold, listing

LARGEST_SQUAD = 70
_SMALLEST_SQUAD = 7
_MOST_GAMES = 100
_NOT_A_TEAM = re.compile(
    r"goal|keeper|field|defen|offen|attack|forward|runner|player|overall|conference|season"
    r"|playoff|stat|^(sheet|table|page) ?\d*$|^[\d\W]*$"
)
_SEVERAL_TEAMS = re.compile(r"\d ?(tm|teams|clubs|squads)|tot|multiple( teams)?", re.IGNORECASE)
_FILE_WORDS = re.compile(r"\b(fbref|squad|stats|statistics|players?|download|export|html)\b", re.I)
_INITIALS = re.compile(r"\b([b-df-hj-np-tv-xz]{2,4}|ncaa|epl)\b", re.IGNORECASE)


def read_rosters(
    tables: list[SourceTable], vocabulary: Vocabulary, choices: ReadingChoices, notes: list[str]
) -> tuple[list[TeamFigures], list[SourceTable]]:
    """The teams, and the tables that they were read from."""
    lines, used = _gather(tables, vocabulary, notes)
    keys = {key for table in used for key in table.stat_keys()}
    if idle := sum(not has_played(line.player.stats, keys) for line in lines):
        notes.append(f"Left out {counted(idle, 'player')} with no games.")
    lines = [line for line in lines if has_played(line.player.stats, keys)]
    if not lines:
        raise UserError(f"{used[0].source}: has headings, but no players with any figures.")
    _check_sense([line.player.stats for line in lines], used[0].source)
    notes += vocabulary.settle_players([line.player for line in lines])
    for line in lines:
        line.player.stats = _final(line.player.stats, used[0])
    if any(line.team for line in lines):
        teams = _chosen(_teams(_without_movers(lines, notes), notes), choices.team, used[0])
    else:
        teams = [_only_team(lines, used[0], choices.team)]
    _check_sizes(teams, used[0].source)
    for team in teams:
        _tell_namesakes_apart(team, notes)
    return teams, used


def name_from(source: str) -> str:
    """A name from a file's: "Leverkusen 2023-24" from "fbref-squad-leverkusen-2023-24.csv"."""
    words = re.sub(r"_|-(?!\d\d\b)", " ", tidy(Path(source).stem))
    name = "" if source == PASTED else " ".join(_FILE_WORDS.sub("", words).split())[:LONGEST_NAME]
    return _INITIALS.sub(lambda word: word[0].upper(), name.title()) if name.islower() else name


def _gather(
    tables: list[SourceTable], vocabulary: Vocabulary, notes: list[str]
) -> tuple[list[PlayerRow], list[SourceTable]]:
    """The players of the table with the goals, and of others that bring new figures or teams."""
    named = [table for table in tables if table.has("player", "first_name", "last_name")]
    if not named:
        raise tables[0].lacks("player")
    first = min(named, key=lambda table: len(vocabulary.lacking(table.stat_keys())))
    if lacking := vocabulary.lacking(first.stat_keys()):
        first.check_widths()  # slipped cells would explain it
        raise first.lacks(*lacking)
    read = [(first, read_lines(first, notes))]
    read += [(t, read_lines(t, [])) for t in named if t is not first and t.stat_keys()]
    if not first.has("team"):
        _teams_from_titles([line for t, lines in read if not t.has("team") for line in lines])
    gathered: list[PlayerRow] = []
    used: list[SourceTable] = []
    keys: defaultdict[str, set[str]] = defaultdict(set)
    for table, lines in read:
        its_keys = table.stat_keys()
        news = [line for line in lines if not its_keys <= keys[line.who[0]]]
        if news or not used:
            _merge(gathered, news)
            used.append(table)
            for team in {line.who[0] for line in news}:
                keys[team] |= its_keys
        else:
            notes.append(f"Skipped {table.sheet or 'a further table'}, which adds no new figure.")
    return gathered, used


def _teams_from_titles(lines: list[PlayerRow]) -> None:
    """Takes teams from the names of sheets, or of the rows above their players."""
    sizes = Counter(line.row.section for line in lines)
    different = len({same_name(line.player.name) for line in lines}) > 0.7 * len(lines)
    teamlike = all(
        size >= _SMALLEST_SQUAD and not _NOT_A_TEAM.search(fold(title).replace("state", ""))
        for title, size in sizes.items()
    )
    if len(sizes) > 1 and different and teamlike:
        for line in lines:
            line.team = line.row.section[:LONGEST_NAME]


def _merge(lines: list[PlayerRow], more: list[PlayerRow]) -> None:
    """Gives a player the figures that he lacks, if his name can mean nobody else."""
    known: defaultdict[str, list[PlayerRow]] = defaultdict(list)
    for line in lines:
        known[same_name(line.player.name)].append(line)
    for line in more:
        alike = [
            other
            for other in known[same_name(line.player.name)][:MOST_TEAMS]
            if (not line.team or not other.team or same_name(line.team) == same_name(other.team))
            and (not line.player.id or other.player.id in ("", line.player.id))
        ]
        if len(alike) == 1:
            alike[0].player.stats = line.player.stats | alike[0].player.stats
            alike[0].player.position = alike[0].player.position or line.player.position
        else:
            lines.append(line)


def _check_sense(lines: list[Stats], source: str) -> None:
    """Refuses figures that no season could give, whose cards would look right and play wrong."""
    games = [stats["games"] for stats in lines if stats.get("games")]
    if sum(count > _MOST_GAMES for count in games) > max(len(games) / 10, 2):
        raise UserError(
            f"{source}: gives players up to {max(games):,.0f} games, so it seems to hold careers. "
            "One season's totals are needed."
        )
    starters = [stats for stats in lines if stats.get("starts") and stats.get("games")]
    if sum(stats["starts"] > stats["games"] for stats in starters) > max(len(starters) / 2, 2):
        raise Unclear(
            f"{source}: gives most players more starts than games, so its headings seem to stand "
            "over the wrong columns.",
            'Say what each column holds, as in --column "HEADING=goals".',
        )


def _final(stats: Stats, table: SourceTable) -> Stats:
    final = {key: value for key, value in stats.items() if not table.kind.figures[key].interim}
    if final.get("games") == 0:  # he has figures, so he played
        del final["games"]
    return final | {"goals": final.get("goals", 0.0)}


def _without_movers(lines: list[PlayerRow], notes: list[str]) -> list[PlayerRow]:
    """The lines with one team each. A player who moved may have a row that names them all."""
    teams = {same_name(line.team) for line in lines}
    sums = [line for line in lines if _SEVERAL_TEAMS.fullmatch(line.team)]
    rows = Counter(same_name(line.player.name) for line in lines)
    if any(rows[same_name(line.player.name)] < 3 for line in sums if line.team.lower() == "tot"):
        sums = [line for line in sums if line.team.lower() != "tot"]  # it is Tottenham
    if sums:
        notes.append(f"Skipped {counted(len(sums), 'row')} for several teams together.")
    gone, kept, shared = set(map(id, sums)), [], []
    for line in lines:
        parts = [part.strip() for part in re.split("[,/;|]", line.team)]
        if len(parts) > 1 and all(part and same_name(part) in teams for part in parts):
            shared.append(line.player.name)
            for index, team in enumerate(parts):
                stats = {k: (v + index) // len(parts) for k, v in line.player.stats.items()}
                kept.append(PlayerRow(line.row, team, replace(line.player, stats=stats)))
        elif id(line) not in gone:
            kept.append(line)
    if shared:
        notes.append(f"Shared evenly between their teams the figures of {listing(shared)}.")
    return kept


def _teams(lines: list[PlayerRow], notes: list[str]) -> list[TeamFigures]:
    if free := [line.player.name for line in lines if not line.team]:
        notes.append(f"Left out {counted(len(free), 'player')} with no team: {listing(free)}.")
    squads: defaultdict[str, list[PlayerRow]] = defaultdict(list)
    for line in lines:
        if line.team:
            squads[same_name(line.team)].append(line)
    return [
        TeamFigures(
            name=Counter(line.team for line in squad).most_common(1)[0][0],
            players=[line.player for line in squad],
        )
        for squad in squads.values()
    ]


def _chosen(teams: list[TeamFigures], name: str, table: SourceTable) -> list[TeamFigures]:
    chosen = [team for team in teams if not name or same_name(team.name) == same_name(name)]
    if not chosen:
        names = listing([team.name for team in teams], 30) or "none"
        raise UserError(f"{table.source}: has no team '{name}'. It has: {names}.")
    return chosen


def _only_team(lines: list[PlayerRow], table: SourceTable, name: str) -> TeamFigures:
    if len(lines) > LARGEST_SQUAD and not name:
        raise Unclear(
            f"{table.source}: holds {len(lines):,} players, a whole league, "
            "but has no team column.",
            'Add a column headed Team, or say which it is with --column "HEADING=team".',
        )
    name = tidy(name)[:LONGEST_NAME] or name_from(table.source) or "My Team"
    return TeamFigures(name=name, players=[line.player for line in lines], stats=_against(table))


def _against(table: SourceTable) -> Stats:
    """Goals against, from the opponents' totals with which a squad's page may end."""
    rows = [row for row in table.totals if "opponent" in fold(" ".join(row.cells))]
    goals = table.place("goals")
    if len(rows) == 1 and goals is not None and rows[0].cells[goals].isdecimal():
        return {"goals_against": float(rows[0].cells[goals][:6])}
    return {}


def _check_sizes(teams: list[TeamFigures], source: str) -> None:
    if len(teams) > MOST_TEAMS:
        raise UserError(f"{source}: has more than the limit of {MOST_TEAMS:,} teams.")
    for team in teams:
        if len(team.players) > MOST_PLAYERS:
            raise UserError(
                f"{source}: gives {team.name} {len(team.players):,} players; "
                f"a card holds {MOST_PLAYERS}. Is the right column read as the team?"
            )


def _tell_namesakes_apart(team: TeamFigures, notes: list[str]) -> None:
    uses = Counter(player.key for player in team.players)
    taken = set(uses)
    for player in team.players:
        if uses[key := player.key] > 1:
            player.id = next(f"{key} {n}" for n in range(1, 999) if f"{key} {n}" not in taken)
            taken.add(player.id)
    if twice := [key for key, count in uses.items() if count > 1]:
        notes.append(f"{team.name} has namesakes, who were kept apart: {listing(twice)}.")
