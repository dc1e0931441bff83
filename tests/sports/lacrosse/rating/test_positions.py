import pytest

from lacrosse_desktop.cards.figures import PlayerFigures
from lacrosse_desktop.sports.lacrosse.rating.positions import position_of


@pytest.mark.parametrize(
    ("spelled", "stats", "position"),
    [
        ("ATT", {}, "A"),
        ("Attackman", {}, "A"),
        ("m/a", {}, "M"),
        ("Defensive Midfield", {}, "SSDM"),
        ("Defense", {}, "D"),
        ("Long-stick middie", {}, "LSM"),
        ("F/O", {}, "FO"),
        ("FOGO", {}, "FO"),
        ("GK", {}, "G"),
        ("", {"saves": 3}, "G"),
        ("D", {"saves": 90, "goals_against": 80}, "G"),
        ("D", {"saves": 1, "goals_against": 1}, "D"),
        ("Jr", {"games": 10, "faceoffs": 200}, "FO"),
        ("", {"games": 10, "goals": 25, "assists": 10}, "A"),
        ("", {"games": 10, "goals": 6}, "M"),
        ("", {"games": 10, "goals": 0}, "D"),
    ],
)
def test_positions(spelled, stats, position):
    assert position_of(PlayerFigures(name="X", position=spelled, stats=stats)) == position
