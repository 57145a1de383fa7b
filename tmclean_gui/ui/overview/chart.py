"""A bar chart of problems. It is a list, so that keys, scrolling and screen readers work as in any other."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
)

from tmclean_gui.ui import plain
from tmclean_gui.ui.colours import ON_FILL, fill_of
from tmclean_gui.ui.icons import icon, sign_of
from tmclean_gui.ui.search.conditions import verdict_names
from tmclean_gui.ui.table_model import Index
from tmclean_gui.ui.translation import tr
from tmclean_gui.workspace.search.breakdown import Bar
from tmclean_gui.workspace.search.filters import PROBLEMS

_LABEL, _BAR, _PROBLEMS, _SHARE = range(4)
_SHARE_OF_WIDTH_FOR_LABELS, _FEWEST_LINES, _WIDEST_LABELS = 0.36, 6, 13


class Chart(QTreeWidget):
    chosen = Signal(int)
    """The place of a bar."""

    def __init__(self, subject: str, unnamed: str = "") -> None:
        """`unnamed` labels the bar of the pairs that have no value."""
        super().__init__()
        self.bars: Sequence[Bar] = []
        self.lengths: Sequence[float] = []
        """From 0 to 1."""
        self.when_empty, self._unnamed = "", unnamed
        self.setAccessibleName(subject)
        self.setHeaderLabels(["", "", tr("Problems"), tr("Share")])
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(_FEWEST_LINES * self.fontMetrics().height())
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setItemDelegateForColumn(_BAR, _BarPainter(self))
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        header = self.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(_LABEL, QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(_BAR, QHeaderView.ResizeMode.Stretch)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.clicked.connect(lambda index: self.chosen.emit(index.row()))

    def show_bars(self, bars: Sequence[Bar], by_share: bool, when_empty: str) -> None:
        values = [bar.problems / bar.pairs if by_share else bar.problems for bar in bars]
        longest = max(values, default=0) or 1
        self.lengths, self.when_empty = [value / longest for value in values], when_empty
        if bars != self.bars:
            row, scrolled = self.currentIndex().row(), self.verticalScrollBar().value()
            is_first, self.bars = not self.bars, bars
            self.clear()
            self.addTopLevelItems([self._item(bar) for bar in bars])
            if item := self.topLevelItem(row):
                self.setCurrentItem(item)
            self.verticalScrollBar().setValue(scrolled)
            if is_first and (odd := [at for at, bar in enumerate(bars) if bar.stands_out]):
                self.scrollTo(self.model().index(odd[0], _LABEL))
        self.setHeaderHidden(not bars)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if bars else Qt.FocusPolicy.NoFocus)
        self.viewport().update()

    def restyle(self) -> None:
        """The bars are made anew when they are next shown."""
        self.bars = []
        self.clear()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.currentIndex().row()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and row >= 0:
            self.chosen.emit(row)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = round(event.size().width() * _SHARE_OF_WIDTH_FOR_LABELS)
        self.setColumnWidth(_LABEL, min(width, _WIDEST_LABELS * self.fontMetrics().height()))
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.bars:
            with QPainter(self.viewport()) as painter:
                painter.setPen(self.palette().placeholderText().color())
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect(), flags, self.when_empty)

    def _item(self, bar: Bar) -> QTreeWidgetItem:
        label, share = " ".join(bar.label.split()) or self._unnamed, percent(bar.problems, bar.pairs)
        item = QTreeWidgetItem([label, "", f"{bar.problems:,}", f"▲ {share}" if bar.stands_out else share])
        lines = [
            tr("{name}: {problems:,} of {units:,} units ({share})").format(
                name=label, problems=bar.problems, units=bar.pairs, share=share
            ),
            *(f"{verdict_names()[verdict]}: {bar.counts[verdict]:,}" for verdict in PROBLEMS),
            *([tr("This share is far above that of the other units.")] if bar.stands_out else []),
        ]
        item.setData(_LABEL, Qt.ItemDataRole.AccessibleTextRole, ". ".join(lines))
        font = self.font()
        font.setBold(True)
        for column in range(self.columnCount()):
            item.setToolTip(column, plain.tooltip("\n".join(lines)))
            if column in (_PROBLEMS, _SHARE):
                item.setTextAlignment(column, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            if bar.stands_out:
                item.setFont(column, font)
        return item


class _BarPainter(QStyledItemDelegate):
    def __init__(self, chart: Chart) -> None:
        super().__init__(chart)
        self._chart = chart

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, round(1.4 * self._chart.fontMetrics().height()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        bar, box = self._chart.bars[index.row()], QRectF(self._chart.visualRect(index)).adjusted(4, 3, -4, -3)
        left, width = box.left(), max(2, box.width() * self._chart.lengths[index.row()])
        for verdict in PROBLEMS:
            if bar.counts[verdict]:
                part = width * bar.counts[verdict] / bar.problems
                painter.fillRect(QRectF(left, box.top(), max(1, part - 1), box.height()), fill_of(verdict))
                # The gap and the sign tell the parts apart without their colours.
                if part > (side := round(box.height()) - 4) + 6:
                    place = QRect(round(left) + 3, round(box.top()) + 2, side, side)
                    icon(sign_of(verdict)[0], ON_FILL).paint(painter, place)
                left += part


def percent(part: int, whole: int) -> str:
    share = part / max(1, whole)
    return "< 0.1%" if 0 < share < 0.001 else f"{share:.1%}" if 0 < share < 0.1 else f"{share:.0%}"
