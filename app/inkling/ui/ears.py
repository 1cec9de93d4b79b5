"""The window's side of listening: consent, the mute key, push-to-talk, and guesses as signals."""

from collections.abc import Collection
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from inkling.hearing.listener import Listener
from inkling.settings import SettingsFile


class Ears(QObject):
    """The microphone is open only with consent, while a clock runs, and when not muted."""

    heard = Signal(object)  # a Heard
    trouble = Signal(str)

    def __init__(self, parent: QObject, *, settings: SettingsFile) -> None:
        super().__init__(parent)
        self.muted = False
        self.listener: Listener | None = None
        self._settings = settings
        self._clock_running = False
        self._talk_key_held = False

    @property
    def push_to_talk(self) -> bool:
        return self._settings.current.push_to_talk

    @property
    def open(self) -> bool:
        """Whether what is said now will be understood."""
        return self.listener is not None and self.listener.listening and self.listener.ready

    @property
    def someone_speaking(self) -> bool:
        return self.listener is not None and self.listener.someone_speaking

    def undecided_before(self, instant: float) -> bool:
        """Whether speech that began before then may yet turn out to be a guess."""
        since = self.listener.undecided_since if self.listener else None
        return since is not None and since <= instant

    def wake(self, *, known: Collection[str]) -> None:
        """Load the speech model, if the players have agreed to the microphone."""
        settings = self._settings.current
        if settings.microphone and self.listener is None:
            self.listener = Listener(
                engine=settings.engine,
                model_folder=Path(settings.engine_folder) if settings.engine_folder else None,
                device=settings.microphone_device,
                on_guess=self.heard.emit,
                on_trouble=self.trouble.emit,
            )
        if self.listener:
            self.listener.known = known

    def sleep(self) -> None:
        if self.listener:
            self.listener.close()
        self.listener = None

    def follow_clock(self, running: bool) -> None:
        self._clock_running, self._talk_key_held = running, False
        self._apply()

    def hold_talk_key(self, held: bool) -> None:
        self._talk_key_held = held
        self._apply()

    def toggle_mute(self) -> None:
        self.muted = not self.muted
        self._apply()

    def robot_began(self, text: str) -> None:
        if self.listener:
            self.listener.robot_began(text)

    def robot_finished(self) -> None:
        if self.listener:
            self.listener.robot_finished()

    def _apply(self) -> None:
        invited = self._talk_key_held or not self.push_to_talk
        if self.listener:
            self.listener.listen(self._clock_running and invited and not self.muted)
