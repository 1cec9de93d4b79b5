"""One team in the set-up: its name, its players, and what each of them needs."""

from collections.abc import Mapping

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QWidget

from inkling.game.setup import MOST_PLAYERS, Player, Team
from inkling.ui import theme
from inkling.ui.spacing import set_margins
from inkling.ui.widgets.controls import Picker, boxed, button, column, row, tick_box
from inkling.ui.widgets.name_box import name_box, name_in

OWN_SECONDS = (30, 60, 90, 120, 180)


class PlayerRow(QWidget):
    removed = Signal()

    def __init__(self, player: Player, *, unnamed: str, decks: Mapping[str, str]) -> None:
        super().__init__()
        self.name = name_box(player.name, unnamed=unnamed, role="small")
        own_decks: dict[str | None, str] = {None: self.tr("The match’s deck")}
        own_decks.update(decks.items())
        own_times: dict[int | None, str] = {None: self.tr("The match’s time")}
        own_times |= {seconds: self.tr("{} seconds").format(seconds) for seconds in OWN_SECONDS}
        self.deck = Picker(self.tr("Own deck"), own_decks, player.deck, "small")
        self.seconds = Picker(self.tr("Own time"), own_times, player.seconds, "small")
        self.pictures = tick_box(self.tr("Picture cards"), player.pictures)
        remove = button(self.tr("Remove player"), self.removed.emit, "small")
        extras = boxed(column(self.deck, self.seconds, self.pictures, remove, spacing=5))
        extras.setHidden(replace(player, name="") == Player(""))
        more = button("…", lambda: extras.setHidden(extras.isVisible()), "small")
        more.setAccessibleName(self.tr("Deck, time and picture cards for this player"))
        more.setToolTip(more.accessibleName())
        self.setLayout(column(row(self.name, more, spacing=5), extras, spacing=5))

    @property
    def player(self) -> Player:
        return Player(
            name_in(self.name), self.deck.value, self.seconds.value, self.pictures.isChecked()
        )


class TeamCard(QFrame):
    def __init__(self, number: int, team: Team | None, *, decks: Mapping[str, str]) -> None:
        super().__init__()
        self._decks = decks
        usual, self._mascot = (
            (self.tr("Foxes"), self.tr("Fox")),
            (self.tr("Whales"), self.tr("Whale")),
            (self.tr("Bees"), self.tr("Bee")),
            (self.tr("Frogs"), self.tr("Frog")),
        )[number]
        self.name = name_box(team.name if team else usual, unnamed=usual)
        self.name.setStyleSheet(
            f"background: {theme.TEAM_COLOURS[number]}; color: {theme.NIGHT};"
            f"placeholder-text-color: {theme.NIGHT}"
        )
        self.rows: list[PlayerRow] = []
        self._list = column(spacing=6)
        self._add = button(self.tr("Add a player"), self._add_newcomer, "small")
        for player in team.players if team else (Player(""), Player("")):
            self._add_player(player)
        layout = column(self.name, self._list, self._add, None, spacing=8)
        set_margins(layout, 12)
        self.setLayout(layout)
        self.setProperty("role", "panel")

    @property
    def team(self) -> Team:
        return Team(name_in(self.name), tuple(each.player for each in self.rows))

    def _add_newcomer(self) -> None:
        self._add_player(Player(""))
        self.rows[-1].name.setFocus()

    def _add_player(self, player: Player) -> None:
        unnamed = f"{self._mascot} {len(self.rows) + 1}"
        added = PlayerRow(player, unnamed=unnamed, decks=self._decks)
        added.removed.connect(lambda: self._remove(added))
        self.rows.append(added)
        self._list.addWidget(added)
        self._add.setHidden(len(self.rows) == MOST_PLAYERS)

    def _remove(self, leaving: PlayerRow) -> None:
        if len(self.rows) > 1:
            self.rows.remove(leaving)
            leaving.deleteLater()
            self._add.show()
