"""The preview and recap of a game by itself. A season adds what it knows to both."""

from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.engine.game import Record
from lacrosse_desktop.engine.league import League
from lacrosse_desktop.engine.reporter import Mention, Recap
from lacrosse_desktop.engine.sport import AnySetup
from lacrosse_desktop.reports.article import Article
from lacrosse_desktop.reports.phrasing import joined, sentences, so_many


def recap_of(league: League, record: Record) -> Recap:
    """Of a finished game."""
    narrator, log = record.sport.narrator(record.setup, record.seed), record.log
    told = narrator.goals(log), narrator.incidents(log)
    return league.reporter(record.box_score(), record.seed, record.stakes, *told).recap()


def preview_of(setup: AnySetup) -> Article:
    """Of a game outside a season, from the real seasons on its cards."""
    paragraphs = []
    for card, absent in zip(setup.teams, setup.conditions.absent, strict=True):
        out = [whole_name(person.name) for person in card.roster() if person.key in absent]
        without = f"They are without {joined(out)}." if out else ""
        paragraphs.append(sentences(real_season(card, absent), without))
    home, away = (card.name for card in setup.teams)
    return Article(f"Preview: {home} v {away}", [meeting(setup), *filter(None, paragraphs)])


def meeting(setup: AnySetup) -> str:
    home, away = (card.name for card in setup.teams)
    if setup.conditions.neutral:
        return f"{home} meet {away} on neutral ground."
    return f"{home} are at home to {away}."


def real_season(card: TeamCard, absent: list[str]) -> str:
    """A team's real record and its top scorer, as far as its card has them."""
    real = {key: round(count) for key, count in card.real.items() if key not in card.estimated}
    record = ""
    if real.get("games") and "wins" in real:
        record = f"In real life {card.name} won {real['wins']} of {real['games']} games."
    fit = [person for person in card.roster() if person.key not in absent]
    best = max(fit, key=lambda person: person.real.get("goals", 0), default=None)
    if not best or not (goals := round(best.real.get("goals", 0))):
        return record
    name, scored = whole_name(best.name), so_many(goals, "goal")
    return sentences(
        record, f"The one to watch for {card.name} is {name}, who really scored {scored}."
    )


def whole_name(name: str) -> str:
    return Mention(name, "").whole
