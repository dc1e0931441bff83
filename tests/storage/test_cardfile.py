import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lacrosse_desktop import sports
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import cardfile, library
from lacrosse_desktop.storage.paths import CHARTS
from tests.sports.lacrosse.games import FIXTURES


def boston():
    return json.loads((FIXTURES / "boston.json").read_text())


def test_every_fault_is_listed_with_its_player_and_column():
    raw = boston()
    raw["shot"] = 97
    raw["players"][0]["sog_pct"] = 163
    raw["players"][2]["sht"] = 20
    raw["players"][4]["name"] = "Poskay, Matt"
    del raw["players"][5]["fo_pct"]
    raw["goalies"][1]["faced"] = 99
    assert sorted(cardfile.check(raw).messages("b.json")) == [
        "b.json: Andrzejewski, DJ: FO% (fo_pct) is missing.",
        "b.json: Bucktooth, Brett: SHT is 20, below the 26 above it.",
        "b.json: Poskay, Matt: Name is used twice; give each player his own id.",
        "b.json: Powell, Mikey: SOG% (sog_pct) must be a whole number from 0 to 100, not 163.",
        "b.json: Shot is above Ground Ball, 96.",
        "b.json: Turner, Kip: FACED ends at 99; the last range must reach 100.",
    ]


@pytest.mark.parametrize(
    ("column", "ratings", "fine"),
    [
        ("sht", {}, False),
        ("fo", {}, False),
        ("two_ptg", {}, False),
        ("two_ptg", {"two_point": 0}, True),
        ("a", {}, True),
        ("p", {}, True),
        ("gb", {}, True),
    ],
)
def test_which_columns_may_be_all_zero(column, ratings, fine):
    raw = boston() | ratings
    for player in raw["players"]:
        player[column] = 0
    assert (not cardfile.check(raw).faults) == fine


def test_ids_tell_namesakes_apart():
    raw = boston()
    raw["players"][0] |= {"name": "Poskay, Matt", "id": 9}
    keys = [person.key for person in cardfile.check(raw).valid("card").roster()]
    assert (keys[0], keys[3], len(keys)) == ("9", "Poskay, Matt", 19)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_card_as_people_save_it(tmp_path, encoding):
    raw = boston() | {"name": "Montréal Élan"}
    text = json.dumps(raw, ensure_ascii=False, indent=1).replace("\n", "\r\n")
    text = text.replace('"sht": 15', '"SHT": "15"').replace('"format"', '"Format"')
    (tmp_path / "card.json").write_bytes(text.encode(encoding))
    assert cardfile.load_team(tmp_path / "card.json")[1] == cardfile.check(raw).value


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "not valid JSON"),
        ('{"format": "lacrosse-team",\n "ver', "line 2"),
        ("[1]", "not a Lacrosse Desktop file"),
        ("{}", "not a team card"),
        ('{"format": "lacrosse-team", "version": 3}', "newer"),
        ('{"name": "A", "sht": 1, "sht": 2}', '"sht" is given twice for A'),
        ('{"a": NaN}', "not a number"),
        ("[" * 40 + "]" * 40, "nested"),
        ("[" * 100_000, "nested"),
        (" " * 2_000_001, "limit of 2 MB"),
    ],
    ids=range(10),
)
def test_a_file_that_is_no_card_says_why(tmp_path, text, why):
    (tmp_path / "card.json").write_text(text)
    with pytest.raises(UserError, match=f"card.json.*{why}"):
        cardfile.load_team(tmp_path / "card.json")


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=4,
)


@pytest.mark.parametrize(
    "path",
    [FIXTURES / "boston.json", FIXTURES / "soccer-team.json", *CHARTS.glob("*.json")],
    ids=lambda path: path.stem,
)
@given(st.data(), ANY_JSON)
def test_any_value_anywhere_gives_faults_and_never_a_crash(path, data, value):
    raw = json.loads(path.read_text())
    block, key = raw, data.draw(st.sampled_from(sorted(set(raw) - {"format", "version"})))
    while isinstance(block[key], dict | list) and block[key] and data.draw(st.integers(0, 3)):
        block = block[key]
        key = data.draw(
            st.sampled_from(sorted(block) if isinstance(block, dict) else range(len(block)))
        )
    block[key] = value
    checked = cardfile.check(raw)
    assert all(message.endswith(".") for message in checked.messages())
    if not checked.faults:
        assert not cardfile.check(cardfile.to_raw(checked.value)).faults


def test_a_card_is_written_one_player_a_line_with_its_unknown_keys():
    raw = boston() | {"coach": {"since": 2001}}
    written = cardfile.dump(cardfile.check(raw).raw)
    assert json.loads(written) == raw
    assert sum(b'"sog_pct"' in line for line in written.splitlines()) == 19


def test_a_broken_card_does_not_stop_the_rest_of_its_set_loading(home):
    folder = home / "cards" / "mine"
    folder.mkdir(parents=True)
    raw = boston()
    raw["players"][2]["sht"] = 20
    (folder / "boston.json").write_text(json.dumps(raw))
    (folder / "chicago.json").write_bytes((FIXTURES / "chicago.json").read_bytes())
    (folder / "set.json").write_text("{")
    card_set = library.find_set("Mine")
    assert [team.name for team in card_set.teams] == ["Chicago"]
    assert len(card_set.problems) == 2
    with pytest.raises(UserError, match=r"boston\.json: Bucktooth, Brett: SHT"):
        card_set.team("Boston")


def test_every_shipped_chart_is_sound():
    for key in sports.KEYS:
        assert cardfile.read_card(CHARTS / f"{key}.json").messages() == []
