"""The cards that are open, every edit made to them, and keeping those edits safe."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from lacrosse_desktop.cards.faults import Raw
from lacrosse_desktop.cards.model import TeamCard
from lacrosse_desktop.errors import UserError
from lacrosse_desktop.storage import card_store, cardfile, drafts, library, trash

_DRAFT_DELAY_MS = 300


class OpenCard:
    """A team card or charts. An edit replaces `raw`, and never alters it."""

    def __init__(self, path: Path, saved: Raw, edited: Raw | None = None) -> None:
        self.path = path
        self.saved = saved
        self.card = cardfile.check(edited or saved, path)

    @property
    def raw(self) -> Raw:
        return self.card.raw

    @property
    def name(self) -> str:
        return card_store.name_of(self.raw)

    @property
    def is_team(self) -> bool:
        return isinstance(self.card.value, TeamCard)

    @property
    def unsaved(self) -> bool:
        return self.raw != self.saved

    @property
    def draft(self) -> drafts.Draft:
        return drafts.Draft.of(self.path, self.saved, self.raw)


@dataclass
class Step:
    label: str
    undo: Callable[[], object]
    redo: Callable[[], object]
    documents: tuple[OpenCard, ...] = ()


class Workspace(QObject):
    """The open cards, with one history, since a player's move changes two at once."""

    changed = Signal()
    """A card's content, or the history."""
    stored = Signal()
    """The library's files."""
    undone = Signal(object)
    """The Document that an undo or redo changed, which should come into view."""
    warned = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.documents: dict[Path, OpenCard] = {}
        self.past: list[Step] = []
        self.future: list[Step] = []
        self._draft_timer = QTimer(self, singleShot=True, interval=_DRAFT_DELAY_MS)
        self._draft_timer.timeout.connect(self.keep_drafts)

    def open(self, path: Path) -> OpenCard:
        """Opens a card, reading it again if its file has changed and no edit is unsaved."""
        document = self.documents.get(path)
        if document is None or not document.unsaved:
            raw = cardfile.read_card(path).raw
            if document is None or raw != document.saved:
                self.forget(path)
                document = self.documents[path] = OpenCard(path, raw)
        return document

    def recover(self) -> list[OpenCard]:
        """The cards that had unsaved edits when the program last stopped."""
        self._take_up(drafts.recover())
        return self.unsaved()

    def delete(self, place: Path, name: str) -> Callable[[], Path]:
        """Puts a card or set under Deleted as it was saved, with its edits beside it.

        Returns what undoes that, and brings back the history of those edits too.
        """
        if not place.exists():
            self.save(self.unsaved_in(place))
        holder = trash.put(place, name, edits=[each.draft for each in self.unsaved_in(place)])
        past, closed = list(self.past), self.forget(place)
        self.keep_drafts()

        def undo() -> Path:
            restored = self.restore(holder)
            if restored == place:
                self.documents |= {each.path: each for each in closed}
                opened = set(self.documents.values())
                self.past[:] = [step for step in past if opened.issuperset(step.documents)]
            return restored

        return undo

    def restore(self, holder: Path) -> Path:
        return trash.restore(holder, self._take_up)

    def unsaved(self) -> list[OpenCard]:
        return [document for document in self.documents.values() if document.unsaved]

    def edit(self, label: str, change: Callable[..., object], *documents: OpenCard) -> None:
        """Has `change` alter a copy of each card's JSON. If that raises, nothing changes."""
        before = [document.raw for document in documents]
        after = deepcopy(before)
        change(*after)
        if after != before:
            step = Step(
                label,
                lambda: self._become(documents, before),
                lambda: self._become(documents, after),
                documents,
            )
            step.redo()
            self.record(step)

    def replace(self, label: str, document: OpenCard, raw: Raw) -> None:
        def change(old: Raw) -> None:
            old.clear()
            old.update(raw)

        self.edit(label, change, document)

    def record(self, step: Step) -> None:
        self.past.append(step)
        self.future.clear()
        self.changed.emit()

    def undo(self) -> None:
        if self.past:
            self._retrace(self.past[-1].undo, self.past, self.future)

    def redo(self) -> None:
        if self.future:
            self._retrace(self.future[-1].redo, self.future, self.past)

    def save(self, documents: list[OpenCard] | None = None) -> None:
        """Saves cards, by default all. A failure leaves that card and later ones unsaved."""
        waiting = self.unsaved() if documents is None else documents
        self.keep_drafts()
        try:
            # The user's own first, so that a shipped card's copy sees whether its place is free.
            for document in sorted(waiting, key=lambda each: library.is_shipped(each.path)):
                self._save(document)
        finally:
            self.keep_drafts()
            if waiting:
                self.stored.emit()
                self.changed.emit()

    def unsaved_in(self, place: Path) -> list[OpenCard]:
        return [each for each in self.unsaved() if place in (each.path, each.path.parent)]

    def forget(self, place: Path) -> set[OpenCard]:
        """Closes a card, or all of a set's, with their edits and history."""
        gone = {self.documents.pop(p) for p in list(self.documents) if place in (p, p.parent)}
        for steps in (self.past, self.future):
            steps[:] = [step for step in steps if gone.isdisjoint(step.documents)]
        return gone

    def discard_all(self) -> None:
        for document in self.unsaved():
            self.replace("Discard", document, document.saved)
        self.keep_drafts()

    def keep_drafts(self) -> None:
        self._draft_timer.stop()
        try:
            drafts.keep([each.draft for each in self.unsaved()])
        except UserError as error:
            self.warned.emit(f"Your edits are only in memory: {error}")

    def _take_up(self, edits: list[drafts.Draft]) -> None:
        for draft in edits:
            if card_store.read_raw(draft.path) != draft.edited:
                self.documents[draft.path] = OpenCard(draft.path, draft.saved, draft.edited)
        if edits:
            self.keep_drafts()

    def _become(self, documents: tuple[OpenCard, ...], raws: list[Raw]) -> None:
        for document, raw in zip(documents, raws, strict=True):
            document.card = cardfile.check(raw, document.path)
        if not self._draft_timer.isActive():
            self._draft_timer.start()

    def _retrace(self, act: Callable[[], object], source: list[Step], target: list[Step]) -> None:
        step = source.pop()
        try:
            act()
            target.append(step)
            if step.documents:
                self.undone.emit(step.documents[0])
        finally:
            self.changed.emit()

    def _save(self, document: OpenCard) -> None:
        old = document.path
        outside_edit = old.exists() and card_store.read_raw(old) != document.saved
        if outside_edit and not library.is_shipped(old):
            trash.put(old, f"{document.name}, as another program left it", keep=True)
        path = card_store.save_card(old, document.raw, document.saved)
        if path != old:
            self.forget(path)
            self.documents[path] = self.documents.pop(old)
            document.path, document.card = path, cardfile.read_card(path)
        document.saved = document.raw
