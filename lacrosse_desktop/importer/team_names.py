"""Telling which team another table means, however it spells the name."""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches

from lacrosse_desktop.importer.choices import Unclear
from lacrosse_desktop.words import fold, listing

_FILLER = {"fc", "afc", "cf", "sc", "lc", "the", "and"}
_SHORT_FOR = {"utd": "united"}
_MOST_GUESSES = 500
_STEM = 3
_A_SLIP = 0.9
"""Names this much alike are more likely a typing slip than two teams."""


def same_name(name: str) -> str:
    """A key shared by spellings that differ only in case, accents, spaces or punctuation."""
    return re.sub(r"[\W_]", "", fold(name)) or name


def match_teams(
    names: Iterable[str],
    teams: Sequence[str],
    answers: Mapping[str, str],
    source: str,
    notes: list[str],
) -> dict[str, str]:
    """Each name's team. Outsiders are left out, once every team is accounted for."""
    known = {same_name(team): team for team in teams}
    told = {same_name(name): answer for name, answer in answers.items()}
    matched, strangers = {}, []
    for name in dict.fromkeys(filter(None, names)):
        answer = told.get(same_name(name), name)
        if same_name(answer) in known:
            matched[name] = known[same_name(answer)]
        elif answer:
            strangers.append(name)
    guesses = _guess(strangers, sorted(set(teams) - set(matched.values())))
    left = [name for name in strangers if name not in guesses]
    unnamed = sorted(set(teams) - {*matched.values(), *guesses.values()})
    if len(left) == len(unnamed):  # no outsiders, so "Wolves" can only be Wolverhampton
        guesses |= _guess(left, unnamed, _STEM)
    if guesses:
        pairs = [f"{name} for {team}" for name, team in guesses.items()]
        notes.append(f"Took {listing(pairs, 30)}.")
    matched |= guesses
    strangers = [name for name in strangers if name not in matched]
    missing = sorted(set(teams) - set(matched.values()))
    for name in strangers[:_MOST_GUESSES]:
        if missing:
            options = get_close_matches(name, missing, len(missing), 0)
            raise _which(source, name, f"while it never names {listing(options)}", options)
        if options := get_close_matches(name, teams, cutoff=_A_SLIP):
            raise _which(source, name, f"though it is much like {options[0]}", options)
    return matched


def _which(source: str, name: str, clue: str, options: list[str]) -> Unclear:
    cause = f"{source}: names '{name}', which is none of the players' teams, {clue}."
    fix = f'Say which it is, as in --alias "{name}={options[0]}", or use --alias "{name}=".'
    return Unclear(cause, fix, name, options)


def _guess(names: list[str], teams: list[str], letters: int | None = None) -> dict[str, str]:
    """The team for each name that fits only one, where that team fits no other name."""
    spelt = [(team, _words(team, letters)) for team in teams]
    fits = {}
    for name in names[:_MOST_GUESSES]:
        words = _words(name, letters)
        fits[name] = [team for team, its in spelt if _within(words, its) or _within(its, words)]
    return {
        name: found[0]
        for name, found in fits.items()
        if len(found) == 1
        and all(found[0] not in fits[n] for n in fits if same_name(n) != same_name(name))
    }


def _words(name: str, letters: int | None) -> list[str]:
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", fold(name)))
    return [_SHORT_FOR.get(word, word)[:letters] for word in words if word not in _FILLER] or [name]


def _within(short: list[str], long: list[str]) -> bool:
    """Whether each short word begins a long one, in order: "Man City" in "Manchester City"."""
    rest = iter(long)
    return all(any(other.startswith(word) for other in rest) for word in short)
