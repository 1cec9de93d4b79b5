"""The paper that is drawn on. It sends the pen's moves as commands, and paints the page."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from inkling.session.commands import Command, PenDown, PenMove, PenUp
from inkling.ui import theme
from inkling.ui.canvas.dry_ink import DryInk
from inkling.ui.canvas.ink import DOT, easing, fitting, ink_bounds, marker
from inkling.ui.canvas.picture import paint_paper
from inkling_model.rounds.events import Ink
from inkling_model.sketch.page import PAGE_SIZE

PAGE = QRectF(0, 0, *PAGE_SIZE)


class Canvas(QWidget):
    """Qt turns a pen or a finger into mouse events, so there is one path and no doubled stroke."""

    def __init__(self, send: Callable[[Command], None] | None = None) -> None:
        """With nowhere to `send` the pointer's moves, it is only to be looked at."""
        super().__init__()
        self.colour, self.thickness = theme.NIGHT, 8.0
        self._send = send
        self._pressed = False
        self._pen: Ink | None = None  # the stroke in progress
        self._stamped = 0  # of its points
        self._inks: list[Ink] = []
        self._prompt = ("", "")
        self._to_widget = QTransform()
        self._dry: QPixmap | None = None  # everything but the tip of the stroke in progress
        self._layers: DryInk | None = None
        self._wet_from = QPointF()
        self.setAccessibleName(self.tr("Drawing paper"))
        if send:
            self.setCursor(Qt.CursorShape.CrossCursor)
        self.setMinimumSize(320, 240)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_inks(self, inks: Sequence[Ink], pen: Ink | None = None) -> None:
        """The finished strokes and the one in progress. Only what is new is painted."""
        if (was := self._pen) is not None and was is not pen:
            if inks and inks[-1] is was:
                self._follow(was)
                self._stamp(self._tip(was), was)
                self._inks.append(was)
                self._layers_that_fit().sink(self._inks)
            else:
                self._repaint()
            self._pen = None
        if inks != self._inks:
            self._inks = list(inks)
            self._repaint()
            # The picture stays where it is, unless some of it would be out of sight.
            if inks and not QRectF(self.rect()).contains(self._to_widget.mapRect(ink_bounds(inks))):
                self._refit()
        if pen is not None:
            if pen is not self._pen:
                self._pen, self._stamped = pen, 0
                self._wet_from = QPointF(pen.xs[0], pen.ys[0])
            self._follow(pen)

    def prompt(self, large: str = "", small: str = "") -> None:
        """Words on the empty paper."""
        if (large, small) != self._prompt:
            self._prompt = (large, small)
            self.update()

    def on_widget(self, point: QPointF) -> QPointF:
        return self._to_widget.map(point)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._send:
            self._pressed, point = True, self._on_page(event.position())
            self._send(PenDown(point.x(), point.y(), self.colour, self.thickness))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed and self._send:
            point = self._on_page(event.position())
            self._send(PenMove(point.x(), point.y()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._send:
            self.mouseMoveEvent(event)
            self._pressed = False
            self._send(PenUp())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_paper(painter, QRectF(self.rect()), radius=theme.px(22))
            self._paint_prompt(painter)
            painter.drawPixmap(0, 0, self._dry_ink())
            if self._pen is not None:
                painter.setTransform(self._to_widget)
                painter.strokePath(self._tip(self._pen), marker(self._pen.colour, self._pen.width))

    def _on_page(self, position: QPointF) -> QPointF:
        # What the guesser sees must be what the room sees, so the pen stops at the paper's edge.
        edge = theme.px(10)
        x = min(max(position.x(), edge), self.width() - edge)
        y = min(max(position.y(), edge), self.height() - edge)
        return self._to_widget.inverted()[0].map(QPointF(x, y))

    def _follow(self, pen: Ink) -> None:
        """Only the newest curves are painted, so a long stroke costs no more than a short one."""
        if self._stamped == len(pen.xs):
            return
        for place in range(max(self._stamped, 2), len(pen.xs)):
            before, corner, point = (
                QPointF(pen.xs[n], pen.ys[n]) for n in range(place - 2, place + 1)
            )
            curve = QPainterPath(self._wet_from)
            curve.lineTo(easing(corner, towards=before))
            self._wet_from = easing(corner, towards=point)
            curve.quadTo(corner, self._wet_from)
            self._stamp(curve, pen)
        self._stamped = len(pen.xs)
        self._update_round(self._tip(pen), pen)

    def _tip(self, pen: Ink) -> QPainterPath:
        tip = QPainterPath(self._wet_from)
        tip.lineTo(QPointF(pen.xs[-1], pen.ys[-1]) + DOT)
        return tip

    def _stamp(self, path: QPainterPath, ink: Ink) -> None:
        with QPainter(self._dry_ink()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self._to_widget)
            painter.strokePath(path, marker(ink.colour, ink.width))
        self._update_round(path, ink)

    def _update_round(self, path: QPainterPath, ink: Ink) -> None:
        area = path.controlPointRect().adjusted(-ink.width, -ink.width, ink.width, ink.width)
        self.update(self._to_widget.mapRect(area).toAlignedRect())

    def _all_inks(self) -> list[Ink]:
        return [*self._inks, self._pen] if self._pen else self._inks

    def _refit(self) -> None:
        """Show the page, and any ink that a wider or taller window let stray outside it."""
        inks = self._all_inks()
        shown = PAGE.united(ink_bounds(inks).adjusted(-12, -12, 12, 12)) if inks else PAGE
        self._to_widget = fitting(shown, QRectF(self.rect()))
        self._repaint()

    def _repaint(self) -> None:
        self._dry = None
        self.update()

    def _dry_ink(self) -> QPixmap:
        # The ratio changes when the window moves to another screen.
        if self._dry is None or self._dry.devicePixelRatio() != self.devicePixelRatioF():
            self._dry = self._layers_that_fit().picture(self._all_inks())
        return self._dry

    def _layers_that_fit(self) -> DryInk:
        fit = (self.size(), self.devicePixelRatioF(), self._to_widget)
        if self._layers is None or self._layers.fit != fit:
            self._layers = DryInk(*fit)
        return self._layers

    def _paint_prompt(self, painter: QPainter) -> None:
        large, small = self._prompt
        middle, align = self.height() * 0.54, Qt.AlignmentFlag
        painter.setPen(QColor(theme.NIGHT))
        painter.setFont(theme.font(theme.px(72)))
        painter.drawText(
            QRectF(20, 0, self.width() - 40, middle),
            align.AlignHCenter | align.AlignBottom | Qt.TextFlag.TextWordWrap,
            large,
        )
        painter.setPen(QColor(theme.LIGHT.quiet))
        painter.setFont(theme.font(theme.px(22)))
        painter.drawText(QRectF(0, middle + 12, self.width(), middle), align.AlignHCenter, small)
