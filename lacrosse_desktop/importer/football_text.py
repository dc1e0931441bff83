"""A schedule in openfootball's text layout: rounds and days as titles, then a game to a line."""

import re
from contextlib import suppress
from datetime import date

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.importer.dates import MONTHS
from lacrosse_desktop.importer.sheet import LONGEST_CELL, Allowance, SourceSheet, tidy_row

_HEADINGS = ["Game", "Date", "Round", "Group", "Home", "Away", "Score"]
_TITLE = re.compile(
    r"[»▪]|(match ?day|round|week|group|spieltag|jornada|(quarter|semi).?finals?|finals?"
    r"|play-?offs?|(match for )?third.place)\b",
    re.IGNORECASE,
)
_GROUP = re.compile(r"group \w{1,2}\b", re.IGNORECASE)
_DAY = re.compile(
    rf"\[?(?:(?:mon|tue|wed|thu|fri|sat|sun)\w* )?({'|'.join(MONTHS)})[a-z]*[/ ](\d\d?)\b"
    r"(?: (\d{4}))?\]?\s*",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"\((\d{1,4})\)\s*")
_TIME = re.compile(r"\d\d?[.:]\d\d(\s+UTC\S*)?\s+")
_PAIR = r"\d{1,3}-\d{1,3}"
_SCORE = (
    rf"(?:(?P<kicks>{_PAIR}) pen\.?,? +)?(?P<goals>{_PAIR})(?P<extra> a\.?e\.?t\.?)?"
    r"(?: +\([\d, -]+\))?"
)
_GAMES = (
    re.compile(rf"(?P<home>\S.*?) +(?:vs?\.?|-) +(?P<away>\S.*?)(?: +{_SCORE})?"),
    re.compile(rf"(?P<home>\S.*?) +{_SCORE} +(?P<away>\S.*)"),
)
_A_TABLE = re.compile(r"\b(home|team ?1)\b.*\b(away|visitor|team ?2)\b|[,;].*[,;].*[,;]", re.I)


def is_football_text(text: str) -> bool:
    """Whether a text opens with a title, has games, and has no row of headings."""
    lines = [bare for line in text[:20_000].splitlines() if (bare := _bare(line))]
    return (
        bool(lines and (lines[0][0] == "=" or _TITLE.match(lines[0]) or _DAY.fullmatch(lines[0])))
        and not any(map(_A_TABLE.search, lines[:3]))
        and sum(bool(_game(line)) for line in lines) > len(lines) / 10
    )


def read_football_text(text: str, source: str) -> SourceSheet:
    lines = text.splitlines()
    Allowance(source).spend(len(lines), len(_HEADINGS))
    rows: list[list[str]] = [[] for _ in lines]
    calendar, members = _Calendar(), dict[str, str]()
    day = stage = group = ""
    for index, line in enumerate(map(_bare, lines)):
        if number := _NUMBER.match(line):
            line = line[number.end() :]
        if found := _DAY.match(line):
            day, line = calendar.day(found), line[found.end() :]
        if line.startswith("="):
            calendar.read_title(line)
        elif "|" in line:
            title, _, teams = line.partition("|")
            if _GROUP.match(title):
                members |= dict.fromkeys(re.split(" {2,}", teams.strip()), title.strip())
            else:
                stage, group = _stage(title)
        elif _TITLE.match(line):
            stage, group = _stage(line)
        elif game := _game(line):
            home, away = game["home"], game["away"]
            in_group = not stage or stage.lower().startswith("match")
            its_group = group or (members.get(home, "") if in_group else "")
            cells = [number[1] if number else "", day, stage, its_group, home, away, _score(game)]
            rows[index] = tidy_row(cells)
        elif re.search(_PAIR, line) and "'" not in line:
            raise UserError(f"{source}, row {index + 1}: has a score, but not between two teams.")
    return SourceSheet("", [_HEADINGS, *rows[1:]])


class _Calendar:
    """The running year, for days written without one. It turns when the months start again."""

    def __init__(self) -> None:
        self.year = self.month = 0

    def read_title(self, title: str) -> None:
        if found := re.search(r"\b((?:19|20)\d\d)\b", title):
            self.year, self.month = int(found[1]), 0

    def day(self, found: re.Match[str]) -> str:
        month = MONTHS.index(found[1].lower()) + 1
        if found[3]:
            self.year = int(found[3])
        elif self.year and self.month and abs(month - self.month) > 6:
            self.year += 1 if month < self.month else -1
        self.month = month
        with suppress(ValueError):
            return date(self.year, month, int(found[2])).isoformat()
        return found[0].strip("[] ")


def _bare(line: str) -> str:
    """A line without its comment, ground or remark."""
    line = line[: 2 * LONGEST_CELL].replace("\t", "  ").replace("\xa0", " ").replace("–", "-")
    return re.sub(r"#.*| @ .*|(?<=\S) +\[[a-z. ]+\]", "", line).strip()


def _game(line: str) -> re.Match[str] | None:
    if line[:1] in "[(" and not _NUMBER.match(line):  # the scorers
        return None
    if time := _TIME.match(line):
        line = line[time.end() :]
    found = (pattern.fullmatch(line) for pattern in _GAMES)
    return next((game for game in found if game and not re.search(r"\d'", line)), None)


def _stage(title: str) -> tuple[str, str]:
    """The round and the group: "Group A, Matchday 2" has both, "Finals, Final" only a round."""
    parts = [part.strip(" »▪:") for part in title.split(",")]
    groups = [part for part in parts if _GROUP.fullmatch(part)]
    rounds = [
        p for p in parts if p not in groups and p.lower() not in ("group", "league", "finals")
    ]
    return ", ".join(rounds), "".join(groups[:1])


def _score(game: re.Match[str]) -> str:
    kicks = f" ({game['kicks']} pens)" if game["kicks"] else ""
    return f"{game['goals'] or ''}{' aet' if game['extra'] else ''}{kicks}"
