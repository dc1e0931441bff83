"""Measures computer drafts, and moves of the leading scorers, for docs/rosters.md."""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from msgspec.structs import replace

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.match_up import MatchUp
from lacrosse_desktop.engine.table import Table, seed_for
from lacrosse_desktop.season.file.store import SeasonFile
from lacrosse_desktop.season.model.state import Season
from lacrosse_desktop.season.rosters import drafting, moves
from lacrosse_desktop.season.scheduling.starting import usual_plan
from lacrosse_desktop.storage import library


def means(season: Season, fixtures: list[int], times: int) -> dict[int, dict[str, float]]:
    """By team, for a game: its wins (a draw is half of one), score and margin."""
    sums: dict[int, Counter[str]] = {}
    for fixture in fixtures:
        match_up = MatchUp(season.plan.sport, season.setup(fixture, ([], [])))
        tables = (Table(seed_for(1, fixture, time)) for time in range(times))
        for result in match_up.results(tables, match_up.new_tallies()):
            for side, team in enumerate(season.sides(fixture)):
                own, other = result.score[side], result.score[1 - side]
                halves = {side: 2, NOBODY: 1}.get(result.winner, 0)
                sums.setdefault(team, Counter()).update(
                    games=1, halves=halves, score=own, margin=own - other
                )
    return {t: {key: n / own["games"] for key, n in own.items()} for t, own in sorted(sums.items())}


def draft(cards: library.CardSet, rulebook: bool, times: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        plan = usual_plan(cards, 1, rulebook=rulebook)
        file = SeasonFile.create(Path(folder, "draft.season"), plan)
        pool = drafting.pool_of(plan, cards.teams)
        drafting.begin(file, pool, drafting.rounds_open(plan, pool)[1])
        room = drafting.DraftRoom(file)
        while file.draft:
            room.pick(room.advice())
    played = means(file.season, plan.league_games, times)
    wins = " ".join(f"{50 * played[team]['halves']:.1f}" for team in room.draft.order)
    print(f"Percent won, in the order of picking: {wins}")


def scorers(cards: library.CardSet, rulebook: bool, times: int) -> None:
    season = Season(plan := usual_plan(cards, 1, rulebook=rulebook), {})
    rosters = plan.rosters
    weakest = min(rosters.current, key=lambda team: plan.teams[team].real["goals"])
    others = [player for player, team in rosters.team_of.items() if team != weakest]
    others.sort(key=lambda player: -rosters.people[player].real.get("goals", 0))
    fixtures = plan.league_games_of[weakest]
    before = means(season, fixtures, times)[weakest]
    for player in others[:10]:
        new = [own for own in moves.revisions_for(season, {player: weakest}) if own.team == weakest]
        # He is left on his old team too, so that only one side of any game changes.
        teams = [new[0].card if team == weakest else card for team, card in enumerate(plan.teams)]
        moved = replace(plan, teams=teams, revisions=[*rosters.revisions, *new])
        after = means(Season(moved, {}), fixtures, times)[weakest]
        shown = moves.gains(season, moves.revisions_for(season, {player: weakest}))[weakest]
        score, margin = (after[key] - before[key] for key in ("score", "margin"))
        name = rosters.people[player].name
        print(f"{name:<24} score {score:+.2f}  margin {margin:+.2f}  shown {shown:+.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["draft", "scorers"])
    parser.add_argument("set")
    parser.add_argument("--rulebook", action="store_true")
    parser.add_argument("--times", type=int, default=200, help="replays of the schedule")
    given = parser.parse_args()
    measure = draft if given.what == "draft" else scorers
    measure(library.find_set(given.set), given.rulebook, given.times)


if __name__ == "__main__":
    main()
