"""The manual, shown from the same pages as docs/."""

import re
from itertools import product

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QDesktopServices,
    QImage,
    QTextBlockFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QDialog, QListWidget, QTextBrowser, QWidget

from lacrosse_desktop.storage.paths import DOCS
from lacrosse_desktop.ui.kit import dialogs, theme
from lacrosse_desktop.ui.kit.widgets import row

_WIDEST_PICTURE = 660


def anchor_of(heading: str) -> str:
    """A heading as a link names it after the #."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


class HelpWindow(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Lacrosse Desktop Manual")
        self.resize(QSize(980, 640).boundedTo(dialogs.room_on_screen(self)))
        contents = (DOCS / "README.md").read_text(encoding="utf-8")
        links = re.findall(r"\[([^\]]+)\]\(([\w-]+)\.md\)", contents)
        self._topics = [topic for _, topic in links]
        self.topics = QListWidget()
        self.topics.addItems([title for title, _ in links])
        self.topics.setAccessibleName("Topics")
        self.topics.setFixedWidth(200)
        self.topics.setSpacing(3)
        self.topics.currentRowChanged.connect(self._show)
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName("The page")
        self.text.setSearchPaths([str(DOCS)])
        self.text.setFont(theme.font(14))
        self.text.document().setDocumentMargin(22)
        self.text.anchorClicked.connect(self._follow)
        self.setLayout(row(self.topics, self.text, margin=10))

    def show_topic(self, topic: str) -> None:
        self.topics.setCurrentRow(self._topics.index(topic))
        self.show()
        self.raise_()

    def _follow(self, link: QUrl) -> None:
        topic = link.path().removesuffix(".md") or self._topics[self.topics.currentRow()]
        if link.scheme() in ("http", "https"):
            QDesktopServices.openUrl(link)
        elif topic in self._topics:
            self.show_topic(topic)
            self.text.scrollToAnchor(link.fragment())

    def _show(self, place: int) -> None:
        self.text.setMarkdown((DOCS / f"{self._topics[place]}.md").read_text(encoding="utf-8"))
        cursor = QTextCursor(self.text.document())
        cursor.beginEditBlock()
        while True:
            _set_block(cursor, self.devicePixelRatioF())
            if not cursor.movePosition(QTextCursor.MoveOperation.NextBlock):
                break
        for frame in self.text.document().rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _set_table(frame)
        cursor.endEditBlock()


def _set_table(table: QTextTable) -> None:
    style = table.format()
    style.setBorder(0)
    style.setCellPadding(4)
    style.setTopMargin(8)
    style.setBottomMargin(12)
    table.setFormat(style)
    for line, place in product(range(table.rows()), range(table.columns())):
        cell = table.cellAt(line, place)
        ruled = cell.format().toTableCellFormat()
        ruled.setBottomBorder(1)
        ruled.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
        ruled.setBottomBorderBrush(QColor(theme.current().line))
        cell.setFormat(ruled)


def _picture(name: str, density: float) -> QImage:
    """Shrunk smoothly here, since the page would drop pixels and make its text unreadable."""
    whole = QImage(str(DOCS / name))
    width = round(min(whole.width(), _WIDEST_PICTURE) * density)
    shrunk = whole.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
    shrunk.setDevicePixelRatio(density)
    return shrunk


def _set_block(cursor: QTextCursor, density: float) -> None:
    """Spaces and names headings, wraps code and scales pictures, which Qt's Markdown does not."""
    style: QTextBlockFormat = cursor.blockFormat()
    style.setNonBreakableLines(False)
    if style.headingLevel() > 1:
        style.setTopMargin(20)
    elif not style.headingLevel() and not cursor.currentTable() and not cursor.currentList():
        style.setBottomMargin(0 if style.hasProperty(QTextFormat.Property.BlockCodeLanguage) else 8)
    cursor.setBlockFormat(style)
    first = QTextCursor(cursor)
    first.movePosition(QTextCursor.MoveOperation.NextCharacter, QTextCursor.MoveMode.KeepAnchor)
    if style.headingLevel():
        named = first.charFormat()
        named.setAnchor(True)
        named.setAnchorNames([anchor_of(cursor.block().text())])
        first.setCharFormat(named)
    if cursor.block().text().startswith("\ufffc"):
        name = first.charFormat().toImageFormat().name()
        cursor.document().addResource(
            QTextDocument.ResourceType.ImageResource, QUrl(name), _picture(name, density)
        )
        style.setTopMargin(10)
        cursor.setBlockFormat(style)
