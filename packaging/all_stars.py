"""Measures teams made from real players, for docs/teams.md."""

import argparse
from collections import Counter

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.match_up import MatchUp
from lacrosse_desktop.engine.recruiting import new_team_of, squad_of
from lacrosse_desktop.engine.sport import Setup
from lacrosse_desktop.engine.table import Table, seed_for
from lacrosse_desktop.storage import cardfile, library, player_index, set_index


def played(
    cards: library.CardSet, team: TeamCard, others: list[TeamCard], games: int
) -> dict[str, float]:
    """A team's means in Real life games, half of them at home."""
    sums: Counter[str] = Counter()
    charts, rules = cardfile.standard_charts(cards.sport), cards.real_life_rules()
    for number, other in enumerate(others):
        for side, teams in enumerate([(team, other), (other, team)]):
            match_up = MatchUp(cards.sport, Setup(teams, charts, rules))
            times = range(games // len(others) // 2)
            tables = (Table(seed_for(side, number, time)) for time in times)
            for result in match_up.results(tables, match_up.new_tallies()):
                own, theirs = result.score[side], result.score[1 - side]
                wins, draws = result.winner == side, result.winner == NOBODY
                sums.update(games=1, wins=wins, draws=draws, score=own, margin=own - theirs)
    return {key: total / sums["games"] for key, total in sums.items()}


def all_stars(cards: library.CardSet, champions: str, games: int) -> None:
    assembler = sports.MANIFESTS[cards.sport.key].assembler()
    listed = next(each for each in set_index.sets() if each.folder == cards.folder)
    best = player_index.best_of(player_index.players(listed))
    team = new_team_of(assembler, "All-Stars", [player.recruit() for player in best])
    means = played(cards, team, [cards.team(champions)], games)
    print(f"Against {champions}: won {means['wins']:.1%}, drawn {means['draws']:.1%}")
    shown = assembler.strength(team) - player_index.usual_strength(listed)
    margin = played(cards, team, cards.teams, games)["margin"]
    print(f"Against everyone: margin {margin:+.2f}, shown as {shown:+.2f}")


def scorers(cards: library.CardSet, games: int) -> None:
    assembler = sports.MANIFESTS[cards.sport.key].assembler()
    club = min(cards.teams, key=lambda team: team.real["goals"] / team.real["games"])
    others = [team for team in cards.teams if team is not club]
    leaders = [each for team in others for each in squad_of(team)]
    leaders.sort(key=lambda each: -each.person.real.get("goals", 0))
    before = played(cards, club, others, games)["score"]
    for each in leaders[:10]:
        team = new_team_of(assembler, club.name, [*squad_of(club), each], club)
        gain = played(cards, team, others, games)["score"] - before
        starts = any(a.player == each.person.key for a in cards.sport.usual_lineup(team))
        print(f"{each.person.name:<24} {club.name} score {gain:+.2f}  in the line-up: {starts}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set")
    parser.add_argument("champions", nargs="?", help="without them, the leading scorers are moved")
    parser.add_argument("--games", type=int, default=2000)
    given = parser.parse_args()
    cards = library.find_set(given.set)
    if given.champions:
        all_stars(cards, given.champions, given.games)
    else:
        scorers(cards, given.games)


if __name__ == "__main__":
    main()
