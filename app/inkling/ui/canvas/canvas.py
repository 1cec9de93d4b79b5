"""The paper that is drawn on. It knows nothing of the guesser, so ink never waits for it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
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

from inkling.ui import theme
from inkling.ui.canvas.dry_ink import DryInk
from inkling.ui.canvas.ink import DOT, easing, fitting, ink_bounds, marker
from inkling.ui.canvas.picture import paint_paper
from inkling_model.rounds.events import Ink
from inkling_model.sketch.page import PAGE_SIZE

PAGE = QRectF(0, 0, *PAGE_SIZE)


class Canvas(QWidget):
    """Qt turns a pen or a finger into mouse events, so there is one path and no doubled stroke."""

    pen_down = Signal()
    pen_up = Signal(object)  # an Ink

    def __init__(self, clock: Callable[[], int]) -> None:
        super().__init__()
        self.colour, self.thickness = theme.NIGHT, 8.0
        self.pen: Ink | None = None  # the stroke in progress
        self.locked = False
        self._clock = clock
        self._inks: list[Ink] = []
        self._prompt = ("", "")
        self._to_widget = QTransform()
        self._dry: QPixmap | None = None  # everything but the tip of the stroke in progress
        self._layers: DryInk | None = None
        self._wet_from = QPointF()
        self.setAccessibleName(self.tr("Drawing paper"))
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setMinimumSize(320, 240)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_inks(self, inks: Sequence[Ink]) -> None:
        self._inks = list(inks)
        self._refit()

    def prompt(self, large: str = "", small: str = "") -> None:
        """Words on the empty paper, until the pen touches it."""
        self._prompt = (large, small)
        self.update()

    def lock(self) -> None:
        """Take the paper from the pointer: it is the robot's, or only to be looked at."""
        self.locked = True
        self.unsetCursor()

    def on_widget(self, point: QPointF) -> QPointF:
        return self._to_widget.map(point)

    def put_pen(self, point: QPointF) -> None:
        """Begin a stroke at a point of the page."""
        self.lift_pen()
        self.prompt()
        self.pen_down.emit()
        self.pen = Ink(
            t=self._clock(), xs=[], ys=[], ts=[], colour=self.colour, width=self.thickness
        )
        self.move_pen(point)

    def move_pen(self, point: QPointF) -> None:
        """Extend the stroke in progress, if there is one."""
        if (pen := self.pen) is None:
            return
        point = QPointF(round(point.x(), 2), round(point.y(), 2))
        if not pen.xs:
            self._wet_from = point
        elif point == (corner := QPointF(pen.xs[-1], pen.ys[-1])):
            return
        elif len(pen.xs) > 1:
            # Only the newest curve is painted, so a long stroke costs no more than a short one.
            curve = QPainterPath(self._wet_from)
            curve.lineTo(easing(corner, towards=QPointF(pen.xs[-2], pen.ys[-2])))
            self._wet_from = easing(corner, towards=point)
            curve.quadTo(corner, self._wet_from)
            self._stamp(curve, pen)
        pen.xs.append(point.x())
        pen.ys.append(point.y())
        pen.ts.append(self._clock())
        self._update_round(self._tip(pen), pen)

    def lift_pen(self) -> None:
        """End the stroke in progress, if there is one."""
        if self.pen is None:
            return
        ink, tip = self.pen, self._tip(self.pen)
        self._stamp(tip, ink)
        self.pen = None
        self._inks.append(ink)
        self._layers_that_fit().sink(self._inks)
        self.pen_up.emit(ink)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and not self.locked:
            self.put_pen(self._on_page(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self.locked:
            self.move_pen(self._on_page(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and not self.locked:
            self.mouseMoveEvent(event)
            self.lift_pen()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_paper(painter, QRectF(self.rect()), radius=theme.px(22))
            self._paint_prompt(painter)
            painter.drawPixmap(0, 0, self._dry_ink())
            if self.pen is not None:
                painter.setTransform(self._to_widget)
                painter.strokePath(self._tip(self.pen), marker(self.pen.colour, self.pen.width))

    def _on_page(self, position: QPointF) -> QPointF:
        # What the guesser sees must be what the room sees, so the pen stops at the paper's edge.
        edge = theme.px(10)
        x = min(max(position.x(), edge), self.width() - edge)
        y = min(max(position.y(), edge), self.height() - edge)
        return self._to_widget.inverted()[0].map(QPointF(x, y))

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
        return [*self._inks, self.pen] if self.pen else self._inks

    def _refit(self) -> None:
        """Show the page, and any ink that a wider or taller window let stray outside it."""
        inks = self._all_inks()
        shown = PAGE.united(ink_bounds(inks).adjusted(-12, -12, 12, 12)) if inks else PAGE
        self._to_widget = fitting(shown, QRectF(self.rect()))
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
