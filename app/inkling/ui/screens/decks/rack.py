"""The decks as packs of cards standing on shelves, chosen with a click or the arrow keys."""

from dataclasses import dataclass

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from inkling.decks.deck import Deck
from inkling.decks.known import Known
from inkling.decks.pictures import has_picture
from inkling.ui import theme
from inkling.ui.canvas.card_picture import pixmap_of

WIDTH, HEIGHT = 172, 188  # of one pack's place on the shelf, in the 1280 × 720 design
FACE = QRectF(-71, -80, 142, 160)  # of its top card, about its centre
COLOURS = (*theme.TEAM_COLOURS, theme.ROBOT_COLOUR, "#ffb56b")


@dataclass(frozen=True)
class _Pack:
    deck: Deck
    cover: QPixmap | None
    cards: str
    known: str


class DeckRack(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self._packs: list[_Pack] = []
        self.setAccessibleName(self.tr("Decks"))
        self.setViewMode(self.ViewMode.IconMode)
        self.setMovement(self.Movement.Static)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_PackPainter(self, self._packs))
        self.setStyleSheet("QListWidget { background: transparent; border: none; padding: 0; }")

    @property
    def chosen(self) -> Deck:
        return self._packs[self.currentRow()].deck

    def stock(self, decks: list[Deck], *, known: Known, choose: str = "") -> None:
        """Show these decks, and choose the one with that id, or else the first."""
        self.clear()
        self._packs[:] = [self._pack(deck, known) for deck in decks]
        for pack in self._packs:
            item = QListWidgetItem(pack.deck.name, self)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, f"{pack.cards}, {pack.known}")
        self.setCurrentRow(next((row for row, deck in enumerate(decks) if deck.id == choose), 0))

    def _pack(self, deck: Deck, known: Known) -> _Pack:
        cover = next(filter(has_picture, deck.words()), "")
        count = len(deck.cards)
        return _Pack(
            deck=deck,
            cover=pixmap_of(cover, height=128),
            cards=self.tr("1 card") if count == 1 else self.tr("{:,} cards").format(count),
            known=self.tr("robot knows {:,}").format(len(known(deck.words()))),
        )


class _PackPainter(QStyledItemDelegate):
    def __init__(self, rack: DeckRack, packs: list[_Pack]) -> None:
        super().__init__(rack)
        self._packs = packs

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return QSize(theme.px(WIDTH), theme.px(HEIGHT))

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        painter.save()
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.translate(QRectF(option.rect).center())
        painter.scale(option.rect.width() / WIDTH, option.rect.height() / HEIGHT)
        painter.fillRect(QRectF(-WIDTH / 2, FACE.bottom(), WIDTH, 10), QColor(theme.colours.line))
        chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        if chosen:
            focused = option.state & QStyle.StateFlag.State_HasFocus
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.colours.accent if focused else theme.colours.quiet))
            painter.drawRoundedRect(FACE.adjusted(-12, -12, 12, 10), 22, 22)
        _paint_cards(painter, colour=COLOURS[index.row() % len(COLOURS)])
        _paint_face(painter, self._packs[index.row()])
        painter.restore()


def _paint_cards(painter: QPainter, *, colour: str) -> None:
    painter.setPen(QPen(QColor(theme.NIGHT), 2))
    for tilt, fill in ((-4, theme.PAPER), (3, theme.PAPER), (0, colour)):
        painter.rotate(tilt)
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(FACE, 14, 14)
        painter.rotate(-tilt)


def _paint_face(painter: QPainter, pack: _Pack) -> None:
    centred = Qt.AlignmentFlag.AlignCenter
    window = QRectF(-34, -74, 68, 68)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.PAPER))
    painter.drawEllipse(window)
    painter.setPen(QColor(theme.NIGHT))
    if pack.cover:
        painter.drawPixmap(window.adjusted(8, 9.5, -8, -9.5), pack.cover, pack.cover.rect())
    else:
        painter.setFont(theme.font(38))
        painter.drawText(window, centred, pack.deck.name[0].upper())
    painter.setFont(theme.font(16))
    name = QRectF(-66, -5, 132, 42)
    painter.drawText(name, centred, _in_two_lines(painter, pack.deck.name, int(name.width())))
    painter.setFont(theme.font(13))
    painter.drawText(QRectF(-66, 39, 132, 36), centred, f"{pack.cards}\n{pack.known}")


def _in_two_lines(painter: QPainter, text: str, width: int) -> str:
    metrics = painter.fontMetrics()
    first, *rest = text.split()
    while rest and metrics.horizontalAdvance(f"{first} {rest[0]}") <= width:
        first += f" {rest.pop(0)}"
    lines = filter(None, (first, " ".join(rest)))
    return "\n".join(metrics.elidedText(line, Qt.TextElideMode.ElideRight, width) for line in lines)
