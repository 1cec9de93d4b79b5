"""From pieces of speech to people's guesses. The microphone and `inkling hear` both end here."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from inkling.hearing.echo import Line
from inkling.hearing.engine import Engine, Heard
from inkling.hearing.pieces import Cutter, Piece
from inkling.hearing.sound import RATE, Sound, read_sound
from inkling_model.words.referee import Verdict, judge
from inkling_model.words.utterance import guesses_in

TIMING_ERROR = 0.3  # seconds by which two overlapping pieces may disagree about a word
LEAST_CONFIDENCE = 0.02


class Interpreter:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._previous: list[Heard] = []

    def warm_up(self) -> None:
        """Do now the loading that would otherwise hold up the first guess."""
        from inkling.hearing import subtract  # noqa: F401

        self._engine.transcribe(np.zeros(RATE // 2, np.float32))
        guesses_in(["cat"])

    def guesses_in_file(self, path: Path, *, known: Collection[str] = ()) -> Iterator[Heard]:
        """Timed from the start of the file."""
        cutter, now = Cutter(), 0.0
        for sound in read_sound(path):
            now += len(sound) / RATE
            for piece in cutter.feed(sound, ends=now):
                yield from self.guesses(piece, known=known)
        for piece in cutter.finish():
            yield from self.guesses(piece, known=known)

    def guesses(
        self,
        piece: Piece,
        *,
        known: Collection[str] = (),
        lines: Sequence[Line] = (),
        played: Sound | None = None,
    ) -> list[Heard]:
        """`lines` are the robot's that may be in the piece, and `played` is how they sounded."""
        cleaned = _without_echo(piece, played=played) if lines and played is not None else piece
        found = self._read(cleaned, known=known, lines=lines) if cleaned else []
        guesses = [
            heard
            for heard in found
            if heard.confidence >= LEAST_CONFIDENCE
            and piece.since - TIMING_ERROR <= heard.began < piece.until + TIMING_ERROR / 2
            and not (piece.follows_cut and self._was_delivered(heard))
            and not any(_is_robots(heard, line=line) for line in lines)
        ]
        self._previous = guesses
        return guesses

    def _read(self, piece: Piece, *, known: Collection[str], lines: Sequence[Line]) -> list[Heard]:
        robot_said = " ".join(line.text for line in lines)
        words = self._engine.transcribe(piece.sound, robot_said=robot_said)
        # The detector knows better than an engine when speech began.
        earliest = piece.start if piece.follows_cut else piece.since
        return [
            Heard(
                word=mention.word,
                began=max(earliest, piece.start + words[mention.index].began),
                engine=self._engine.name,
                confidence=words[mention.index].confidence,
            )
            for mention in guesses_in([word.text for word in words], known=known)
        ]

    def _was_delivered(self, heard: Heard) -> bool:
        return any(
            abs(heard.began - before.began) < (1.0 if heard.word == before.word else TIMING_ERROR)
            for before in self._previous
        )


def _without_echo(piece: Piece, *, played: Sound) -> Piece | None:
    """The piece with the robot's voice taken out, or None if there was no other."""
    from inkling.hearing.subtract import subtract

    sound = subtract(piece.sound, played=played)
    if not sound.any():
        return None
    cutter = Cutter()
    voices = cutter.feed(sound, ends=piece.end) + cutter.finish()
    return replace(piece, sound=sound, since=voices[0].since) if voices else None


def _is_robots(heard: Heard, *, line: Line) -> bool:
    return line.may_echo(heard.began, heard.began) and any(
        judge(heard.word, phrase, spoken=True) is Verdict.CORRECT for phrase in line.phrases()
    )
