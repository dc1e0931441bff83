"""A table of games, and the line-ups that go with it."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import inf

from lacrosse_desktop.cards.figures import TeamFigures
from lacrosse_desktop.cards.model import Appearance, RealGame
from lacrosse_desktop.cards.vocabulary import Stats, Vocabulary
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer.choices import ReadingChoices
from lacrosse_desktop.importer.dates import parse_dates
from lacrosse_desktop.importer.knockouts import (
    EXTRA_TIME,
    find_placeholders,
    game_numbers,
    mark_occasions,
    mark_ties,
)
from lacrosse_desktop.importer.opponents import as_home_and_away
from lacrosse_desktop.importer.players import LONGEST_NAME, names_in
from lacrosse_desktop.importer.table_schemas import AFTERWARDS, REGULAR
from lacrosse_desktop.importer.tables import SourceRow, SourceTable
from lacrosse_desktop.importer.team_names import match_teams, same_name
from lacrosse_desktop.words import counted, fold, listing

Numbered = list[tuple[str, RealGame]]
"""Each game with the number or id by which line-ups know it."""

_FEWEST_IN_A_GAME = 7
"""Fewer line-up rows than this for an unknown game are a slip, and not a game left out."""
_TO = r"(\d{1,3}) ?[-–—−:] ?(\d{1,3})"
_SCORE = re.compile(rf"(?:\((\d\d?)\) ?)?{_TO}(?: ?\((\d\d?)\))?((?:[ (,a-z].*)?)")
_SHOOTOUT = re.compile(rf"{_TO} ?(?:on )?p|p[a-z.]*:? ?{_TO}")
_YES = {
    "1",
    "y",
    "yes",
    "true",
    "t",
    "x",
    "*",
    "ja",
    "oui",
    "si",
    "wahr",
    "vrai",
    "start",
    "starter",
}
_NO = {"", "0", "n", "no", "false", "f", "nein", "non", "falsch", "faux", "sub", "bench"}
_TEXTS = ("game", "home", "away", "score", "round", "group", "neutral", "knockout")


def read_games(
    table: SourceTable,
    teams: Sequence[str] | None,
    choices: ReadingChoices,
    notes: list[str],
    playoffs: bool = False,
) -> Numbered:
    """A table's games. With no `teams`, every name is a team, whatever its letter case."""
    if table.has("opponent") and not table.has("home", "away"):
        if not table.has("team"):
            raise table.lacks("team")
        table = as_home_and_away(table, notes)
    if lacking := [side for side in ("home", "away") if not table.has(side)]:
        raise table.lacks(*lacking)
    table = _without_repeats(_fixtures(table, notes), notes)
    table.check_widths()
    names = [name[:LONGEST_NAME] for name in table.texts("home") + table.texts("away")]
    undrawn = find_placeholders(table, [*(teams or ()), *choices.answers])
    names = [name for name in names if name not in undrawn]
    if teams is None:
        teams = list({same_name(name): name for name in sorted(names, key=_is_well_cased)}.values())
    known = match_teams(names, teams, choices.answers, table.source, notes)
    known |= {name: side.name for name, side in undrawn.items()}
    if (dates := parse_dates(table.texts("date"))) is None:
        notes.append("The dates could be day or month first, and are kept as they are written.")
    texts = zip(*map(table.texts, _TEXTS), strict=True)
    rows = zip(table.rows, texts, table.stats(), dates or table.texts("date"), strict=True)
    games: Numbered = []
    numbers, kept = game_numbers(table), []
    for number, (row, cells, stats, date) in enumerate(rows, 1):
        text = dict(zip(_TEXTS, cells, strict=True))
        home, away = (known.get(text[side][:LONGEST_NAME]) for side in ("home", "away"))
        if home and home == away and text["home"] not in undrawn:
            raise table.fault(row, f"{home} cannot play itself.")
        if home and away:
            game = RealGame(home, away, date=date, round=text["round"], group=text["group"])
            _fill_in(game, table, row, text, stats)
            games.append((text["game"] or str(number), game))
            game.knockout |= playoffs
            kept.append(numbers[number - 1])
    if outside := len(table.rows) - len(games):
        others = listing(sorted(set(names) - known.keys()))
        notes.append(f"Left out {counted(outside, 'game')} of teams not in the set: {others}.")
    mark_occasions([game for _, game in games], table, choices.neutral)
    mark_ties([game for _, game in games], kept)
    return games


def read_lineups(
    table: SourceTable,
    games: Numbered,
    teams: Sequence[TeamFigures],
    vocabulary: Vocabulary,
    answers: Mapping[str, str],
    notes: list[str],
) -> None:
    for needed in (["game"], ["team"], ["player_id", "player"]):
        if not table.has(*needed):
            raise table.lacks(*needed)
    table = table.with_rows([r for r, t in zip(table.rows, table.texts("team"), strict=True) if t])
    table.check_widths()
    known = match_teams(table.texts("team"), [t.name for t in teams], answers, table.source, notes)
    keys = {team.name: _keys(team) for team in teams}
    by_number = {number.casefold(): game for number, game in games}
    if len(by_number) < len(games):
        raise UserError(f"{table.source}: cannot be matched to games that share a number.")
    texts = map(table.texts, ("game", "team", "player_id", "started", "off_reason"))
    strays, sizes = 0, Counter(table.texts("game"))
    lines = list(zip(table.rows, names_in(table), table.stats(), *texts, strict=True))
    most_faced: dict[tuple[str, str], float] = {}
    for _, _, stats, number, team, *_ in lines:
        most_faced[number, team] = max(
            most_faced.get((number, team), 0), stats.get("shots_faced", 0)
        )
    for row, name, stats, number, team, his_id, started, reason in lines:
        # The table does not say which goalie started, so it is taken to be the busier.
        relief = stats.get("shots_faced", inf) < most_faced[number, team]
        game, team = by_number.get(number.casefold()), known.get(team, "")
        starter = (
            _yes(table, row, started)
            if table.has("started")
            else not (stats.get("minute_on") or relief)
        )
        if not game and sizes[number] < _FEWEST_IN_A_GAME:
            raise table.fault(row, f"there is no game '{number}' in the table of games.")
        if not game or not team:
            strays += 1
        elif team not in (game.home, game.away):
            raise table.fault(row, f"{team} did not play in game {number}.")
        elif starter or "minute_on" in stats or vocabulary.changes_on_the_fly:
            found = keys[team].get(his_id) or keys[team].get(same_name(name), [])
            if len(found) != 1:
                fault = "could be two players; give his id" if found else "is not among its players"
                raise table.fault(row, f"{team}'s '{name or his_id}' {fault}.")
            game.lineups = game.lineups or ([], [])
            length = game.figures.get("minutes", vocabulary.lineup_minutes)
            game.lineups[team == game.away].append(_part(found[0], starter, stats, reason, length))
    if strays:
        notes.append(
            f"Left out {counted(strays, 'line-up row')} for games that are not in the set."
        )


def _is_well_cased(name: str) -> bool:
    return not name.islower() and not name.isupper()


def _fixtures(table: SourceTable, notes: list[str]) -> SourceTable:
    rows = []
    for row, home, away in zip(table.rows, table.texts("home"), table.texts("away"), strict=True):
        if home and away and "bye" not in (home.lower(), away.lower()):
            rows.append(row)
        elif home or away:
            notes.append(f"Skipped row {row.number} of the games, which names only one team.")
    if not rows:
        raise UserError(f"{table.source}: has headings, but no games below them.")
    return table.with_rows(rows)


def _without_repeats(table: SourceTable, notes: list[str]) -> SourceTable:
    """The table without games that are listed twice.

    Teams may meet twice with one score, so a repeat needs a date or number, or every row doubled.
    """
    keys = ("game", "date", "round", "home", "away", "score", "home_score", "away_score")
    lines = list(zip(*map(table.texts, keys), strict=True))
    times = Counter(lines)
    doubled = len(times) > 2 and all(count > 1 and any(line[5:]) for line, count in times.items())
    firsts: dict[object, SourceRow] = {}
    for row, line in zip(table.rows, lines, strict=True):
        number, date, stage, _, _, *score = line
        told = number or doubled or (any(score) and (date or stage.isdecimal()))
        # Unplayed games of one day may differ in a column that is not read, such as the time.
        firsts.setdefault(line if told else tuple(row.cells) if date else id(row), row)
    if repeats := len(table.rows) - len(firsts):
        notes.append(f"Skipped {counted(repeats, 'row')} repeating an earlier game.")
    return table.with_rows(list(firsts.values()))


def _fill_in(
    game: RealGame, table: SourceTable, row: SourceRow, text: dict[str, str], stats: Stats
) -> None:
    game.figures = stats
    for part in ("score", "shootout"):
        home, away = stats.pop(f"home_{part}", None), stats.pop(f"away_{part}", None)
        if home is not None and away is not None:
            setattr(game, part, (int(home), int(away)))
        elif home is not None or away is not None:
            raise table.fault(row, f"has a {part} for only one of the teams.")
    if not game.score and any(map(str.isdigit, text["score"])):
        _read_score(game, table, row, text["score"])
    if game.shootout == (0, 0):
        game.shootout = None
    game.neutral = _yes(table, row, text["neutral"])
    if not REGULAR.fullmatch(stage := same_name(text["knockout"])):
        game.knockout = bool(AFTERWARDS.fullmatch(stage)) or _yes(table, row, text["knockout"])


def _read_score(game: RealGame, table: SourceTable, row: SourceRow, cell: str) -> None:
    """Sets a game's score from "3-1", "2:1 aet", "(4) 1-1 (3)" or "1-1 (4-3 pens)"."""
    if not (score := _SCORE.fullmatch(cell.lower())):
        hint = "If a spreadsheet has turned it into a date or a time, format the column as text."
        raise table.fault(row, f"the score is '{cell}', not one like 3-1. {hint}")
    if re.fullmatch(r"\d\d:[0-5]\d", cell) and re.search(r"^0|:0|:[134][05]$", cell):
        return  # the kick-off time of a game still to be played
    game.score = int(score[2]), int(score[3])
    kicks = [score[1], score[4]]
    if told := _SHOOTOUT.search(score[5]):
        kicks = [count for count in told.groups() if count]
    if all(kicks):
        game.shootout = int(kicks[0]), int(kicks[1])
    if re.search(r"a\.?e\.?t", score[5]):
        game.figures.setdefault("minutes", EXTRA_TIME)


def _yes(table: SourceTable, row: SourceRow, cell: str) -> bool:
    if (word := fold(cell)) not in _YES | _NO:
        raise table.fault(row, f"'{cell}' should be yes or no.")
    return word in _YES


def _keys(team: TeamFigures) -> dict[str, list[str]]:
    """The keys of the players that each id or name could mean."""
    keys = defaultdict(list)
    for player in team.players:
        for name in {player.id, same_name(player.name)} - {""}:
            keys[name].append(player.key)
    return keys


def _part(key: str, started: bool, stats: Stats, reason: str, length: float) -> Appearance:
    on, off = int(stats.get("minute_on", 0)), int(stats.get("minute_off", length))
    if re.search("red|sent", fold(reason)):
        return Appearance(key, started, on, off, "red")
    return Appearance(key, started, on, off, "sub" if reason or off < length else "")
