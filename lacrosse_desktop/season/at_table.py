"""Taking a fixture to the table, and knowing whether the game that comes back should count."""

from pathlib import Path
from typing import Literal, NamedTuple

from msgspec.structs import replace

from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.engine.coaching import COMPUTER, PERSON
from lacrosse_desktop.engine.game import FixtureLink, Record, new_id
from lacrosse_desktop.engine.log import without_rulings
from lacrosse_desktop.engine.sport import AnySetup
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.season.file import database, game_codec, season_library
from lacrosse_desktop.season.file.store import Played, SeasonFile
from lacrosse_desktop.season.model.absences import absent_from
from lacrosse_desktop.season.model.outcome import outcome_of
from lacrosse_desktop.season.model.plan import Plan
from lacrosse_desktop.season.model.stakes import stakes_of
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.storage import games
from lacrosse_desktop.storage.damage import Damage
from lacrosse_desktop.storage.files import file_stem


class Returned(NamedTuple):
    played: Played
    standing: Literal["new", "rival", "counted", "replaced", "earlier"]
    """A new game counts unasked; a rival is not the game that its fixture expects.

    The others have come back before: the result that counts, an ending that another ending
    of the same game has replaced, and any other of the fixture's earlier results.
    """


def under_way(file: SeasonFile, fixture: int) -> Record | None:
    """The fixture's saved game, unless there is none or it has been finished and come back."""
    if (path := _saved(file, fixture)) is None:
        return None
    record = games.load(path)
    back = returned(file, replace(record, fixture=_link(file, fixture)))
    return None if back and back.standing not in ("new", "rival") else record


def begun(file: SeasonFile, fixture: int) -> bool:
    """Whether the fixture has a game to resume, or will have if its teams come back to it."""
    if not file.season.ready(fixture):
        return any(pairing[0] == fixture and held.game for pairing, held in file.waiting.items())
    try:
        if file.tries[fixture]:
            return under_way(file, fixture) is not None
    except UserError:  # resuming it says what is wrong
        return True
    return _saved(file, fixture) is not None


def resume(file: SeasonFile, fixture: int, record: Record) -> Record:
    """A restored copy of a season goes on with its own copy of a half-played game."""
    if record.fixture != _link(file, fixture):
        record = replace(record, id=new_id(), fixture=_link(file, fixture))
        games.save(record)
        file.take_to_table(fixture, record.id)
    elif not games.path_of(record).exists():
        games.save(record)
    return record


def setup_for(file: SeasonFile, fixture: int) -> AnySetup:
    """The fixture as it comes to the table, where the player coaches his own team."""
    season, mine = file.season, file.season.plan.terms.my_team
    setup = season.setup(fixture, absent_from(season, fixture))
    home, away = season.sides(fixture)
    setup.conditions.coaches = (
        PERSON if home == mine else COMPUTER,
        PERSON if away == mine else COMPUTER,
    )
    return setup


def begin(file: SeasonFile, fixture: int, typed: bool, setup: AnySetup | None = None) -> Record:
    """`setup` is the fixture's own, with any line-up that the player has chosen."""
    record = Record(
        sport=file.season.plan.sport,
        setup=setup or setup_for(file, fixture),
        seed=file.seed(fixture),
        typed=typed,
        fixture=_link(file, fixture),
        stakes=stakes_of(file.season, fixture),
    )
    file.take_to_table(fixture, record.id)
    return record


def to_step_through(file: SeasonFile, fixture: int, record: Record) -> Record:
    """The game behind a fixture's result, back at its start."""
    return replace(record, cursor=0, fixture=_link(file, fixture))


def returned(file: SeasonFile, record: Record) -> Returned | None:
    """None for a game that is unfinished, of another season, or between other teams.

    A copy of a game has an id of its own, so it is known by its fixture, teams and seed.
    """
    if record.fixture is None:
        return None
    season, fixture = file.season, record.fixture.fixture
    if not 0 <= fixture < len(season.plan.fixtures) or not season.ready(fixture):
        return None
    seeds = (file.seed(fixture, tries) for tries in range(file.tries[fixture] + 1))
    if file.at_table.get(fixture) != record.id and record.seed not in seeds:
        return None
    if cards := _cards_of(season, fixture, record):
        outcome = outcome_of(season.plan, record.setup, cards, record.log, "table")
        if outcome.result.finished:
            outcome = replace(outcome, absent=_missing(season.plan, fixture, outcome.teams, record))
            with database.reporting_damage(file.path):
                return _placed(file, fixture, record, Played(outcome, game_codec.pack(record)))
    return None


def count(file: SeasonFile, record: Record, played: Played) -> None:
    """Makes it the result, and the game whose ending may yet be undone and played again."""
    assert record.fixture is not None
    fixture = record.fixture.fixture
    file.record({fixture: played})
    if file.at_table.get(fixture) != record.id:
        file.take_to_table(fixture, record.id)


def set_aside(file: SeasonFile, record: Record, back: Returned) -> None:
    """Keeps it among the earlier results, so that the player is not asked about it again."""
    assert record.fixture is not None
    fixture = record.fixture.fixture
    if back.standing in ("new", "rival"):
        file.set_aside(fixture, back.played)
    if file.at_table.get(fixture) == record.id:
        file.leave_table(fixture)


def _cards_of(season: Season, fixture: int, record: Record) -> tuple[int, int] | None:
    """The revisions of the fixture's teams that a game began with, though there be newer ones."""
    revisions = season.plan.rosters.revisions
    for teams in (season.sides(fixture), season.sides(fixture)[::-1]):
        home, away = (
            [n for n, own in enumerate(revisions) if own.team == team and own.card == card]
            for team, card in zip(teams, record.setup.teams, strict=True)
        )
        if home and away:
            return home[-1], away[-1]
    return None


def _missing(
    plan: Plan, fixture: int, teams: tuple[int, int], record: Record
) -> tuple[list[str], list[str]]:
    """Those who were out, and those who were due to start but whom their coach left out.

    Against Real replays the game without them.
    """
    setup, (home, away) = record.setup, record.setup.conditions.absent
    due = plan.lineup(fixture, teams[HOME]), plan.lineup(fixture, teams[AWAY])
    if not plan.real_life or due == (setup.conditions.lineups or ([], [])):
        return home, away
    days = plan.sport.game_day(replace(setup, conditions=replace(setup.conditions, lineups=due)))
    left_out = [
        [
            line.key
            for row, line in enumerate(side.players)
            if row in day.starters and not any(line.stats.values())
        ]
        for day, side in zip(days, record.box_score().sides, strict=True)
    ]
    return home + left_out[HOME], away + left_out[AWAY]


def _is_game(file: SeasonFile, earlier: Played, record: Record) -> bool:
    """Whether an earlier result is of this very game, in whichever version it was packed."""
    try:
        if earlier.game and game_codec.seed_of(earlier.game) == record.seed:
            kept = game_codec.unpack(file.season.plan, earlier.outcome.cards, earlier.game, "")
            return without_rulings(kept.log) == without_rulings(record.log)
    except (Damage, UserError):
        pass  # a damaged game must not stop a whole one from counting
    return False


def _placed(file: SeasonFile, fixture: int, record: Record, played: Played) -> Returned:
    history, decided = file.history(fixture), fixture in file.season.results
    in_hand = file.at_table.get(fixture) == record.id
    counted = history[0].game if decided and history[0].outcome.how == "table" else None
    own_ending = in_hand and counted is not None and game_codec.seed_of(counted) == record.seed
    for index, earlier in enumerate(history):
        if _is_game(file, earlier, record):
            if decided and index == 0:
                return Returned(played, "counted")
            return Returned(played, "replaced" if own_ending else "earlier")
    if decided:
        # Each result changes the fixture's seed, so this one is being played again on purpose.
        expected = own_ending or (in_hand and record.seed == file.seed(fixture))
    else:
        expected = fixture in file.at_table
    return Returned(played, "new" if expected else "rival")


def _saved(file: SeasonFile, fixture: int) -> Path | None:
    """A game that was removed from Past Games is still its fixture's."""
    if fixture not in file.at_table:
        return None
    name = f"{file_stem(file.at_table[fixture])}.json"
    return next(filter(Path.exists, (games.folder() / name, games.removed_folder() / name)), None)


def _link(file: SeasonFile, fixture: int) -> FixtureLink:
    return FixtureLink(season_library.name_of(file.path), fixture)
