"""The manifest of lacrosse's parts."""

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


class LacrosseManifest(Manifest):
    def sport(self) -> AnySport:
        from lacrosse_desktop.sports.lacrosse.sport import LACROSSE

        return LACROSSE

    def league(self) -> League:
        from lacrosse_desktop.sports.lacrosse.league import LacrosseLeague

        return LacrosseLeague()

    def vocabulary(self) -> Vocabulary:
        from lacrosse_desktop.sports.lacrosse.statistics import LacrosseVocabulary

        return LacrosseVocabulary()

    def rater(self) -> Rater[Any, Any]:
        from lacrosse_desktop.sports.lacrosse.rating import LacrosseRater

        return LacrosseRater()

    def assembler(self) -> Assembler[Any]:
        from lacrosse_desktop.sports.lacrosse.assembly import LacrosseAssembler

        return LacrosseAssembler()

    def judge(self) -> Judge[Any]:
        from lacrosse_desktop.sports.lacrosse.judging import LacrosseJudge

        return LacrosseJudge()

    def eras(self) -> Eras[Any]:
        from lacrosse_desktop.sports.lacrosse.eras import LacrosseEras

        return LacrosseEras()
