"""From a pasted list or a card's JSON to opinions of players, and from those to a card's JSON."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from lacrosse_desktop.cards.faults import Raw
from lacrosse_desktop.cards.model import Named, TeamCard
from lacrosse_desktop.cards.opinions import MOST_STARS, MOST_TRAITS, USUAL_STARS, Opinion
from lacrosse_desktop.engine.judging import Judge, Judged
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.storage.cardfile import to_raw
from lacrosse_desktop.ui.editor.blocks import read_block
from lacrosse_desktop.ui.editor.columns import key_of, rows_of
from lacrosse_desktop.words import plain_words

_LIST_MARK = re.compile(r"^(?:#?\d{1,3}[.):]?|[-*•])\s+")
_POSITION_WORD = re.compile("attack|mid|def|goal|keeper|forward|striker|face|long", re.IGNORECASE)
_HEADINGS = {"name", "names", "player", "players", "player name", "full name"}
_NAMES_ON_A_LINE = 4
"""One line with so many commas or semicolons is a list, and not one player."""


def read_people(judge: Judge[Any], text: str, listed: int) -> list[Judged]:
    """The players in a list: a name a line, with any position, stars and traits after it.

    Those with no position take a usual squad's, after the `listed` who are there already.
    """
    rows = [row for row in read_block(text) if any(map(str.strip, row))]
    if len(rows) == 1 == len(rows[0]) and len(re.findall("[,;]", text)) >= _NAMES_ON_A_LINE:
        one = _person(judge, rows[0])
        names = re.split(";" if ";" in text else ",", rows[0][0])
        rows = rows if one and one.pos else [[name] for name in names]
    headings = re.split("[,\t]", "\t".join(rows[0])) if rows else []
    if any(cell.strip().casefold() in _HEADINGS for cell in headings):
        del rows[0]
    people = [person for row in rows if (person := _person(judge, row))]
    usual = judge.usual_positions(listed + len(people))[listed:]
    return [p._replace(pos=p.pos or pos) for p, pos in zip(people, usual, strict=True)]


def _person(judge: Judge[Any], row: list[str]) -> Judged | None:
    cells = [one_line(cell).strip() for cell in row if cell.strip()]
    shirt = re.match(r"#?[0-9]{1,2}(?:$| )", cells[0]) if cells else None
    while cells and not any(map(str.isalpha, cells[0])):
        del cells[0]
    if not cells:
        return None
    first, *parts = re.split(r"\s*[,;(]\s*|\s+[-–]\s+", _LIST_MARK.sub("", cells[0]))
    name, pos, stars, traits = [first], "", USUAL_STARS, list[str]()
    for at, cell in enumerate((*parts, *cells[1:])):
        cell, words = cell.strip(" )"), plain_words(cell)
        named = [t.key for t in judge.traits if plain_words(t.key)[0][:5] in (w[:5] for w in words)]
        # In "Lee, Atticus" the second part is no attackman.
        forename = at == 0 < len(parts) and " " not in first and not _is_plain_position(cell)
        known = not forename and judge.position(cell)
        if re.fullmatch(rf"[1-{MOST_STARS}]( ?stars?)?", cell, re.IGNORECASE):
            stars = int(cell[0])
        elif re.fullmatch(rf"[*★]{{1,{MOST_STARS}}}☆*", cell):
            stars = len(cell.rstrip("☆"))
        elif known and not pos:
            pos = known
        elif named:
            traits += named
        elif at < len(parts) and any(map(str.isalpha, cell)):
            name.append(cell)
    opinion = Opinion(stars=stars, traits=tuple(dict.fromkeys(traits))[:MOST_TRAITS])
    whole, number = ", ".join(filter(None, name))[:100], shirt[0].strip("# ") if shirt else ""
    return Judged(whole, pos, opinion, number=number) if whole else None


def _is_plain_position(text: str) -> bool:
    return (text.isupper() and len(text) < 5) or bool(_POSITION_WORD.match(text))


def people_on(judge: Judge[Any], team: TeamCard) -> list[Judged]:
    """The card's players. One of whom it holds no opinion has three stars."""
    roster: Sequence[Any] = team.roster()
    usual = judge.usual_positions(len(roster))
    field = next(pos for pos in usual if pos != judge.in_goal)
    return [
        Judged(
            p.name, judge.position(p.pos) or field, p.opinion or Opinion(), p.id, p.key, p.number
        )
        for p in roster
    ]


def told_apart(people: Sequence[Judged]) -> list[Judged]:
    """The players, with an id for each further namesake."""
    seen: Counter[str] = Counter()
    keys, found = {person.key for person in people}, []
    for person in people:
        key = person.key
        seen[key] += 1
        while seen[key] > 1 and person.key in keys:
            person = person._replace(id=f"{person.key[:90]} ({seen[key]})")
            seen[key] += person.key in keys
        keys.add(person.key)
        found.append(person)
    return found


def remade(raw: Raw, old: TeamCard, new: TeamCard, people: Sequence[Judged]) -> Raw:
    """The JSON of a card with the new one's ratings, and all else that its author gave it."""
    made = to_raw(new)
    rating_keys = set(new.__struct_fields__) - set(TeamCard.__struct_fields__) | {"shares"}
    lists = [key for key, value in made.items() if isinstance(value, list) and key in rating_keys]
    before: dict[str, Raw] = {}
    for key in reversed(lists):
        for row in rows_of(raw, key):
            before[key_of(row)] = before.get(key_of(row), {}) | row
    rated = {field for p in (*old.roster(), *new.roster()) for field in _rating_keys(p)}
    was = {person.key: person.was for person in people}
    for row in made[lists[0]]:
        kept = before.get(was[key_of(row)], {}).items()
        row.update({key: value for key, value in kept if key not in rated and key not in row})
    return {key: value for key, value in raw.items() if key not in rating_keys} | made


def _rating_keys(person: Any) -> set[str]:
    kept = {*Named.__struct_fields__, "real"}
    return set(person.__struct_fields__) - kept | {"shares", "joined", "id"}
