"""A season's file. Each change is one transaction, and no result is ever erased."""

import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.engine.sport import AnySport
from lacrosse_desktop.engine.table import seed_for
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season.file import database, extras, game_codec, waiting
from lacrosse_desktop.season.model.draft import SnakeDraft
from lacrosse_desktop.season.model.lineage import Lineage
from lacrosse_desktop.season.model.outcome import Outcome
from lacrosse_desktop.season.model.plan import Fixture, Knockout, Plan, Tables, Terms
from lacrosse_desktop.season.model.rosters import Revision, Rosters
from lacrosse_desktop.season.model.stakes import stakes_of
from lacrosse_desktop.season.model.state import Pairing, Season
from lacrosse_desktop.storage.damage import Damage, decoded, refusal_is_damage
from lacrosse_desktop.storage.files import write_safely
from lacrosse_desktop.storage.games import stored_rules

_OUTCOME = msgspec.json.Decoder(Outcome)
_FIXTURE = msgspec.json.Decoder(Fixture)
_UNCOUNT = "UPDATE results SET counts = 0 WHERE fixture = ? AND counts"


class Played(NamedTuple):
    outcome: Outcome
    game: bytes | None = None
    """From `game_codec.pack`. A game on paper has none."""


class SeasonFile:
    """`season` is replaced only once a change is safely on the disk."""

    season: Season
    at_table: dict[int, str]
    """For each fixture that was taken to the table, the saved game that was last played for it."""
    tries: Counter[int]
    """How many results each fixture has had."""
    waiting: dict[Pairing, waiting.Held]
    """What knockout fixtures held before their teams changed."""
    draft: SnakeDraft | None
    """One that is under way."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._revision = -1
        self.catch_up()

    @classmethod
    def create(
        cls,
        path: Path,
        plan: Plan,
        lineage: Lineage | None = None,
        results: Mapping[int, Outcome] = {},
    ) -> "SeasonFile":
        plan.check()
        with closing(database.blank()) as new:
            new.execute(
                "INSERT INTO season VALUES (?, ?, 0)", (_json(plan.terms), _json(plan.charts))
            )
            new.executemany("INSERT INTO teams VALUES (?, ?)", enumerate(plan.groups))
            _insert_revisions(new, plan.rosters.revisions, 0)
            extras.write(new, "lineage", lineage)
            new.executemany(
                "INSERT INTO fixtures VALUES (?, ?)", enumerate(map(_json, plan.fixtures))
            )
            new.execute("INSERT INTO stages VALUES (?)", (_json(plan.stages),))
            for fixture, outcome in results.items():
                _insert(new, fixture, Played(outcome), counts=True)
            write_safely(path, new.serialize())
        return cls(path)

    def catch_up(self) -> bool:
        """Reads the file again if another copy of the program has changed it, and says so."""
        with database.reading(self.path) as file:
            revision = _revision(file)
            if revision == self._revision:
                return False
            season = _read_season(file)
            at_table = dict(
                database.rows(file, tuple[int, str], "SELECT fixture, game FROM at_table")
            )
            results = database.rows(file, tuple[int], "SELECT fixture FROM results")
            tries = Counter(fixture for (fixture,) in results)
            self.draft = extras.read_draft(file, season.plan)
            self.waiting = waiting.read(file)
        self.season, self.at_table, self.tries, self._revision = season, at_table, tries, revision
        return True

    @property
    def revision(self) -> int:
        """How many changes the file has had."""
        return self._revision

    def seed(self, fixture: int, tries: int | None = None) -> int:
        """A fixture's own, so that order changes nothing; and a new one when it is played again."""
        tries = self.tries[fixture] if tries is None else tries
        return seed_for(self.season.plan.terms.seed, fixture, tries) % 1_000_000_000

    def after(self, changes: Mapping[int, Played | None]) -> Season:
        """The season as `record` would leave it."""
        return self._with_revived(changes)[0]

    def record(self, changes: Mapping[int, Played | None]) -> None:
        """Enters, corrects or (with None) takes away results, and those that lapse with them.

        An earlier result that is brought back brings the knockout results that fit it again.
        """
        self.refuse_during_draft()
        after, revived = self._with_revived(changes)
        for fixture, played in changes.items():
            if played and (fixture in after.lapsed or played.outcome.teams != after.sides(fixture)):
                raise UserError(f"Game {fixture + 1} is not between those teams.")
            if played and not played.outcome.fits(after.plan):
                raise UserError(f"Game {fixture + 1} was not played with this season's cards.")
        with self._changing(after, [*changes, *revived]) as file:
            for fixture, played in changes.items():
                file.execute(_UNCOUNT, (fixture,))
                if played:
                    _insert(file, fixture, played, counts=True)
            for fixture, result in revived.items():
                file.execute(_UNCOUNT, (fixture,))
                file.execute("UPDATE results SET counts = 1 WHERE id = ?", (result,))
        self.tries.update(fixture for fixture, played in changes.items() if played)

    def set_aside(self, fixture: int, played: Played) -> None:
        """Keeps a game among a fixture's earlier results, without counting it."""
        with self._changing(self.season) as file:
            _insert(file, fixture, played, counts=False)
        self.tries[fixture] += 1

    def set_terms(self, terms: Terms) -> None:
        with self._changing(on_terms(self.season, terms)) as file:
            file.execute("UPDATE season SET terms = ?", (_json(terms),))

    def reschedule(self, plan: Plan) -> None:
        """Stores a plan from `scheduling.changes`, whose games that have results are the same."""
        plan.check()
        before = self.season.plan.fixtures
        changed = [(f, g) for f, g in enumerate(plan.fixtures) if before[f : f + 1] != [g]]
        with self._changing(Season(plan, self.season.results)) as file:
            rows = [(fixture, _json(game)) for fixture, game in changed]
            file.executemany("INSERT OR REPLACE INTO fixtures VALUES (?, ?)", rows)
            file.execute("UPDATE stages SET stages = ?", (_json(plan.stages),))

    def revise(self, new: Sequence[Revision[TeamCard]]) -> None:
        """Gives teams new cards, all or none. Results keep the cards that they had."""
        self.refuse_during_draft()
        self.set_draft(None, new)

    def set_draft(self, draft: SnakeDraft | None, new: Sequence[Revision[TeamCard]] = ()) -> None:
        """Stores a draft as it stands, with its sources or, as it ends, its teams."""
        season, plan = self.season, self.season.plan
        for card in (revision.card for revision in new):
            for fault in plan.sport.team_faults(card):
                why = fault.describe(msgspec.to_builtins(card), type(card))
                raise UserError(f"{card.name}: {why}")
        with self._changing(Season(plan.revised(new), season.results) if new else season) as file:
            _insert_revisions(file, list(new), len(plan.rosters.revisions))
            extras.write(file, "draft", draft)
        self.draft = draft

    def refuse_during_draft(self) -> None:
        if self.draft:
            raise UserError("First finish the draft, or abandon it, on the Rosters tab.")

    def take_to_table(self, fixture: int, game: str) -> None:
        self.refuse_during_draft()
        with self._changing(self.season) as file:
            file.execute("INSERT OR REPLACE INTO at_table VALUES (?, ?)", (fixture, game))
        self.at_table[fixture] = game

    def leave_table(self, fixture: int) -> None:
        with self._changing(self.season) as file:
            file.execute("DELETE FROM at_table WHERE fixture = ?", (fixture,))
        self.at_table.pop(fixture, None)

    def history(self, fixture: int) -> list[Played]:
        """Every result that it has had between its present teams: any that counts, then newest."""
        query = (
            "SELECT outcome, game FROM results LEFT JOIN games ON result = id"
            " WHERE fixture = ? ORDER BY counts DESC, id DESC"
        )
        plan, teams = self.season.plan, set(self.season.sides(fixture))
        with database.reading(self.path) as file:
            rows = database.rows(file, tuple[str, bytes | None], query, fixture)
            found = [Played(decoded(outcome, _OUTCOME), game) for outcome, game in rows]
        return [p for p in found if set(p.outcome.teams) == teams and p.outcome.fits(plan)]

    def game(self, fixture: int) -> Record | None:
        """The game behind a result, to show or step through. None if it was played on paper."""
        query = (
            "SELECT outcome, game FROM results JOIN games ON result = id"
            " WHERE fixture = ? AND counts"
        )
        plan, source = self.season.plan, f"{self.path}, game {fixture + 1}"
        with database.reading(self.path) as file:
            for text, packed in database.rows(file, tuple[str, bytes], query, fixture):
                if (outcome := decoded(text, _OUTCOME)).fits(plan):
                    record = game_codec.unpack(plan, outcome.cards, packed, source)
                    record.stakes = stakes_of(self.season, fixture)
                    return record
        return None

    def _with_revived(self, changes: Mapping[int, Played | None]) -> tuple[Season, dict[int, int]]:
        """The season after the changes, and by fixture the ids of the results that return."""
        outcomes = {f: p.outcome if p else None for f, p in changes.items()}
        after = self.season.changed(outcomes)
        revived: dict[int, int] = {}
        earlier = (p in self.history(f) for f, p in changes.items() if p and self.tries[f])
        if not self.waiting or not any(earlier):
            return after, revived
        while due := {
            fixture: result
            for fixture in after.plan.later_games
            if fixture not in outcomes and fixture not in after.results
            if (result := self.waiting.get(after.pairing(fixture), waiting.Held()).result)
        }:
            with database.reading(self.path) as file:
                outcomes |= {f: _lapsed_outcome(file, after, f, row) for f, row in due.items()}
            revived |= due
            after = self.season.changed(outcomes)
        return after, revived

    @contextmanager
    def _changing(self, after: Season, decided: Sequence[int] = ()) -> Iterator[sqlite3.Connection]:
        """`decided` are the fixtures whose results the block itself sets or takes away."""
        before, at_table, held = self.season, self.at_table.copy(), self.waiting.copy()
        moved = with_other_teams(before, after)
        with database.writing(self.path) as file:
            if _revision(file) != self._revision:
                raise UserError(
                    f"{before.plan.terms.name} has just been changed by another copy of the "
                    "program, so this was not recorded. Look at the season, then try again."
                )
            for fixture in moved:
                waiting.change_teams(
                    file, held, at_table, before.pairing(fixture), after.pairing(fixture)
                )
                file.execute(_UNCOUNT, (fixture,))
            for fixture in decided:
                held.pop(after.pairing(fixture), None)
            yield file
            if held != self.waiting:
                waiting.write(file, held)
            if at_table != self.at_table:
                file.execute("DELETE FROM at_table")
                file.executemany("INSERT INTO at_table VALUES (?, ?)", at_table.items())
            file.execute("UPDATE season SET revision = revision + 1")
        self.season, self.at_table, self.waiting = after, at_table, held
        self._revision += 1


def on_terms(season: Season, terms: Terms) -> Season:
    plan = msgspec.structs.replace(season.plan, terms=terms)
    plan.check()
    return Season(plan, season.results)


def with_other_teams(before: Season, after: Season) -> list[int]:
    return [f for f in before.plan.later_games if before.pairing(f) != after.pairing(f)]


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _revision(file: sqlite3.Connection) -> int:
    return database.only_row(file, tuple[int], "SELECT revision FROM season")[0]


def _insert_revisions(file: sqlite3.Connection, new: list[Revision[TeamCard]], first: int) -> None:
    file.executemany("INSERT INTO revisions VALUES (?, ?)", enumerate(map(_json, new), first))


def _insert(file: sqlite3.Connection, fixture: int, played: Played, counts: bool) -> None:
    row = (fixture, counts, _json(played.outcome))
    result = file.execute("INSERT INTO results VALUES (NULL, ?, ?, ?)", row).lastrowid
    if played.game:
        file.execute("INSERT INTO games VALUES (?, ?)", (result, played.game))


def _lapsed_outcome(file: sqlite3.Connection, season: Season, fixture: int, result: int) -> Outcome:
    query = "SELECT outcome FROM results WHERE id = ? AND fixture = ?"
    for (text,) in database.rows(file, tuple[str], query, result, fixture):
        outcome, plan = decoded(text, _OUTCOME), season.plan
        same = set(outcome.teams) == set(season.sides(fixture))
        if same and outcome.fits(plan):
            return outcome
    raise Damage("a result does not fit its fixture")


def _read_season(file: sqlite3.Connection) -> Season:
    with refusal_is_damage():
        plan = _read_plan(file)
    rows = database.each(file, tuple[int, str], "SELECT fixture, outcome FROM results WHERE counts")
    season = Season(plan, {})
    results = {fixture: decoded(text, _OUTCOME) for fixture, text in rows}
    later = set(plan.later_games)
    for index, outcome in results.items():
        known = index in plan.position and outcome.fits(plan)
        if not known or not (index in later or outcome.teams == season.sides(index)):
            raise Damage("a result does not fit its fixture")
    return Season(plan, results)


def _read_plan(file: sqlite3.Connection) -> Plan:
    text, charts = database.only_row(file, tuple[str, str], "SELECT terms, charts FROM season")
    terms = decoded(text, Terms)
    sport = sports.sport(terms.sport)
    terms.rules = stored_rules(sport, terms.rules)
    teams = database.rows(file, tuple[str], "SELECT division FROM teams ORDER BY id")
    rosters = _read_rosters(file, sport, len(teams))
    fixtures = database.rows(file, tuple[str], "SELECT fixture FROM fixtures ORDER BY id")
    (stages,) = database.only_row(file, tuple[str], "SELECT stages FROM stages")
    plan = Plan(
        terms,
        decoded(charts, sport.charts_type),
        rosters.latest(),
        [division for (division,) in teams],
        [decoded(fixture, _FIXTURE) for (fixture,) in fixtures],
        decoded(stages, list[Tables | Knockout]),
        revisions=rosters.revisions,
    )
    plan.check()
    if [*sport.chart_faults(plan.charts)]:
        raise Damage("its charts have faults")
    return plan


def _read_rosters(file: sqlite3.Connection, sport: AnySport, teams: int) -> Rosters:
    kind: Any = Revision
    rows = database.rows(file, tuple[str], "SELECT revision FROM revisions ORDER BY id")
    rosters = Rosters([decoded(text, kind[sport.team_type]) for (text,) in rows])
    firsts = [revision.team for revision in rosters.revisions[:teams]]
    if not firsts == list(rosters.current) == list(range(teams)):
        raise Damage("its cards are not its teams'")
    for revision in rosters.revisions:
        card, players = revision.card, revision.players
        counted = len(card.roster()) == len(players) == len(set(players) - {NOBODY})
        if [*sport.team_faults(card)] or not counted:
            raise Damage("its cards have faults")
    return rosters
