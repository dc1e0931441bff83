"""The options that a game is played by: house rules, and numbers such as a quarter's length."""

from collections.abc import Mapping
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import fields, replace

from lacrosse_desktop.errors import UserError

RuleChanges = Mapping[str, bool | int]
"""Some options by name, as a file, a form or a command line gives them."""


class Option(Struct, frozen=True):
    """The annotation on a field of `Rules`: how a form shows it, and its limits."""

    label: str
    help: str
    least: int = 0
    most: int = 1
    part_of: str = ""
    """The option without which this one does nothing."""


class Rules(Struct, frozen=True):
    """The base of a sport's options. Each field is `Annotated[bool or int, Option(...)]`."""

    def changed(self, *changes: RuleChanges) -> Self:
        """A copy changed by each mapping in turn. Names that are not options are passed over."""
        asked = {key: value for change in changes for key, value in change.items()}
        values: dict[str, Any] = {}
        for key, option in options_of(type(self)).items():
            value = asked.get(key, getattr(self, key))
            if not (isinstance(value, int) and option.least <= value <= option.most):
                raise UserError(f"{option.label} must be from {option.least} to {option.most}.")
            values[key] = type(getattr(self, key))(value)
        return replace(self, **values)


def options_of(rules: type[Rules]) -> dict[str, Option]:
    return {field.name: field.type.__metadata__[0] for field in fields(rules)}
