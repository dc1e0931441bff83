from lacrosse_desktop.sports.lacrosse.rating.totals import known_figures


def test_second_assists_are_not_aimed_at():
    assert known_figures({"goals": 100, "assists": 160}, 10)["assists"] == 9
    assert known_figures({"goals": 100, "assists": 60}, 10)["assists"] == 6
