"""The gallery: its pages, and what each of their buttons does to the journal."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence

from inkling.journal import erasing
from inkling.journal.amending import Amendment
from inkling.journal.catalogue import Listing
from inkling.journal.journal import Journal
from inkling.journal.library import Library
from inkling.journal.statistics import Statistics, statistics_of
from inkling.robot.versions import Robots
from inkling.settings import SettingsFile
from inkling.ui.counts import rounds_count
from inkling.ui.journal_tasks import import_rounds, open_report
from inkling.ui.screens.journal.browser import Browser
from inkling.ui.screens.journal.captions import side_names
from inkling.ui.screens.journal.files import Files
from inkling.ui.screens.journal.guess_column import Change
from inkling.ui.screens.journal.round_page import RoundPage
from inkling.ui.screens.journal.statistics_page import StatisticsPage
from inkling.ui.widgets.controls import Screen, column
from inkling.ui.widgets.pages import Pages


class JournalScreen(Screen):
    """Shows the journal as it is when the screen is made."""

    robot_changed = Signal()

    def __init__(self, journal: Journal, settings: SettingsFile, robots: Robots) -> None:
        super().__init__()
        self._settings, self._robots = settings, robots
        self._journal, self._library = journal, Library(journal)
        self.pages = pages = Pages(journal)
        self.browser = browser = Browser(journal)
        self.round_page = page = RoundPage()
        self._files = files = Files(pages)
        pages.add(browser, page)
        self.fill(column(pages))

        pages.on(browser.back, self.done.emit)
        pages.on(browser.opened, self._open_round)
        pages.on(browser.wants_statistics, self._count)
        pages.on(browser.wants_report, partial(open_report, pages))
        pages.on(browser.wants_import, partial(import_rounds, pages, then=self._browse))
        pages.on(browser.wants_export, lambda: files.export_rounds(len(browser.rounds)))
        pages.on(browser.wants_poster, self._save_poster)
        pages.on(browser.wants_deletion, self._delete_album)
        pages.on(browser.wants_source_left_out, self._leave_out_source)
        pages.on(page.back, self._close_round)
        pages.on(page.turned, self._turn)
        pages.on(page.wants_file, lambda kind: files.save_round(page.entry, kind))
        pages.on(page.wants_left_out, self._leave_out_round)
        pages.on(page.wants_deletion, self._delete_round)
        pages.on(page.guesses.amended, self._amend)
        self.on_key("Esc", self._escape)
        self.on_key(QKeySequence.StandardKey.Find, browser.search.setFocus)
        with pages.telling_failures():
            self._browse()
        self.first = browser.first

    def _escape(self) -> None:
        if self.pages.prompt:
            self.pages.call_off()
        elif self.round_page.isVisible():
            self._close_round()
        else:
            self.done.emit()

    def _browse(self, source: int | None = None) -> None:
        self.browser.reload(source=source)
        self.pages.turn_to(self.browser, focus=self.browser.first)

    def _open_round(self) -> None:
        self._show_round()
        self.pages.turn_to(self.round_page, focus=self.round_page.player.play_button)

    def _close_round(self) -> None:
        self.browser.refresh()
        self.pages.turn_to(self.browser, focus=self.browser.first)

    def _show_round(self) -> None:
        rounds, place = self.browser.snapshots.items, self.browser.snapshots.currentIndex().row()
        left_out = {source.id for source in self.browser.sources if source.left_out}
        self.round_page.show_round(
            self._library.entry(rounds[place].id),
            first=place == 0,
            last=place == len(rounds) - 1,
            source_left_out=rounds[place].source in left_out,
        )

    def _turn(self, by: int) -> None:
        self.browser.snapshots.choose(self.browser.snapshots.currentIndex().row() + by)
        self.pages.tell("")
        self._show_round()

    def _amend(self, change: Change) -> None:
        entry = self.round_page.entry
        amendment = Amendment(self._journal, entry.id, change)

        def save(side: int | None = None) -> None:
            amendment.save(side)
            self._open_round()

        if len(amendment.sides) < 2:
            save()
            return
        names = side_names(entry.sitting)
        self.pages.ask(
            self.tr("Now that guess wins. Whose was it?"),
            self.tr("The point goes to them."),
            *((names[side], partial(save, side)) for side in amendment.sides),
        )

    def _leave_out_round(self, left_out: bool) -> None:
        self._library.set_training(self.round_page.entry.id, "left_out" if left_out else "auto")

    def _leave_out_source(self, left_out: bool) -> None:
        if source := self.browser.album.source:
            self._library.leave_out_source(source.id, left_out)
            self.browser.reload()

    def _whole_match(self) -> list[Listing]:
        """The chosen match's rounds in order, whatever the search has hidden."""
        match = self.browser.album.match
        return [round for round in reversed(self.browser.rounds) if round.match == match]

    def _save_poster(self) -> None:
        album = self.browser.album
        self._files.save_poster(self._whole_match(), title=f"{album.kind}, {album.title}")

    def _count(self) -> None:
        album = self.browser.album

        def show(outcome: Callable[[], Statistics]) -> None:
            about = f"{album.title} · {rounds_count(len(album.rounds))}"
            page = StatisticsPage(outcome(), self._library, about=about)
            page.back.connect(self.pages.resume)
            self.pages.interrupt(page, focus=page.first)

        self.pages.work(
            self.tr("Counting…"),
            lambda journal, progress: statistics_of(journal, album.rounds, progress=progress),
            then=show,
            total=len(album.rounds),
        )

    def _delete_round(self) -> None:
        id = self.round_page.entry.id
        self._confirm(self.tr("Delete this round?"), 1, partial(erasing.erase_round, round_id=id))

    def _delete_album(self) -> None:
        album = self.browser.album
        if album.source:
            erase = partial(erasing.erase_source, source=album.source.id)
            self._confirm(self.tr("Remove this import?"), album.source.rounds, erase)
        elif album.match:
            erase = partial(erasing.erase_match, match=album.match)
            self._confirm(self.tr("Delete this match?"), len(self._whole_match()), erase)
        else:
            count = len(self.browser.rounds)
            self._confirm(self.tr("Delete everything?"), count, erasing.erase_everything)

    def _confirm(self, question: str, count: int, erase: Callable[[Journal], None]) -> None:
        def report(outcome: Callable[[], None]) -> None:
            self._browse()  # even a deletion that ends in an error may have taken rounds away
            outcome()
            self.pages.tell(self.tr("{} deleted.").format(rounds_count(count)))

        def delete() -> None:
            title = self.tr("Rubbing it out…")
            self.pages.work(
                title, lambda journal, progress: erase(journal), then=report, can_stop=False
            )

        detail = self.tr("{} will be gone from the journal for good.").format(rounds_count(count))
        if any(round.mode == "sketch_qa" for round in self.browser.rounds):
            detail += " " + self.tr("A picture takes its Sketch-QA rounds with it.")
        self.pages.ask(
            question,
            detail,
            (self.tr("No, keep it"), lambda: None),
            (self.tr("Yes, delete"), delete),
        )
