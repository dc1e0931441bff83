"""Plain cards, and matches played from a list of dice."""

from msgspec.structs import replace

from lacrosse_desktop.cards.sides import AWAY, HOME
from lacrosse_desktop.engine import game
from lacrosse_desktop.engine.log import Turn
from lacrosse_desktop.engine.replaying import ScriptedTable
from lacrosse_desktop.engine.sport import Conditions, Setup
from lacrosse_desktop.sports.soccer.cards import Player, Team
from lacrosse_desktop.sports.soccer.sport import SOCCER
from lacrosse_desktop.sports.soccer.state import state_of_play
from lacrosse_desktop.storage.cardfile import standard_charts

CHARTS = standard_charts(SOCCER)
COLUMNS = {
    "ref": "|INJ|GK|Y/R|PK||||||INJ 1-6 /",
    "keeper_ref": "|INJ||Y/R|||||||",
    "defense": "SHOOTER|GK|MISSED|BLOCKED|BLK + REB|BLK + OG|CLEARED|CLR + REB|GK|GK|GK",
    "offense": "GOAL|MISSED|NEAR MISS|BAD MISS|SAVED|SAVED + REB|HWK|HWK + REB|HWK|HWK|"
    "GOAL 1-12 / NEAR MISS",
    "goalkeeping": "SAVE|FANTASTIC SAVE|GOAL|SAVE + REBOUND|POOR GK GOAL|SAVE + OG|X|X|X|X|X",
    "shot_type": "|PASS|PASS ***|CROSS|CRN|CRN ***|FK|FK ***|DFK|***|***",
}
COLUMNS = {key: cells.split("|") for key, cells in COLUMNS.items()}
POSITIONS = ["DF"] * 4 + ["MF"] * 4 + ["FW"] * 2


def two(total):
    """2D6 that add up to this."""
    return f" {total // 2} {total - total // 2} "


def look(column, word):
    """The dice that find this word in a plain card's column."""
    return two(COLUMNS[column].index(word) + 2)


def keeper(name):
    ref = COLUMNS["keeper_ref"]
    return Player(
        name=name,
        pos="GK",
        assist_rating=2,
        h_ref=ref,
        a_ref=ref,
        goalkeeping=COLUMNS["goalkeeping"],
    )


def outfielder(name, pos, rating):
    columns = {key: COLUMNS[key] for key in ("defense", "offense", "shot_type")}
    return Player(
        name=name,
        pos=pos,
        clock=[2, 3],
        possession=[12, 8],
        cp=6,
        shot_rating=rating,
        assist_rating=rating,
        h_ref=COLUMNS["ref"],
        a_ref=COLUMNS["ref"],
        **columns,
    )


def team(name="H", bench=(), **changes):
    """Row n holds place n and rank n on both charts; the penalty taker is row 9."""
    players = [outfielder(f"{name}{n}", pos, 11 - n) for n, pos in enumerate(POSITIONS, 1)]
    players = [keeper(f"{name}0"), *(replace(player, **changes) for player in players)]
    for row, pos in enumerate(bench, 11):
        sub = keeper(f"{name}{row}") if pos == "GK" else outfielder(f"{name}{row}", pos, 20)
        players.append(sub)
    return Team(
        format="soccer-team", version=1, name=name, penalty_taker=f"{name}9", players=players
    )


def setup(home=None, away=None, conditions=None, **rules):
    teams = home or team("H"), away or team("A")
    return Setup(teams, CHARTS, SOCCER.rules(rules), conditions or Conditions())


class Played:
    """A match as far as the dice go. Every die must be used."""

    def __init__(self, dice, *teams, **options):
        self.setup = setup(*teams, **options)
        table = ScriptedTable(dice)
        self.turn = game.run(SOCCER.prepare(self.setup), table)
        self.log = table.log
        used = sum(len(e.numbers) for e in self.log if isinstance(e, Turn) and e.kind == "dice")
        assert used == len(dice.split())
        self.asks = self.turn and self.turn.purpose
        self.box = SOCCER.box_score(self.setup.teams, self.log)
        self.now = state_of_play(self.setup, self.log)
        self.home, self.away = (self.stats(side) for side in (HOME, AWAY))

    def events(self, kind):
        return [entry for entry in self.log if isinstance(entry, kind)]

    def stats(self, side):
        """Each figure that is not 0, by row and key, leaving out time on the pitch."""
        return {
            (row, key): value
            for row, line in enumerate(self.box.sides[side].players)
            for key, value in line.stats.items()
            if value and key not in ("appearances", "starts", "minutes", "games_in_goal")
        }


def referee(word, place=1, side=HOME):
    """A sequence in which this player's referee column reads the word."""
    return f" {(1, 4)[side]} {2 * place} {2 * place} " + look("ref", word)


def sent_off(place, side=HOME):
    return referee("Y/R", place, side) + " 20 "


QUIET = referee("")
SHOT = " 2 1 1  1  3 4  5 "
"""Home row 1 shoots, and away row 3 is about to defend."""
GOAL = SHOT + look("defense", "SHOOTER") + look("offense", "GOAL")
