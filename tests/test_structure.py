import ast
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import lacrosse_desktop
from lacrosse_desktop import sports


@pytest.fixture(scope="module")
def modules():
    """Each module's syntax tree, by its dotted name."""
    package = Path(lacrosse_desktop.__file__).parent
    trees = {}
    for file in package.rglob("*.py"):
        name = ".".join(file.relative_to(package.parent).with_suffix("").parts)
        trees[name.removesuffix(".__init__")] = ast.parse(file.read_bytes())
    return trees


def test_no_module_imports_itself_by_way_of_others(modules):
    """Covers what import-linter does not: the manifests, and a package with its own modules."""
    imports = defaultdict(set)
    for name, tree in modules.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom) and node.module in modules:
                named = (f"{node.module}.{alias.name}" for alias in node.names)
                imports[name].update(each if each in modules else node.module for each in named)
    assert "lacrosse_desktop.ui.soccer.table" in imports["lacrosse_desktop.ui.manifests"]
    TopologicalSorter(imports).prepare()  # raises CycleError, which lists the ring


def test_only_the_sports_parallel_files_share_a_public_class_name(modules):
    places = defaultdict(set)
    for name, tree in modules.items():
        place = ".".join("SPORT" if part in sports.KEYS else part for part in name.split("."))
        for node in tree.body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                places[node.name].add(place)
    assert places["Team"] == {"lacrosse_desktop.sports.SPORT.cards"}
    assert {name: found for name, found in places.items() if len(found) > 1} == {}
