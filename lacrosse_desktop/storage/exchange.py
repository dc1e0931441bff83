"""A team, charts or a whole set as one file to pass to someone else."""

from pathlib import Path

from lacrosse_desktop.cards.faults import Raw, fold_keys
from lacrosse_desktop.cards.model import MOST_TEAMS, SET_FORMAT, SetInfo
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import card_store, cardfile, library, outputs
from lacrosse_desktop.storage.cardfile import Checked
from lacrosse_desktop.storage.files import MEGABYTE

EXPORT_FORMAT = "card-set-export"
LARGEST_EXPORT = 50 * MEGABYTE


def export_set(folder: Path, target: Path) -> None:
    """Writes a set as one file. No team is left out: a file that holds no card is an error."""
    teams = [cardfile.read_card(path).raw for path in library.card_files(folder)]
    info = card_store.shared_part(card_store.read_set_raw(folder))
    export(info | {"format": EXPORT_FORMAT, "teams": teams}, target)


def export(raw: Raw, target: Path) -> None:
    data = cardfile.dump(raw)
    if library.is_shipped(target):
        raise UserError(f"{target}: is among the game's own files. Choose another folder.")
    if len(data) > LARGEST_EXPORT:
        raise UserError(f"The set is larger than the limit of {LARGEST_EXPORT // MEGABYTE} MB.")
    if _in_library(target):
        raise UserError(f"{target}: is in your library, and is not an export. Use another name.")
    outputs.write(target, cardfile.format_of(raw), data)


def read_export(raw: Raw, source: object) -> tuple[Raw, list[Checked]]:
    """The set's own file and its cards, which may be unfinished."""
    info = fold_keys(raw, SetInfo) | {"format": SET_FORMAT}
    teams = info.pop(next((key for key in info if key.strip().lower() == "teams"), ""), None)
    sport = library.parse_set_info(info, source).sport
    if not isinstance(teams, list) or not all(isinstance(team, dict) for team in teams):
        raise UserError(f'{source}: needs "teams", a list of team cards.')
    if len(teams) > MOST_TEAMS:
        raise UserError(f"{source}: holds more than the limit of {MOST_TEAMS} teams.")
    cards = [cardfile.check(team, f"{source}, team {n}") for n, team in enumerate(teams, 1)]
    for number, card in enumerate(cards, 1):
        if card.raw["format"] != f"{sport}-team":
            raise UserError(f"{source}, team {number}: is not a {sport} team card.")
    return info, cards


def import_file(path: Path, wanted: Path | None = None) -> Path:
    """Returns the card's file or the set's folder in the library. The original is left alone.

    A team joins the set `wanted`, if that is the user's own and of its sport.
    """
    if own := _in_library(path):
        return own
    raw = cardfile.read_json(path, LARGEST_EXPORT)
    kind = cardfile.format_of(raw)
    if kind == EXPORT_FORMAT:
        info, cards = read_export(raw, path)
        return card_store.add_set(info | _imported_as(info), [card.raw for card in cards])
    if kind == SET_FORMAT and path.name == library.SET_FILE:
        name = library.parse_set_info(raw, path).name
        return card_store.copy_set(path.parent, name=name, **_imported_as({"name": name}))
    if not kind.endswith(("-team", "-charts")):
        raise UserError(f"{path}: is not a team card, charts, an exported set, a game or a season.")
    card = cardfile.check(raw, path)
    folder = library.user_charts() if kind.endswith("-charts") else set_for(card.sport.key, wanted)
    same = [there for there, other in card_store.cards_in(folder).items() if other == card.raw]
    return same[0] if same else card_store.add_card(folder, card.raw)


def set_in(path: Path) -> tuple[Raw, list[Raw]] | None:
    """The own file and cards of a set outside the library; None if the file is anything else."""
    if _in_library(path):
        return None
    raw = cardfile.read_json(path, LARGEST_EXPORT)
    if cardfile.format_of(raw) == EXPORT_FORMAT:
        info, cards = read_export(raw, path)
        return info, [card.raw for card in cards]
    if cardfile.format_of(raw) == SET_FORMAT and path.name == library.SET_FILE:
        teams = card_store.cards_in(path.parent)
        if len(teams) == len(library.card_files(path.parent)):
            return card_store.read_set_raw(path.parent), list(teams.values())
    return None


def _imported_as(info: Raw) -> dict[str, str]:
    return {card_store.IMPORTED_AS: card_store.name_of(info)}


def set_for(sport: str, wanted: Path | None) -> Path:
    """The set that a team new to the library joins."""
    for folder, _, key in library.list_sets():
        if folder == wanted and key == sport and not library.is_shipped(folder):
            return folder
    return card_store.loose_set(sport)


def _in_library(path: Path) -> Path | None:
    for folder in (*library.set_folders(), library.user_charts()):
        if folder.resolve() == path.resolve().parent:
            if path.name == library.SET_FILE:
                return folder
            if card_store.read_raw(path) and folder / path.name in library.card_files(folder):
                return folder / path.name
    return None
