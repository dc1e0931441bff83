"""The printed cards of an average outfield player and keeper, as JSON with no names."""

from lacrosse_desktop.cards.faults import Raw

_REFEREE = ["INJ 1-4 /", "GK", "", "Y/R", "", "", "", "Y/R", "", "PK", ""]
_KEEPER_REFEREE = ["INJ 1-4 /", "", "", "Y/R", "", "", "", "", "", "", ""]
AVERAGE_OUTFIELD: Raw = {
    **{"clock": [3, 3], "possession": [11, 9], "cp": 6, "shot_rating": 10, "assist_rating": 10},
    **{"h_ref": _REFEREE, "a_ref": _REFEREE},
    "defense": [
        *("CLEARED", "BLK + REB", "MISSED", "BLOCKED", "SHOOTER", "GK"),
        *("SHOOTER", "BLOCKED", "MISSED", "SHOOTER", "BLOCKED"),
    ],
    "offense": [
        *("HWK", "SAVED + REB", "GOAL", "SAVED", "MISSED", "MISSED"),
        *("NEAR MISS", "BAD MISS", "GOAL", "SAVED", "HWK + REB"),
    ],
    "shot_type": [
        *("DFK", "FK ***", "CRN ***", "CROSS", "PASS ***", "PASS ***"),
        *("***", "PASS", "", "CROSS", "FK"),
    ],
}
AVERAGE_KEEPER: Raw = {
    **{"assist_rating": 0, "h_ref": _KEEPER_REFEREE, "a_ref": _KEEPER_REFEREE},
    "goalkeeping": [
        *("POOR GK GOAL", "FANTASTIC SAVE", "SAVE + REBOUND", "GOAL", "SAVE", "SAVE"),
        *("SAVE", "GOAL", "SAVE", "SAVE", "X 1-6 / SAVE"),
    ],
}
