"""The kit's worked example: a real game of its two teams, draw by draw to the first goal."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from lacrosse_desktop.cards.model import short_names
from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.game import Record, play_out
from lacrosse_desktop.engine.log import Break, Turn
from lacrosse_desktop.engine.sport import AnySetup, AnySport
from lacrosse_desktop.printing.blocks import Block, Fixed, Stack, paragraph
from lacrosse_desktop.printing.document import Paper, flow, masthead
from lacrosse_desktop.printing.drawing import Drawing
from lacrosse_desktop.printing.lettering import BODY, GREY, RULE, Style
from lacrosse_desktop.printing.tables import Cells, PrintedColumn, PrintedTable
from lacrosse_desktop.reports.tally import Stat

_SEEDS = range(1, 61)
_FEWEST_TURNS, _MOST_TURNS = 28, 40
_LEAD = Style(9.5, color=GREY, italic=True)


def tries_for_example(sport: AnySport, setup: AnySetup) -> Iterator[tuple[Record, int]]:
    """Games with where their examples would end, until one's opening goal suits a page."""
    for seed in _SEEDS:
        record = play_out(sport, setup, seed)
        goals = sport.narrator(setup, seed).goals(record.log)
        turns, end = 0, len(record.log)
        for at, entry in enumerate(record.log):
            turns += isinstance(entry, Turn)
            if turns > _MOST_TURNS:
                break
            if isinstance(entry, Break):
                end = at
                if goals and goals[0].at < at:
                    if turns >= _FEWEST_TURNS:
                        yield record, end
                        return
                    break
        yield record, end


def example_pages(
    sport: AnySport, setup: AnySetup, tallied: Sequence[Stat], paper: Paper
) -> Iterator[Drawing | None]:
    for tried in tries_for_example(sport, setup):
        record, end = tried
        yield None
    log, narrator, width = record.log, sport.narrator(setup, record.seed), paper.body.width
    has_dice = any(isinstance(entry, Turn) and entry.dice for entry in log[:end])
    columns = [
        PrintedColumn("Clock", 12),
        PrintedColumn("Roll" if has_dice else "Card and side", 31, "l", True),
        PrintedColumn("For", 22, "l"),
        PrintedColumn("How it is read", 78, "l"),
        PrintedColumn("On the sheet", 47, "l", True),
    ]
    table = PrintedTable(columns, width, row_height=5, style=BODY.sized(8), striped=True)
    plays: list[Block] = [table.block([])]
    breaks = [at for at in range(end) if isinstance(log[at], Break)]
    for number, (start, stop) in enumerate(pairwise([*breaks, end])):
        turns = {at: turn for at in range(start, stop) if isinstance(turn := log[at], Turn)}
        play = Drawing(width, 0)
        for at, after in pairwise([*turns, stop]):
            caption = narrator.caption(log, at)
            marks = "; ".join(_marks(record, at, after, tallied))
            clock = narrator.situation(log[:after]).clock
            cells: Cells = [clock, _drawn(turns[at], setup), caption.title, caption.reading, marks]
            play.append(table.row(cells, shaded=number % 2 == 1))
        play.rule(play.height, RULE, 0.12)
        plays.append(Fixed(play))
        yield None
    home, away = (team.name for team in setup.teams)
    score = sport.box_score(setup.teams, log[:end]).result.score
    lead = (
        f"{home} are at home to {away} in a Rulebook game. Follow it on their cards; each "
        "band is one play."
    )
    close = f"It is {home} {score[0]}, {away} {score[1]}. Play on from here, or start afresh."
    title = f"{sport.title}: a worked example"
    blocks = [
        masthead(width, title, f"Seed {record.seed}"),
        paragraph(lead, width, _LEAD),
        Stack(plays, 0),
        paragraph(close, width, _LEAD),
    ]
    yield from flow(paper, title, Stack(blocks, 3))


def _drawn(turn: Turn, setup: AnySetup) -> str:
    if turn.dice == (6, 6):
        return "2D6: {} + {}".format(*turn.numbers)
    if turn.dice:
        thrown = zip(turn.dice, turn.numbers, strict=True)
        dice: dict[int, list[str]] = {}
        for faces, number in thrown:
            dice.setdefault(faces, []).append(str(number))
        return "   ".join(f"D{faces}: {', '.join(numbers)}" for faces, numbers in dice.items())
    if turn.kind == "choice":
        return ""
    side = "" if turn.side == NOBODY else setup.teams[turn.side].name
    return f"{'Bottom ' * (turn.kind == 'bottom')}{turn.numbers[0]}  {side}"


def _marks(record: Record, start: int, stop: int, tallied: Sequence[Stat]) -> Iterator[str]:
    """Each player whose tallies grow in this part of the log, with their headings."""
    teams = record.setup.teams
    before, after = (record.sport.box_score(teams, record.log[:at]).sides for at in (start, stop))
    for team, was, now in zip(teams, before, after, strict=True):
        for name, old, new in zip(
            short_names(team.roster()), was.players, now.players, strict=True
        ):
            if grown := [s.heading for s in tallied if new.stats[s.key] > old.stats[s.key]]:
                yield f"{name}: {', '.join(grown)}"
