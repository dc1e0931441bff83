"""Finding the player whom a name on the command line means."""

from collections.abc import Sequence
from difflib import get_close_matches

from lacrosse_desktop.engine.assembly import Recruit
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.words import listing, plain_words


def matching(name: str, among: Sequence[Recruit]) -> list[int]:
    """The places of all who have this name or id, or failing that, these words in their names."""
    people = list(enumerate(each.person for each in among))
    words = set(plain_words(name)) if not any(map(str.isdigit, name)) else set()
    return (
        [at for at, person in people if name.casefold() == person.name.casefold()]
        or [at for at, person in people if name == person.key]
        or [at for at, person in people if words and words == set(plain_words(person.name))]
        or [at for at, person in people if words and words < set(plain_words(person.name))]
    )


def one_man(name: str, among: Sequence[Recruit], lacking: str) -> list[int]:
    """The places of one player, who may be on several cards. `lacking` is like "Atlas have no"."""
    found = matching(name, among)
    if not found:
        near = get_close_matches(name, [each.person.name for each in among], 1)
        hint = f" Did you mean {near[0]}?" if near else ""
        raise UserError(f"{lacking} player '{name}'.{hint}")
    if len({among[at].person.key for at in found}) > 1:
        choices = [_told_apart(among[at]) for at in found]
        raise UserError(f"'{name}' could be {listing(choices)}. Give a whole name or an id.")
    return found


def _told_apart(recruit: Recruit) -> str:
    person = recruit.person
    its_id = "" if person.key == person.name else f", id {person.key}"
    return f"{person.name} ({recruit.card.name}{its_id})"
