"""A side's modifiers, with the team ratings that they leave it."""

from lacrosse_desktop.engine.modifiers import Modifiers
from lacrosse_desktop.sports.lacrosse import events as ev
from lacrosse_desktop.sports.lacrosse.squad import Squad


class ModifiedRatings(Modifiers):
    """Modifiers that keep the most read ratings added up, so that a draw looks nothing up."""

    def __init__(self, card: Squad) -> None:
        super().__init__()
        self._against: dict[int, Modifiers] = {}
        self.control = self.chance = self.loose_ball = card.control
        self.two_point, self.shot, self.ground_ball = card.two_point, card.shot, card.ground_ball

    def put(self, key: str, reason: str, amount: int) -> None:
        before = self.total(key)
        super().put(key, reason, amount)
        moved = self.total(key) - before
        if key == ev.CONTROL:
            self.control += moved
        elif key == ev.CHANCE:
            self.chance += moved
        elif key == ev.LOOSE_BALL:
            self.loose_ball += moved
        elif key == "two_point":
            self.two_point += moved
        elif key == "shot":
            self.shot += moved
        elif key == "ground_ball":
            self.ground_ball += moved
        elif key == ev.SAVE:
            self._against.clear()

    def against(self, finishing: int) -> Modifiers:
        """The modifiers of a save from a shooter with this FIN."""
        found = self._against.get(finishing)
        if found is None:
            found = self._against[finishing] = Modifiers()
            for modifier in self.listed(ev.SAVE):
                found.put(ev.SAVE, modifier.reason, modifier.amount)
            found.put(ev.SAVE, "the shooter's FIN", -finishing)
        return found
