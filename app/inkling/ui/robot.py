"""The robot as a character: what it feels and says, and the corner of a screen that shows it."""

from random import Random

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from inkling.settings import SettingsFile
from inkling.ui import theme
from inkling.ui.face import Face, Mood
from inkling.ui.mind import Mind
from inkling.ui.widgets import Button, button, column, label, row
from inkling.voice.phrases import Lines, Phrasebook
from inkling.voice.speaker import Speaker

MOUTH_MOVES = 1100  # ms, with or without a voice


class Robot(QObject):
    changed = Signal()
    began_speaking = Signal(str)
    finished_speaking = Signal()

    def __init__(self, parent: QObject, *, settings: SettingsFile, device: str) -> None:
        super().__init__(parent)
        self.mind = Mind(self, device=device)
        self.line = ""
        self._mood = Mood.WAITING
        self._settings = settings
        self._speaker: Speaker | None = None
        self._phrasebook = Phrasebook(Random())
        self._mind_trouble: str | None = None
        self._talking = QTimer(self, singleShot=True, interval=MOUTH_MOVES)
        self._talking.timeout.connect(self.changed)
        self.mind.woke.connect(self._wake)
        self.mind.failed.connect(self._fail)

    @property
    def mood(self) -> Mood:
        if not self.mind.awake:
            return Mood.ASLEEP
        talking = self._talking.isActive() and self._mood == Mood.THINKING
        return Mood.TALKING if talking else self._mood

    @property
    def speaking(self) -> bool:
        return self._speaker is not None and self._speaker.speaking

    @property
    def muted(self) -> bool:
        return self._settings.current.muted

    @property
    def trouble(self) -> str | None:
        """Why it cannot guess, or cannot be heard."""
        voice_trouble = self._speaker.trouble if self._speaker and not self.muted else None
        return self._mind_trouble or voice_trouble

    def find_voice(self) -> None:
        """This can take a moment, so it is done once the window is up."""
        self._speaker = Speaker(self)
        self._speaker.began.connect(self.began_speaking)
        self._speaker.finished.connect(self.finished_speaking)
        self.tune_voice()
        self.changed.emit()

    def voices(self) -> list[str]:
        return self._speaker.voices() if self._speaker else []

    def tune_voice(self) -> None:
        if self._speaker:
            chosen = self._settings.current
            self._speaker.tune(voice=chosen.voice, pace=chosen.pace)

    def feel(self, mood: Mood, line: str = "") -> None:
        """Change its face, and put a silent line in its bubble."""
        self._mood, self.line = mood, line
        self._talking.stop()
        self.changed.emit()

    def say(self, kind: Lines, word: str = "", *, mood: Mood, aloud: bool = True) -> None:
        self._mood, self.line = mood, self._phrasebook.line(kind, word)
        self._talking.start()
        if self._speaker and aloud and not self.muted:
            self._speaker.say(self.line)
        self.changed.emit()

    def hush(self) -> None:
        if self._speaker:
            self._speaker.hush()

    def toggle_mute(self) -> None:
        self._settings.change(muted=not self.muted)
        self.hush()
        self.changed.emit()

    def _wake(self) -> None:
        self._mind_trouble = None
        self.changed.emit()

    def _fail(self, cause: str) -> None:
        self._mind_trouble = self.tr("The robot cannot guess: {}.").format(cause)
        self.changed.emit()


class RobotCorner(QWidget):
    """The face and its speech bubble, with a hint below when something is missing."""

    def __init__(self, robot: Robot, *, size: int = 112) -> None:
        super().__init__()
        self._robot = robot
        self.face, self.bubble = Face(size), Bubble()
        self.hint = label(role="quiet", wrap=True)
        self.mute: Button = button("", robot.toggle_mute, "small")
        self.mute.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        beside = row(self.face, spacing=0)
        beside.addWidget(self.bubble, stretch=1)
        self.setLayout(column(beside, self.hint, spacing=4))
        robot.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        robot = self._robot
        if self.face.mood != robot.mood:
            self.face.set_mood(robot.mood)
        asleep = "Zzz…" if robot.trouble else self.tr("Waking up…")
        self.bubble.words.setText((robot.line or "…") if robot.mind.awake else asleep)
        self.hint.setText(robot.trouble or "")
        self.hint.setHidden(not robot.trouble)
        self.mute.setText(self.tr("Voice: off") if robot.muted else self.tr("Voice: on"))


class Bubble(QWidget):
    """Words in a balloon whose tail points left."""

    def __init__(self) -> None:
        super().__init__()
        self.words = label(role="bubble", centred=True, wrap=True)
        self.words.setMinimumWidth(1)  # a very long word is cut off, and does not squeeze the paper
        self.setLayout(column(self.words))

    def paintEvent(self, event: QPaintEvent) -> None:
        tail, radius, middle = theme.px(14), theme.px(22), self.height() * 0.6
        balloon, point = QPainterPath(), QPainterPath()
        balloon.addRoundedRect(QRectF(self.rect()).adjusted(tail, 2, -2, -2), radius, radius)
        corners = [(tail + 2, middle - tail), (2, middle + 2), (tail + 2, middle + tail / 2)]
        point.addPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.colours.accent), theme.px(3)))
            painter.setBrush(QColor(theme.colours.panel))
            painter.drawPath(balloon.united(point))
