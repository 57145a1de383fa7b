"""Shows one Markdown page of the manual. Qt reads Markdown, but gives headings no anchors and pictures no limit."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QDesktopServices,
    QImage,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser

from tmclean_gui.ui.translation import tr

_ROOM_BESIDE_PICTURES = 60
_MARKUP = re.compile(r"\]\([^)]*\)|[\[*`\\]")


def page_text(path: Path) -> str:
    """Near enough to what the page shows to tell whether a search should open it."""
    return " ".join(_MARKUP.sub("", path.read_text(encoding="utf-8")).split())


def anchor_of(heading: str) -> str:
    """As on GitHub, where the same pages are read."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


class ManualPage(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.path = Path()
        """Of the page. While `sourceChanged` is being sent, `source()` is still the one before."""
        self.setAccessibleName(tr("Page"))
        self.setTextInteractionFlags(self.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard)
        self.anchorClicked.connect(self._follow)
        self.sourceChanged.connect(self._finish_page)

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return super().loadResource(kind, name)
        # Qt's own shrinking drops pixels, which makes the text of a screenshot unreadable.
        picture, scale = QImage.fromData(super().loadResource(kind, name)), self.devicePixelRatio()
        if not picture.isNull():
            width = min(picture.width(), self.viewport().width() - _ROOM_BESIDE_PICTURES)
            picture = picture.scaledToWidth(round(width * scale), Qt.TransformationMode.SmoothTransformation)
            picture.setDevicePixelRatio(scale)
        return picture

    def _follow(self, link: QUrl) -> None:
        target = self.source().resolved(link)
        if not target.isLocalFile():
            QDesktopServices.openUrl(target)
        elif target.path().endswith(".md") and Path(target.toLocalFile()).is_file():
            self.setSource(target)

    def _finish_page(self, source: QUrl) -> None:
        self.path, document = Path(source.toLocalFile()), self.document()
        # A link within the page does not load it again.
        if document.begin().userState() < 0:
            whole = QTextCursor(document)
            whole.beginEditBlock()
            document.setDocumentMargin(18)
            for block in _blocks(document):
                _restyle(block)
            for table in document.rootFrame().childFrames():
                if isinstance(table, QTextTable):
                    self._rule(table)
            whole.endEditBlock()
            document.begin().setUserState(1)
            if source.hasFragment():
                self.scrollToAnchor(source.fragment())

    def _rule(self, table: QTextTable) -> None:
        look = table.format()
        look.setBorderCollapse(False)
        look.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
        look.setBorder(0.5)
        look.setCellSpacing(0)
        look.setBorderBrush(self.palette().mid())
        look.setCellPadding(5)
        look.setTopMargin(6)
        look.setBottomMargin(10)
        table.setFormat(look)


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def _restyle(block: QTextBlock) -> None:
    cursor, look = QTextCursor(block), block.blockFormat()
    runs: list[Any] = block.textFormats()  # Some releases of PySide do not declare their fields.
    for run in runs:
        change = QTextCharFormat()
        if look.headingLevel():
            change.setAnchor(True)
            change.setAnchorNames([anchor_of(block.text())])
        elif run.format.isImageFormat():
            change.setProperty(QTextFormat.Property.ImageMaxWidth, QTextLength(QTextLength.Type.PercentageLength, 100))
        else:
            continue
        cursor.setPosition(block.position() + run.start)
        cursor.setPosition(block.position() + run.start + run.length, QTextCursor.MoveMode.KeepAnchor)
        cursor.mergeCharFormat(change)
    if look.headingLevel():
        look.setTopMargin(16)
        look.setBottomMargin(6)
        cursor.setBlockFormat(look)
    elif look.nonBreakableLines():
        look.setNonBreakableLines(False)
        look.setLeftMargin(18)
        cursor.setBlockFormat(look)
