"""The failures that a player is told about, and the way long work reports and is stopped."""

from collections.abc import Callable


class UserError(Exception):
    """A fault whose message is fit to show as it stands."""


class Cancelled(Exception):
    """Raised out of a Progress callback to stop the work that called it."""


Progress = Callable[[float, str], None]
"""Takes the share done (0 to 1) and what is being done. May raise Cancelled."""


def no_progress(done: float, doing: str) -> None:
    """The Progress of work that nobody watches."""
