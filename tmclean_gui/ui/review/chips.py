"""The picture that stands for a tag in a text."""

from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QImage, QPainter

from tmclean_gui.ui.colours import Tone


def chip_image(text: str, text_font: QFont, colours: Tone, is_struck: bool, scale: float) -> QImage:
    font = QFont(text_font)
    font.setPointSizeF(max(6.0, font.pointSizeF() * 0.85))
    font.setStrikeOut(is_struck)
    metrics = QFontMetricsF(font)
    box = QRectF(1, 0, ceil(metrics.horizontalAdvance(text)) + 10, ceil(metrics.height()))
    image = QImage(
        ceil((box.width() + 2) * scale), ceil(box.height() * scale), QImage.Format.Format_ARGB32_Premultiplied
    )
    image.setDevicePixelRatio(scale)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(colours.ink)
        painter.setBrush(colours.wash)
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
        painter.setFont(font)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
    return image
