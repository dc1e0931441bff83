"""What a narrator says of a log's last turn, and what is printed in the cells that it lights."""

from lacrosse_desktop.cards.sides import NOBODY
from lacrosse_desktop.engine.log import Turn


def prompt_and_caption(sport, setup, log):
    at = max(at for at, entry in enumerate(log) if isinstance(entry, Turn))
    narrator = sport.narrator(setup, 0)
    return narrator.prompt(log[:at], log[at]), narrator.caption(log, at)


def lit(sport, setup, caption):
    texts = []
    for cell in caption.cells:
        on_chart = cell.side == NOBODY
        grids = (
            sport.chart_grids(setup.charts)
            if on_chart
            else sport.card_grids(setup.teams[cell.side])
        )
        grid = next((grid for grid in grids if grid.key == cell.grid), None)
        texts.append(grid.texts(grid.rows[cell.row])[cell.column] if grid else cell.grid)
    return texts
