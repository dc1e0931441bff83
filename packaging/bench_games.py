"""For benchmark.py: games a second on one core, each with its box score, and a digest of them."""

import statistics
import sys
import time
from hashlib import sha256

import msgspec

from lacrosse_desktop.engine.sport import Setup
from lacrosse_desktop.engine.table import Table
from lacrosse_desktop.reports.tally import new_tally
from lacrosse_desktop.storage import cardfile, library

GAMES, ROUNDS = 5000, 5


def main(set_name: str) -> None:
    card_set = library.find_set(set_name)
    sport, teams = card_set.sport, (card_set.teams[1], card_set.teams[4])
    play = sport.prepare(Setup(teams, cardfile.standard_charts(sport), sport.rules()))
    home, away = (new_tally(team, sport.stats) for team in teams)
    rates = []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        for seed in range(GAMES):
            table = Table(seed)
            play(table)
            sport.count(table.log, home, away)
        rates.append(GAMES / (time.perf_counter() - start))
    digest = sha256(msgspec.json.encode([home, away]))
    for seed in range(GAMES):
        table = Table(seed)
        play(table)
        digest.update(msgspec.json.encode(table.log))
    print(round(statistics.median(rates)), digest.hexdigest())


if __name__ == "__main__":
    main(sys.argv[1])
