"""Setting up a party: the teams, the cards, and the robot's part."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from inkling.decks.deck import Difficulty
from inkling.game.setup import MOST_TEAMS, PartySetup, Role
from inkling.ui import theme
from inkling.ui.household import Household
from inkling.ui.screens.party.team_card import TeamCard
from inkling.ui.widgets.controls import (
    Picker,
    Screen,
    button,
    column,
    grow,
    label,
    panel,
    row,
    scrolling,
    tick_box,
)
from inkling.ui.widgets.model_offer import SecondLookOffer
from inkling.ui.widgets.name_box import name_in
from inkling.ui.wording import level_names

TURNS = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20)
SECONDS = (20, 30, 45, 60, 90, 120, 180)
TARGETS = (3, 5, 7, 10, 15, 20)


class SetupScreen(Screen):
    """Starts from the latest set-up, so the same family is playing again in one click."""

    ready = Signal(object)  # a PartySetup

    def __init__(self, household: Household) -> None:
        super().__init__()
        latest, decks = household.settings.current.party, household.shelf.decks()
        self._decks, self._household = {deck.id: deck for deck in decks}, household
        names = {deck.id: deck.name for deck in decks}
        before = latest or PartySetup(teams=())
        teams = dict(enumerate(before.teams))
        self.teams = [TeamCard(n, teams.get(n), decks=names) for n in range(MOST_TEAMS)]
        counts = {n: self.tr("{} teams").format(n) for n in range(2, MOST_TEAMS + 1)}
        self.count = Picker(self.tr("Number of teams"), counts, len(teams))
        self.deck = Picker(self.tr("Deck"), names, before.deck)
        self._add_rules(before)
        self._add_robot(before)
        self._deck_note = label(role="quiet")
        pitch = self.tr("With one free download, the robot can guess the rest of this deck too.")
        self.offer = SecondLookOffer(household.models, pitch)
        self.first = button(self.tr("Let’s play!"), lambda: self.ready.emit(self.setup), "primary")
        top = row(label(self.tr("Party night"), "title"), None, self.count)
        bottom = row(button(self.tr("Back"), self.done.emit), self._deck_note, None, self.first)
        teams_row = grow(scrolling(row(*self.teams)))
        self.fill(column(top, teams_row, self._options(), self.offer, bottom, spacing=10))
        self.on_key("Esc", self.done.emit)
        for picker in (self.count, self.role):
            picker.currentIndexChanged.connect(self._refresh)
        self.deck.currentIndexChanged.connect(self._describe_deck)
        for card in self.teams:
            card.name.textChanged.connect(self._refresh)
        self._refresh()
        self._describe_deck()

    @property
    def setup(self) -> PartySetup:
        role, robot_team = self.role.value
        return PartySetup(
            teams=tuple(card.team for card in self.teams[: self.count.value]),
            turns=self.turns.value,
            seconds=self.seconds.value,
            target=self.target.value,
            all_play=self.all_play.isChecked(),
            hints=self.hints.isChecked(),
            deck=self.deck.value,
            difficulty=self.difficulty.value,
            role=role,
            robot_team=robot_team,
            robot_draws=self.robot_draws.isChecked(),
            level=self.level.value,
        )

    def _add_rules(self, before: PartySetup) -> None:
        difficulties: dict[str | None, str] = {
            None: self.tr("All cards"),
            Difficulty.EASY: self.tr("Easy cards"),
            Difficulty.MEDIUM: self.tr("Medium cards"),
            Difficulty.HARD: self.tr("Hard cards"),
        }
        self.difficulty = Picker(self.tr("Difficulty"), difficulties, before.difficulty)
        self.turns = Picker(
            self.tr("Rounds for each team"), {n: str(n) for n in TURNS}, before.turns
        )
        self.seconds = Picker(self.tr("Seconds"), {n: str(n) for n in SECONDS}, before.seconds)
        targets = {0: self.tr("None")} | {n: str(n) for n in TARGETS}
        self.target = Picker(self.tr("Target score"), targets, before.target)
        self.all_play = tick_box(self.tr("All Play rounds"), before.all_play)
        self.hints = tick_box(self.tr("Letter hints"), before.hints)

    def _add_robot(self, before: PartySetup) -> None:
        roles = {
            (Role.HELPER, 0): self.tr("Helps whoever is drawing"),
            (Role.RIVAL, 0): self.tr("Plays against the room"),
            (Role.WATCHER, 0): self.tr("Only watches"),
            **{(Role.TEAMMATE, team): "" for team in range(MOST_TEAMS)},
        }
        self.role = Picker(self.tr("The robot"), roles, (before.role, before.robot_team))
        self.level = Picker(self.tr("Its level"), level_names(), before.level)
        self.robot_draws = tick_box(self.tr("The robot draws too"), before.robot_draws)

    def _options(self) -> QWidget:
        grid = QGridLayout()
        grid.setHorizontalSpacing(theme.px(14))
        grid.setVerticalSpacing(theme.px(4))
        lines: list[list[QWidget]] = [
            [self.turns, self.seconds, self.target, self.difficulty],
            [self.deck, self.role, self.level],
        ]
        for line, pickers in enumerate(lines):
            for place, picker in enumerate(pickers):
                name = label(picker.accessibleName(), "quiet")
                grid.addWidget(name, 2 * line, place, Qt.AlignmentFlag.AlignBottom)
                grid.addWidget(picker, 2 * line + 1, place)
                grid.setColumnStretch(place, 1)
        ticks = column(self.all_play, self.hints, self.robot_draws, spacing=2)
        grid.addLayout(ticks, 2, 3, 2, 1)
        grid.setRowStretch(2, 1)
        return panel(grid, margin=14)

    def _refresh(self) -> None:
        first_team = self.role.count() - MOST_TEAMS
        for number, card in enumerate(self.teams):
            playing = number < self.count.value
            card.setVisible(playing)
            self.role.setItemText(
                first_team + number, self.tr("Joins {}").format(name_in(card.name))
            )
            self.role.offer(first_team + number, playing)
        self.level.setEnabled(self.role.value[0] != Role.WATCHER)
        self.robot_draws.setVisible(self.role.value[0] == Role.TEAMMATE)

    def _describe_deck(self) -> None:
        deck = self._decks[self.deck.value]
        known = len(self._household.known_cards(deck.words()))
        note = self.tr("The robot knows {} of this deck’s {} cards.")
        self._deck_note.setText(note.format(known, len(deck.cards)))
        self.offer.setVisible(known < len(deck.cards))
