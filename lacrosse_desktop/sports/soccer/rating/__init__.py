"""Fits soccer cards to real figures, with a model of what the rules produce on average."""

from lacrosse_desktop.sports.soccer.rating.rater import SoccerRater

PART = SoccerRater()
