import pytest

from lacrosse_desktop.simulation import luck
from lacrosse_desktop.ui.kit import dialogs


@pytest.fixture(autouse=True)
def answers(monkeypatch):
    """Put in the answers to the questions to come. `answers.asked` has the questions."""

    class Answers(list):
        asked = []

    def ask(parent, question, *offered):
        given.asked.append(question)
        if given and given[0] in (None, *offered):
            return given.pop(0)
        unexpected.append(question)
        return offered[0]

    given, unexpected = Answers(), []
    monkeypatch.setattr(dialogs, "ask", ask)
    yield given
    assert not given and not unexpected


@pytest.fixture(autouse=True)
def few_replays(monkeypatch):
    monkeypatch.setattr(luck, "_GAMES_TO_PLAY", 0)
