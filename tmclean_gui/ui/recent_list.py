"""The recent files on the start page."""

from functools import partial

from PySide6.QtCore import QModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from tmclean_gui.ui import plain
from tmclean_gui.ui.colours import tone
from tmclean_gui.ui.commands import attempt
from tmclean_gui.ui.icons import icon, icon_size
from tmclean_gui.ui.recent import RecentFiles, folder_of, name_of
from tmclean_gui.ui.table_model import Index
from tmclean_gui.ui.translation import tr, trn

_MARGIN = 8


class RecentList(QListWidget):
    def __init__(self, recent: RecentFiles) -> None:
        super().__init__()
        self.recent = recent
        self.setAccessibleName(tr("Recent files"))
        self.setItemDelegate(_Painter(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        # Queued, since opening refills the list that is being clicked.
        self.clicked.connect(self._open, Qt.ConnectionType.QueuedConnection)
        recent.changed.connect(self._fill)
        self._fill()

    def remark_on(self, row: int) -> str:
        opened = self.recent.entries[row]
        count = len(self.recent.missing.intersection(opened))
        if count == len(opened):
            return tr("Not found")
        return trn("{n:,} not found", "{n:,} not found", count).format(n=count) if count else ""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.currentRow() >= 0 and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open(self.currentIndex())
        elif self.currentRow() >= 0 and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.recent.remove(self.recent.entries[self.currentRow()])
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if (row := self.indexAt(event.pos()).row()) >= 0:
            menu, opened = QMenu(self), self.recent.entries[row]
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.addAction(tr("&Remove from the list")).triggered.connect(lambda: self.recent.remove(opened))
            menu.addAction(self.recent.clear)
            menu.popup(event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.count():
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().placeholderText().color())
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect(), flags, tr("The files that you open will be listed here."))

    def _open(self, index: QModelIndex) -> None:
        if self.isVisible() and 0 <= index.row() < self.count():
            attempt(self.window(), partial(self.recent.open, self.recent.entries[index.row()]))

    def _fill(self) -> None:
        current = max(0, self.currentRow()) if self.isVisible() else 0
        self.clear()
        for row, opened in enumerate(self.recent.entries):
            item = QListWidgetItem(name_of(opened), self)
            item.setToolTip(plain.tooltip("\n".join(map(str, opened))))
            spoken = ", ".join(filter(None, [item.text(), folder_of(opened), self.remark_on(row)]))
            item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
        self.setCurrentRow(min(current, self.count() - 1))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if self.count() else Qt.FocusPolicy.NoFocus)


class _Painter(QStyledItemDelegate):
    def __init__(self, view: RecentList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 2 * self._view.fontMetrics().height() + 2 * _MARGIN - 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, line, side = self._view, option.fontMetrics.height(), icon_size().width()
        opened, remark = view.recent.entries[index.row()], view.remark_on(index.row())
        view.style().drawPrimitive(QStyle.PrimitiveElement.PE_PanelItemViewItem, option, painter, view)
        box = option.rect.adjusted(_MARGIN, _MARGIN - 1, -_MARGIN, -_MARGIN)
        sign = icon("review", "amber") if remark else icon("files" if len(opened) > 1 else "file", "grey")
        sign.paint(painter, QRect(box.left(), box.top(), side, box.height()))
        first = QRect(box.left() + side + _MARGIN, box.top(), box.width() - side - _MARGIN, line)
        painter.save()
        painter.setPen(tone("amber").ink)
        painter.drawText(first, Qt.AlignmentFlag.AlignRight, remark)
        bold = QFont(option.font)
        bold.setBold(True)
        beside_remark = first.adjusted(0, 0, -option.fontMetrics.horizontalAdvance(remark) - _MARGIN, 0)
        for text, place, font, ink in (
            (name_of(opened), beside_remark, bold, option.palette.text()),
            (folder_of(opened), first.translated(0, line), option.font, option.palette.placeholderText()),
        ):
            painter.setFont(font)
            painter.setPen(ink.color())
            shown = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideMiddle, place.width())
            painter.drawText(place, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, shown)
        painter.restore()
