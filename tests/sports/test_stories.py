"""Commentary and recaps over many games. STORY_GAMES=200 gives the figures in the manual."""

import os
import re
from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from lacrosse_desktop import sports
from lacrosse_desktop.cards.model import short_names, surname
from lacrosse_desktop.engine.game import play_out
from lacrosse_desktop.engine.sport import Conditions, Setup
from lacrosse_desktop.engine.stories import recap_of, whole_name
from lacrosse_desktop.reports.phrasing import number
from lacrosse_desktop.reports.stakes import Stakes
from lacrosse_desktop.sports.lacrosse.events import FaceOffWon
from lacrosse_desktop.storage import cardfile, library

GAMES = int(os.environ.get("STORY_GAMES", "25"))
SETS = {"lacrosse": "pll-2025", "soccer": "england-2017-18"}
WORDS = {number(count): count for count in range(1, 11)} | {"a": 1, "an": 1, "twice": 2}
COUNT = rf"(\d+|{'|'.join(WORDS)})"
THINGS = {"goal": "goals", "assist": "assists", "save": "saves", "ground ball": "ground_balls"}
THINGS |= {"two-pointer": "two_point_goals", "clean sheet": "clean_sheets"}
SPOKEN_OF = {word: [key] for word, key in THINGS.items()} | {
    "face-off|draws": ["faceoffs", "faceoffs_won"],
    "shot|attempt": ["shots", "shots_on_goal"],
    "(?i)turnover|ball away": ["turnovers"],
    "man-up|extra man": ["man_up_goals", "man_up_chances"],
    "two-point": ["two_point_goals"],
    "stop": ["saves"],
    "set up": ["assists"],
    r"put \w+ past": ["score"],
}
"""A number can be a count only of what its sentence speaks of."""
each_sport = pytest.mark.parametrize("key", SETS)


@cache
def games(key):
    sport, cards = sports.sport(key), list(library.find_set(SETS[key]).cards.values())
    records, charts = [], cardfile.standard_charts(sport)
    for seed in range(GAMES):
        teams = tuple(Random(seed).sample(cards, 2))
        rules = sport.rules(sport.real_life_rules(teams) if seed % 3 else sport.replay_rules(teams))
        setup = Setup(teams, charts, rules, Conditions(knockout=seed % 4 == 0))
        records.append(play_out(sport, setup, seed, explains=False))
    return records


@cache
def league(key):
    return sports.MANIFESTS[key].league()


def people(record):
    """Every way of naming each player, with his figures."""
    found = {}
    for card, side in zip(record.setup.teams, record.box_score().sides, strict=True):
        for line, short in zip(side.players, short_names(card.roster()), strict=True):
            for name in {whole_name(line.name), surname(line.name), short}:
                found.setdefault(name, []).append(line.stats)
    return found


def names_in(record):
    names = [*people(record), *(team.name for team in record.setup.teams)]
    return re.compile(rf"(?<!\w)({'|'.join(map(re.escape, sorted(names, key=len)[::-1]))})(?!\w)")


def value(word):
    return WORDS.get(word.lower()) or int(word)


def sentences_of(text, names):
    """A full stop within a name ends none, and one that ends a name only before a capital."""
    inside = {at for name in names.finditer(text) for at in range(name.start(), name.end())}
    ends = [
        gap
        for gap in re.finditer(r"(?<=[a-z)\d]{2}[.!]) |(?<=[A-Z][a-z]\.) |\n", text)
        if gap.start() not in inside
        and (gap.start() - 1 not in inside or gap[0] == "\n" or text[gap.end()].isupper())
    ]
    starts = [0, *(gap.end() for gap in ends)]
    return [text[a:b] for a, b in zip(starts, [*(gap.start() for gap in ends), None], strict=True)]


def untruths(record, text):
    """The names and numbers in a recap that its box score and score sheet do not bear out."""
    box, names, players = record.box_score(), names_in(record), people(record)
    sheet = record.sport.narrator(record.setup, 0).summaries(record.log)
    states = [(0, 0), *(tuple(map(int, row[-1].split("-"))) for row in sheet[0].rows)]
    periods, totals = box.result.periods, [side.totals for side in box.sides]
    pairs = [*states, *periods, [*map(sum, zip(*periods[:2], strict=True))], box.result.shootout]
    pairs.append([own["shots"] for own in totals])
    scores = {f"{a}-{b}" for pair in pairs if pair for a, b in (pair, pair[::-1])}
    for sentence in sentences_of(text, names):
        bare = names.sub("@", sentence)
        yield from set(re.findall(r"\d+-\d+", bare)) - scores
        yield from re.findall(r"(?<=[a-z,] )[A-Z]\w+", bare)
        parts = names.split(sentence)
        named = [line for name in parts[1::2] for line in players.get(name, ())]
        rest = re.sub(r"\d+-\d+|^\d\. |Three stars|^One goal|one prize|one that|one back", "", bare)
        for said, thing in re.findall(rf"\b{COUNT} ({'|'.join(THINGS)})s?\b", rest):
            if named and not re.search(r"goal (from|by|back|with|[wa][is])|own goal", rest):
                if all(line.get(THINGS[thing]) != value(said) for line in named):
                    yield f"{said} {thing} in {sentence}"
                rest = rest.replace(f"{said} {thing}", "", 1)
        for time in re.findall(r"(\d+:\d\d) (?:left|to play)|(\d+)(?:st|nd|rd|th) minute", rest):
            cells = {
                str(cell).rstrip("′").split("+")[0] for g in sheet for r in g.rows for cell in r
            }
            if "".join(time) not in cells and "penalty" not in rest:
                yield f"{time} in {sentence}"
        rest = re.sub(r"\d+:\d\d|\d+\w\w minute|\d+ seconds?|two-point|Four quarters", "", rest)
        keys = [key for word, own in SPOKEN_OF.items() if re.search(word, bare) for key in own]
        known = {line.get(key) for line in (*named, *totals) for key in keys}
        known |= {n["goals"] for n in named} | flow_of(states)
        if "point" in rest:
            known |= {n["goals"] + n["assists"] + n.get("two_point_goals", 0) for n in named}
        for said in re.findall(rf"\b{COUNT}\b", rest):
            if said not in ("a", "an") and value(said) not in known:
                yield f"{said} in {sentence}"


def flow_of(states):
    """The margins, runs, ties and changes of lead that a game had."""
    leads = [home - away for home, away in states]
    scorers = "".join("HA"[b < a] for a, b in pairwise(leads))
    leaders = "".join("HA"[lead < 0] for lead in leads if lead)
    runs = [len(run) for run in re.findall("H+|A+", scorers)]
    changes = len(re.findall("H+|A+", leaders)) - 1
    return {
        *runs,
        max(leads),
        -min(leads),
        abs(leads[-1]),
        leads.count(0) - 1,
        changes,
        len(scorers),
    }


@each_sport
def test_no_line_of_commentary_comes_more_than_four_times_in_a_game(key):
    for record in games(key):
        remarks, names = (
            record.sport.narrator(record.setup, record.seed).commentary(record.log),
            names_in(record),
        )
        lines = Counter(re.sub(r"\d+", "#", names.sub("@", remark.text)) for remark in remarks)
        assert lines.most_common(1)[0][1] <= 4, lines.most_common(1)


@each_sport
def test_no_recap_opening_is_common(key):
    openings = Counter()
    for record in games(key):
        first = names_in(record).sub("@", recap_of(league(key), record).paragraphs[0])
        openings[re.sub(rf"\b{COUNT}\b", "#", first)] += 1
    assert openings.most_common(1)[0][1] <= max(GAMES // 10, 4), openings.most_common(1)


@each_sport
def test_every_name_and_number_in_a_recap_is_in_the_box_score(key):
    for record in games(key):
        plain = league(key).reporter(record.box_score(), record.seed).recap()
        for recap in (recap_of(league(key), record), plain):
            assert not [*untruths(record, recap.article().as_text())]
            assert recap.stars


@each_sport
def test_the_check_of_a_recap_finds_a_wrong_name_or_number(key):
    record = games(key)[1]
    star = recap_of(league(key), record).stars[0]
    for wrong in (
        f"{star.name} had nine goals.",
        "It ended 41-3.",
        "A goal for Nemo.",
        "They had 97.",
    ):
        assert any(untruths(record, wrong)), wrong


def test_the_check_of_a_recap_does_not_take_one_figure_for_another():
    record = next(r for r in games("lacrosse") if r.box_score().sides[0].totals["shots"] > 40)
    shots = record.box_score().sides[0].totals["shots"]
    assert not any(untruths(record, f"They had {shots} shots."))
    assert any(untruths(record, f"They gave the ball away {shots} times."))


def test_a_recap_is_true_of_teams_with_full_stops_in_their_names():
    for record in games("lacrosse")[:8]:
        names = zip(record.setup.teams, ("Central Conn. St.", "Mt. St. Mary's"), strict=True)
        setup = replace(record.setup, teams=tuple(replace(t, name=name) for t, name in names))
        record = replace(record, setup=setup)
        text = recap_of(league("lacrosse"), record).article().as_text()
        assert not [*untruths(record, text)] and ".." not in text


def test_a_goalie_is_rated_against_the_average_and_not_by_how_busy_he_was():
    merit = league("lacrosse").reporter.merit
    field = {"saves": 26, "goals_against": 24, "assists": 14}
    box = {"saves": 78, "goals_against": 24, "assists": 14}
    busy, sharp = {"saves": 18, "goals_against": 20}, {"saves": 12, "goals_against": 6}
    assert merit(busy, field) < merit({"goals": 3}, field) < merit(sharp, field)
    average = merit({"saves": 13, "goals_against": 12}, field)
    assert merit({"saves": 39, "goals_against": 12}, box) == pytest.approx(average)
    stars = [s for r in games("lacrosse") for s in league("lacrosse").reporter(r.box_score()).stars]
    assert 0 < sum("save" in star.line for star in stars) < len(stars) / 4


@each_sport
def test_commentary_is_the_same_however_the_log_arrives(key):
    record = games(key)[1]
    whole = record.sport.narrator(record.setup, record.seed).commentary(record.log)
    narrator = record.sport.narrator(record.setup, record.seed)
    for end in (40, 41, 300, 120, len(record.log)):
        assert narrator.commentary(record.log[:end]) == [r for r in whole if r.at < end]


@each_sport
def test_a_final_is_told_as_one(key):
    record = replace(games(key)[0], stakes=Stakes("Final", "the title", True, (True, True)))
    remarks = record.sport.narrator(record.setup, record.seed).commentary(record.log, record.stakes)
    winners = record.setup.teams[record.box_score().result.winner].name
    for text in (remarks[-2].text, recap_of(league(key), record).headline):
        assert winners in text and re.search("(?i)champions|title", text)


def test_lacrosse_figures_add_up():
    for record in games("lacrosse"):
        home, away = (side.totals for side in record.box_score().sides)
        assert home["faceoffs"] == away["faceoffs"] == home["faceoffs_won"] + away["faceoffs_won"]
        assert home["man_up_goals"] <= home["man_up_chances"] == away["penalties"]
        assert abs(home["share_in_goal"] - 100) <= 1
        fouls = record.sport.narrator(record.setup, 0).summaries(record.log)[1].rows
        assert home["personal_fouls"] + away["personal_fouls"] == sum(
            f[-2] == "1:00" for f in fouls
        )


def test_a_clean_sheet_goes_to_a_keeper_who_played_it_all():
    sides = [
        (r.box_score().result.score[1 - s], r.box_score().sides[s])
        for r in games("soccer")
        for s in (0, 1)
    ]
    kept = [
        (against, p) for against, side in sides for p in side.players if p.stats["clean_sheets"]
    ]
    assert kept and all(not against and p.stats["minutes"] >= 90 for against, p in kept)


def test_a_lost_face_off_goes_to_whoever_last_won_one_for_the_side():
    sport, teams = sports.sport("lacrosse"), games("lacrosse")[0].setup.teams
    draws = [(1, 0), (0, 2), (1, 0), (0, 3), (1, 0), (1, 0), (0, 2)]
    home, away = sport.box_score(teams, [FaceOffWon(*draw) for draw in draws]).sides
    assert [line.stats["faceoffs"] for line in home.players[2:4]] == [4, 3]
    assert away.players[0].stats["faceoffs"] == 7
    assert sport.box_score(teams, [FaceOffWon(0, 2)]).sides[1].totals["faceoffs"] == 1
