"""Having the computer play fixtures."""

from collections.abc import Sequence
from time import monotonic

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.game import play_out
from lacrosse_desktop.errors import Progress, no_progress
from lacrosse_desktop.season.file import game_codec
from lacrosse_desktop.season.file.store import Played, SeasonFile
from lacrosse_desktop.season.model.absences import Sidelines
from lacrosse_desktop.season.model.outcome import outcome_of
from lacrosse_desktop.season.model.state import Season

_SECONDS_A_SAVE = 0.1
"""Waiting for the disk after every game would take longer than playing it."""


def play(
    file: SeasonFile,
    fixtures: Sequence[int],
    progress: Progress = no_progress,
    stop_for: int = NOBODY,
) -> None:
    """Plays those of these fixtures that can be, in order, up to a game of the team `stop_for`.

    What has been played is kept if the work is cancelled, or a later game cannot be played.
    """
    season, sidelines = file.season, Sidelines(file.season.plan)
    carry_over = season.plan.terms.carry_over
    unsaved: dict[int, Played] = {}
    busy: set[int] = set()
    saved_at = monotonic()
    try:
        for done, fixture in enumerate(fixtures):
            if not season.ready(fixture) or (carry_over and busy & set(season.sides(fixture))):
                # This game depends on some that have just been played.
                season = file.season.changed({f: game.outcome for f, game in unsaved.items()})
                busy.clear()
            if not season.ready(fixture) or fixture in season.results:
                continue
            if stop_for in season.sides(fixture):
                break
            unsaved[fixture] = _play(file, season, sidelines, fixture)
            busy.update(season.sides(fixture))
            if monotonic() - saved_at > _SECONDS_A_SAVE:
                batch, unsaved = unsaved, {}
                file.record(batch)
                saved_at = monotonic()
                progress((done + 1) / len(fixtures), season.plan.fixtures[fixture].round)
    finally:
        if unsaved:
            file.record(unsaved)


def play_again(file: SeasonFile, fixture: int) -> Played:
    """A new game for a fixture, which is left to the caller to record."""
    return _play(file, file.season, Sidelines(file.season.plan), fixture)


def _play(file: SeasonFile, season: Season, sidelines: Sidelines, fixture: int) -> Played:
    setup = season.setup(fixture, sidelines.absent(season, fixture))
    plan = season.plan
    record = play_out(plan.sport, setup, file.seed(fixture), explains=False)
    outcome = outcome_of(plan, setup, plan.rosters.cards(season.sides(fixture)), record.log)
    return Played(outcome, game_codec.pack(record))
