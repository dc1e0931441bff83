"""The parts that every sport supplies. Those that draw are in ui/manifests and printing/sports."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lacrosse_desktop.cards.figures import Rater
    from lacrosse_desktop.cards.vocabulary import Vocabulary
    from lacrosse_desktop.engine.assembly import Assembler
    from lacrosse_desktop.engine.eras import Eras
    from lacrosse_desktop.engine.judging import Judge
    from lacrosse_desktop.engine.league import League
    from lacrosse_desktop.engine.sport import AnySport


class Manifest(ABC):
    """A sport's parts, each imported on first use so that start-up needs no NumPy."""

    @abstractmethod
    def sport(self) -> AnySport: ...

    @abstractmethod
    def league(self) -> League: ...

    @abstractmethod
    def vocabulary(self) -> Vocabulary: ...

    @abstractmethod
    def rater(self) -> Rater[Any, Any]: ...

    @abstractmethod
    def assembler(self) -> Assembler[Any]: ...

    @abstractmethod
    def judge(self) -> Judge[Any]: ...

    @abstractmethod
    def eras(self) -> Eras[Any]: ...
