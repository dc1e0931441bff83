"""The manifest of soccer's parts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from lacrosse_desktop.sports.manifest import Manifest

if TYPE_CHECKING:
    from lacrosse_desktop.cards.figures import Rater
    from lacrosse_desktop.cards.vocabulary import Vocabulary
    from lacrosse_desktop.engine.assembly import Assembler
    from lacrosse_desktop.engine.eras import Eras
    from lacrosse_desktop.engine.judging import Judge
    from lacrosse_desktop.engine.league import League
    from lacrosse_desktop.engine.sport import AnySport


class SoccerManifest(Manifest):
    def sport(self) -> AnySport:
        from lacrosse_desktop.sports.soccer.sport import SOCCER

        return SOCCER

    def league(self) -> League:
        from lacrosse_desktop.sports.soccer.league import SoccerLeague

        return SoccerLeague()

    def vocabulary(self) -> Vocabulary:
        from lacrosse_desktop.sports.soccer.statistics import SoccerVocabulary

        return SoccerVocabulary()

    def rater(self) -> Rater[Any, Any]:
        from lacrosse_desktop.sports.soccer.rating.rater import SoccerRater

        return SoccerRater()

    def assembler(self) -> Assembler[Any]:
        from lacrosse_desktop.sports.soccer.assembly import SoccerAssembler

        return SoccerAssembler()

    def judge(self) -> Judge[Any]:
        from lacrosse_desktop.sports.soccer.judging import SoccerJudge

        return SoccerJudge()

    def eras(self) -> Eras[Any]:
        from lacrosse_desktop.sports.soccer.eras import SoccerEras

        return SoccerEras()
