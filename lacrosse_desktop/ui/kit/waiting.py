"""The notice over a page while its answer is being worked out."""

from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from lacrosse_desktop.ui.kit import dialogs
from lacrosse_desktop.ui.kit.tasks import TaskRunner
from lacrosse_desktop.ui.kit.widgets import button, column, label


class WaitNotice(QFrame):
    """Shown in the middle of a page from when a task turns out slow until it ends."""

    def __init__(self, page: QWidget, runner: TaskRunner, words: str, cancel: bool) -> None:
        super().__init__()
        bar = QProgressBar(maximum=0)
        bar.setAccessibleName(words)
        self.setProperty("role", "panel")
        self.setLayout(parts := column(label(words, "heading"), bar, margin=16))
        if cancel:
            parts.addWidget(button("Cancel", runner.cancel))
        page = page if page.isVisible() else page.window()
        self.setParent(page)
        self.adjustSize()
        self.move(page.rect().center() - self.rect().center())
        runner.ended.connect(self.hide)
        runner.ended.connect(self.deleteLater)
        self.show()


def prompt_runner(page: QWidget, words: str, cancel: bool = False) -> TaskRunner:
    """A runner for `start_promptly`, which says so on the page if it is slow or fails."""
    runner = TaskRunner(page)
    runner.slow.connect(lambda: WaitNotice(page, runner, words, cancel))
    runner.failed.connect(lambda message: dialogs.tell(page, message))
    return runner
