"""Measure hearing, on the path that the game and `inkling hear` share.

    python packaging/benchmarks/hearing.py SPEECH [words] [babble] [talk] [echo] [--every N]

SPEECH holds `words/<word>/*.wav` and `not-guesses/` (`noise-*.wav`, `word-*.wav`, `babble.wav`).
`talk` and `echo` need espeak-ng.
"""

import subprocess
import time
from collections.abc import Iterable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click
import numpy as np
import soxr
from scipy.signal import butter, fftconvolve, sosfilt

from inkling.hearing.echo import Line
from inkling.hearing.engine import Heard
from inkling.hearing.engines.loading import load_engine
from inkling.hearing.interpreter import Interpreter
from inkling.hearing.pieces import Cutter, Piece
from inkling.hearing.sound import RATE, Sound, read_sound
from inkling.models.catalogue import ENGINES
from inkling.robot.lines import Lines, Phrasebook
from inkling_assets import nouns
from inkling_model.words.forms import normal_form
from inkling_model.words.referee import Verdict, judge

NOUNS = nouns()
TABLE_TALK = [
    "Hurry up!",
    "What on earth is that?",
    "I have no idea.",
    "Pass the popcorn, please.",
    "Whose turn is it?",
    "Come on, we're running out of time.",
    "That's a terrible drawing.",
    "Keep going, keep going.",
    "Did anyone feed the dog today?",
    "Draw it bigger.",
    "Oh, wait, I know this one.",
    "What's the score?",
    "You can't write letters.",
    "I left my phone in the kitchen.",
    "Is it our turn next?",
    "Can somebody shut the window?",
    "That was so close.",
    "Ten seconds left!",
    "I give up.",
    "Try again.",
]


class Bench:
    def __init__(self, *, speech: Path, interpreter: Interpreter, every: int) -> None:
        self.speech = speech
        self.interpreter = interpreter
        things = {normal_form(noun) for noun in NOUNS}
        clips = sorted(speech.glob("words/*/*.wav"))
        self.clips = [clip for clip in clips if normal_form(clip.parent.name) in things][::every]
        self.random = np.random.default_rng(0)

    def words(self) -> None:
        missed, seconds = [], []
        for clip in self.clips:
            started = time.perf_counter()
            guesses = list(self.interpreter.guesses_in_file(clip))
            seconds.append(time.perf_counter() - started)
            if not _right(guesses, clip):
                missed.append(f"{clip.parent.name} ({', '.join(guess.word for guess in guesses)})")
        print(f"words: {len(self.clips) - len(missed)} of {len(self.clips)}; missed", *missed)
        print("seconds a clip, median and 95th percentile:", np.percentile(seconds, [50, 95]))
        self._count_false("noise", map(_load, sorted(self.speech.glob("not-guesses/noise-*"))))

    def babble(self) -> None:
        """Each word has a second of babble before and after, 10 dB below its loud part."""
        babble, right = _load(self.speech / "not-guesses" / "babble.wav"), 0
        for clip in self.clips:
            word = np.pad(_levelled(_load(clip)), RATE)
            start = self.random.integers(len(babble) - len(word))
            sound = word + _levelled(babble)[start : start + len(word)] * 10 ** (-10 / 20)
            right += bool(_right(self._hear(sound), clip))
        print(f"in babble: {right} of {len(self.clips)}")

    def talk(self) -> None:
        others = sorted(self.speech.glob("not-guesses/word-*"))
        self._count_false("words that are not things", map(_load, others))
        self._count_false("babble", [_load(self.speech / "not-guesses" / "babble.wav")])
        self._count_false("synthetic table talk", map(_synthesised, TABLE_TALK))

    def echo(self) -> None:
        """The robot's lines, 0.3 s late, alone and with an equally loud word said over them."""
        chance = Random(0)
        for subtracting in (True, False):
            false_alone = false_over = right = 0
            clips = self.clips[::4]
            for clip in clips:
                text = Phrasebook(chance).line(Lines.GUESS, chance.choice(NOUNS))
                played = _synthesised(text)
                line = Line(text, began=0.0, finished=len(played) / RATE)
                sound = np.pad(_levelled(self._in_a_room(played)), (3 * RATE // 10, 2 * RATE))
                sound += self.random.normal(scale=0.001, size=len(sound))
                reference = played if subtracting else None
                false_alone += len(self._hear(sound, line=line, played=reference))
                word = _levelled(_load(clip))[: 2 * RATE]
                start = chance.randrange(len(played) // 2)
                sound[start : start + len(word)] += word
                guesses = self._hear(sound, line=line, played=reference)
                right += bool(_right(guesses, clip))
                false_over += len(guesses) - len(_right(guesses, clip))
            print(
                f"{len(clips)} lines, {subtracting=}: {false_alone} guesses from the robot alone; "
                f"{right} words heard over it, and {false_over} misheard"
            )

    def _in_a_room(self, sound: Sound) -> Sound:
        """A small, distorting loudspeaker with its own clock, and 0.35 s of reverberation."""
        ringing = self.random.normal(size=5000) * 10 ** (-3 * np.arange(5000) / RATE / 0.35)
        ringing *= 0.5 / np.linalg.norm(ringing)
        ringing[0] = 1
        sound = soxr.resample(np.tanh(1.5 * sound), RATE, RATE + 0.5)
        band = butter(2, [200, 6000], "bandpass", fs=RATE, output="sos")
        return np.asarray(sosfilt(band, fftconvolve(sound, ringing)), np.float32)

    def _hear(
        self, sound: Sound, *, line: Line | None = None, played: Sound | None = None
    ) -> list[Heard]:
        def around(piece: Piece) -> Sound | None:
            start = max(0, round(piece.start * RATE))
            end = start + len(piece.sound) + 2 * RATE
            return None if played is None else np.pad(played, (RATE, 9 * RATE))[start:end]

        cutter = Cutter()
        pieces = cutter.feed(sound, ends=len(sound) / RATE) + cutter.finish()
        lines = [line] if line else []
        return [
            guess
            for piece in pieces
            for guess in self.interpreter.guesses(piece, lines=lines, played=around(piece))
        ]

    def _count_false(self, name: str, sounds: Iterable[Sound]) -> None:
        guesses, seconds = [], 0.0
        for sound in sounds:
            guesses += [guess.word for guess in self._hear(sound)]
            seconds += len(sound) / RATE
        print(f"{name}: {len(guesses)} false guesses in {seconds:.0f} s", *guesses)


def _right(guesses: list[Heard], clip: Path) -> list[Heard]:
    word = clip.parent.name
    return [guess for guess in guesses if judge(guess.word, word, spoken=True) is Verdict.CORRECT]


def _load(path: Path) -> Sound:
    return np.concatenate(list(read_sound(path)))


def _levelled(sound: Sound) -> Sound:
    """With its loud part, within 14 dB of its loudest fiftieth of a second, at -26 dB."""
    power = np.square(sound[: len(sound) // 320 * 320]).reshape(-1, 320).mean(axis=1)
    return np.asarray(sound * 0.05 / np.sqrt(power[power > power.max() / 25].mean()), np.float32)


def _synthesised(text: str) -> Sound:
    with TemporaryDirectory() as folder:
        path = Path(folder, "line.wav")
        subprocess.run(["espeak-ng", "-v", "en-us", "-w", path, "--", text], check=True)
        return _load(path)


@click.command()
@click.argument("speech", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("parts", nargs=-1, type=click.Choice(["words", "babble", "talk", "echo"]))
@click.option("--engine", type=click.Choice(ENGINES), default=ENGINES[0])
@click.option("--model", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--every", default=1, help="Use every Nth clip.")
def main(speech: Path, parts: tuple[str, ...], engine: str, model: Path | None, every: int) -> None:
    interpreter = Interpreter(load_engine(engine, model))
    interpreter.warm_up()
    bench = Bench(speech=speech, interpreter=interpreter, every=every)
    for part in parts or ("words", "babble", "talk", "echo"):
        getattr(bench, part)()


if __name__ == "__main__":
    main()
