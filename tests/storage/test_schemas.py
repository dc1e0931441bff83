import json
from functools import partial

from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from lacrosse_desktop import sports
from lacrosse_desktop.storage import cardfile, library, schemas
from lacrosse_desktop.storage.paths import CHARTS, DOCS


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def errors(raw):
    published = {path.name: read(path) for path in schemas.FOLDER.iterdir()}
    registry = Registry().with_resources(
        (n, Resource.from_contents(s)) for n, s in published.items()
    )
    validator = Draft202012Validator(published[f"{raw['format']}.schema.json"], registry=registry)
    return [error.json_path for error in validator.iter_errors(raw)]


def test_the_published_schemas_are_current():
    """Put this right with `python -m lacrosse_desktop.storage.schemas`."""

    def in_order(node):  # which differs between versions of msgspec
        return node | {"anyOf": sorted(node["anyOf"], key=str)} if "anyOf" in node else node

    load = partial(json.loads, object_hook=in_order)
    made = {name: load(data) for name, data in schemas.schemas().items()}
    assert {path.name: load(path.read_bytes()) for path in schemas.FOLDER.iterdir()} == made
    for schema in made.values():
        Draft202012Validator.check_schema(schema)


def test_shipped_files_fit_their_schemas():
    # The validator is slow, and a league's cards are all of one shape, as are a set's games.
    latest = {folder.name.split("-2")[0]: folder for folder in sorted(library.SHIPPED.glob("*-2*"))}
    paths = [CHARTS / f"{key}.json" for key in sports.KEYS]
    for folder in latest.values():
        paths += [folder / library.SET_FILE, library.card_files(folder)[0]]
    for raw in map(read, paths):
        assert errors(raw | ({"games": raw["games"][-12:]} if "games" in raw else {})) == []


def test_schemas_allow_unknown_keys_and_find_faults(fixtures):
    card = read(fixtures / "boston.json") | {"mascot": "bull"}
    card["players"][2]["sog_pct"] = 101
    assert errors(card) == ["$.players[2].sog_pct"]
    export = read(fixtures / "formats" / "card-set-export-1.json")
    assert errors(export) == []
    assert errors(export | {"teams": [card]}) == ["$.teams[0]"]


def test_the_manuals_example_is_a_playable_card():
    text = (DOCS / "files.md").read_text(encoding="utf-8")
    raw = json.loads(text.partition("```json")[2].partition("```")[0])
    assert (errors(raw), cardfile.check(raw).faults) == ([], [])
