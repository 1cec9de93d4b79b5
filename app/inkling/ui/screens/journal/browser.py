"""The Journal's first page: albums on the left, the chosen one's pictures on the right."""

from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from inkling.journal.browsing.catalogue import Listing, listings, search
from inkling.journal.journal import Journal
from inkling.journal.library import Library, Source
from inkling.ui.screens.journal import captions
from inkling.ui.screens.journal.albums import Album, AlbumShelf, Snapshots, albums_of
from inkling.ui.spacing import set_margins
from inkling.ui.widgets.controls import Picker, boxed, button, column, grow, label, row, tick_box
from inkling.ui.widgets.face import Face


class Browser(QWidget):
    back = Signal()
    opened = Signal()
    wants_statistics = Signal()
    wants_report = Signal()
    wants_import = Signal()
    wants_folder_import = Signal()
    wants_export = Signal()
    wants_poster = Signal()
    wants_deletion = Signal()
    wants_source_left_out = Signal(bool)

    def __init__(self, journal: Journal) -> None:
        super().__init__()
        self._journal, self._library = journal, Library(journal)
        self.rounds: list[Listing] = []
        self.sources: list[Source] = []
        self._statistics = button(self.tr("Statistics"), self.wants_statistics.emit)
        self._report = button(self.tr("Report"), self.wants_report.emit)
        self._export = button(self.tr("Export…"), self.wants_export.emit)
        self._back = button(self.tr("Back"), self.back.emit)
        heading = row(
            self._back,
            label(self.tr("Our pictures"), "title"),
            None,
            self._statistics,
            self._report,
            button(self.tr("Import…"), self.wants_import.emit),
            button(self.tr("Import a folder…"), self.wants_folder_import.emit),
            self._export,
            spacing=16,
        )
        self.search = QLineEdit(placeholderText=self.tr("Find a word, a player or a date"))
        self.search.setAccessibleName(self.search.placeholderText())
        self.search.textChanged.connect(lambda: self._find())
        self.player = Picker[str | None](self.tr("Player"), {None: ""}, None)
        self.day = Picker[date | None](self.tr("Day"), {None: ""}, None)
        for picker in (self.player, self.day):
            picker.setMinimumContentsLength(10)
            picker.activated.connect(lambda: self._find())
        self.shelf = AlbumShelf(self._library)
        self.snapshots = Snapshots(self._library)
        self.shelf.selectionModel().currentChanged.connect(lambda: self._open_album())
        self.shelf.activated.connect(lambda: self.snapshots.setFocus())
        self.search.returnPressed.connect(self.snapshots.setFocus)
        self.snapshots.clicked.connect(lambda: self.opened.emit())
        self.snapshots.activated.connect(lambda: self.opened.emit())
        self._why_empty = label(role="heading", centred=True, wrap=True)
        self._empty = boxed(column(None, row(None, Face(140), None), self._why_empty, None))
        self._filters = boxed(row(self.search, self.player, self.day))
        self._bar = self._album_bar()
        right = column(self._bar, self.snapshots, grow(self._empty), spacing=6)
        self.setLayout(column(heading, self._filters, grow(row(self.shelf, right))))

    @property
    def first(self) -> QWidget:
        """What should have the keyboard."""
        if self.snapshots.items:
            return self.snapshots
        return self.search if self.rounds else self._back

    @property
    def album(self) -> Album:
        return self.shelf.chosen or self.shelf.items[0]

    def reload(self, *, source: int | None = None) -> None:
        """Read the journal again, staying in the same place unless a source is to be shown."""
        self.rounds, self.sources = listings(self._journal), self._library.sources()
        players = sorted({r.drawer for r in self.rounds if r.drawer}, key=str.casefold)
        days = sorted({round.day for round in self.rounds}, reverse=True)
        names, dates = {n: n for n in players}, {day: captions.day_name(day) for day in days}
        self.player.set_options({None: self.tr("Any player")} | names, self.player.value)
        self.day.set_options({None: self.tr("Any day")} | dates, self.day.value)
        for widget in (self._filters, self.shelf, self._statistics, self._report, self._export):
            widget.setVisible(bool(self.rounds))
        self.snapshots.forget_thumbnails()
        if source is not None:
            self.player.setCurrentIndex(0)
            self.day.setCurrentIndex(0)
            self.search.clear()
        place = self.snapshots.currentIndex().row() if source is None else 0
        self._find(key=source)
        self.snapshots.choose(min(max(place, 0), len(self.snapshots.items) - 1))

    def refresh(self) -> None:
        """Show what an amendment may have changed: the results and the score."""
        self.snapshots.forget_thumbnails()
        self._describe_album()

    def _album_bar(self) -> QWidget:
        self._title = label(role="heading")
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._left_out = tick_box(self.tr("Leave out of training"), False)
        self._left_out.clicked.connect(self.wants_source_left_out)
        self._poster = button(self.tr("Save a poster…"), self.wants_poster.emit, "small")
        self._delete = button("", self.wants_deletion.emit, "small")
        bar = row(grow(self._title), self._left_out, self._poster, self._delete)
        set_margins(bar, 8, 0)
        return boxed(bar)

    def _find(self, *, key: str | int | None = None) -> None:
        if key is None and self.shelf.chosen:
            key = self.shelf.chosen.key
        text, drawer, day = self.search.text(), self.player.value, self.day.value
        albums = albums_of(search(self.rounds, text, drawer=drawer, day=day), self.sources)
        place = next((place for place, album in enumerate(albums) if album.key == key), 0)
        self.shelf.stock(albums, [f"{a.title} {a.kind}" for a in albums], choose=place)

    def _open_album(self) -> None:
        rounds = self.album.rounds
        self.snapshots.stock(rounds, [round.word for round in rounds])
        self.snapshots.scrollToTop()
        self._describe_album()

    def _describe_album(self) -> None:
        album = self.album
        self.snapshots.setVisible(bool(album.rounds))
        self._bar.setVisible(bool(album.rounds) or not self.rounds)  # names outlast the rounds
        self._export.setEnabled(bool(album.rounds))
        self._empty.setVisible(not album.rounds)
        self._why_empty.setText(
            self.tr("No picture fits that search.")
            if self.rounds
            else self.tr("No pictures yet. Play a round, and it will be kept here.")
        )
        self._poster.setVisible(bool(album.match))
        self._left_out.setVisible(bool(album.source))
        self._left_out.setChecked(bool(album.source and album.source.left_out))
        self._title.setText(album.title if album.rounds else "")
        self._delete.setText(self.tr("Delete everything…"))
        if album.source:
            self._delete.setText(self.tr("Remove this import…"))
        elif album.match:
            self._delete.setText(self.tr("Delete this match…"))
            score = captions.match_score(self._journal, self._library.entry(album.rounds[0].id))
            self._title.setText(score or album.title)
