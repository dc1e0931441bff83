"""Articles on screen, to read, select and share."""

from collections.abc import Sequence

from PySide6.QtGui import QContextMenuEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser

from lacrosse_desktop.reports.article import Article
from lacrosse_desktop.reports.grid import one_line
from lacrosse_desktop.ui.kit import theme


class ArticleView(QTextBrowser):
    """Text goes in as it is, so that nothing in a name is taken for markup."""

    def __init__(self, name: str = "The story") -> None:
        super().__init__()
        self.articles: list[Article] = []
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(12)

    def show_articles(self, articles: Sequence[Article]) -> None:
        if list(articles) == self.articles:
            return
        self.articles = list(articles)
        self.clear()
        cursor = QTextCursor(self.document())
        for article in articles:
            _add(cursor, one_line(article.title), 18, True, 8)
            for lines in article.lines():
                for number, line in enumerate(lines, 1):
                    _add(cursor, line, 14, False, 9 if number == len(lines) else 1)
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        from lacrosse_desktop.ui.kit.share import share_menu

        menu = share_menu(self, lambda: self.articles)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(event.globalPos())


def _add(cursor: QTextCursor, text: str, size: int, bold: bool, below: int) -> None:
    block, letters = QTextBlockFormat(), QTextCharFormat()
    block.setBottomMargin(below)
    letters.setFont(theme.font(size, bold=bold))
    if cursor.atStart():
        cursor.setBlockFormat(block)
    else:
        cursor.insertBlock(block)
    cursor.insertText(text, letters)
