"""The player's preferences, and where play was left off."""

from typing import Annotated, Literal

import msgspec

from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage.damage import Damage, decoded
from lacrosse_desktop.storage.files import MEGABYTE, read_bytes, write_safely
from lacrosse_desktop.storage.paths import home


class Settings(msgspec.Struct):
    theme: Literal["system", "light", "dark"] = "system"
    text_size: Annotated[int, msgspec.Meta(ge=80, le=200)] = 100
    """In per cent."""
    reduced_motion: bool = False
    muted: bool = False
    speed: Annotated[int, msgspec.Meta(ge=0, le=6)] = 2
    show_chances: bool = False
    game: str = ""
    """The id of the game on the table."""
    page: str = "home"
    remembered: dict[str, str] = {}
    """Window geometry, splitters, last choices and the like."""

    @classmethod
    def load(cls) -> "Settings":
        """The saved settings, or the defaults if their file cannot be read."""
        try:
            return decoded(read_bytes(home() / "settings.json", MEGABYTE), cls)
        except (UserError, Damage):
            return cls()

    def save(self) -> str:
        """Returns why it failed, if it did. Play can go on, since the next save has it all."""
        try:
            write_safely(home() / "settings.json", msgspec.json.format(msgspec.json.encode(self)))
        except UserError as error:
            return str(error)
        return ""
