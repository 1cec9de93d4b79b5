"""Makes the sound effects: python -m inkling_training.build_assets.chimes assets/…/chimes"""

from pathlib import Path

import click
import numpy as np
import soundfile

from inkling_model.sketch.strokes import Floats

RATE = 22_050
LOUDNESS = 0.3  # well under the robot's voice

# Semitones above middle C, the seconds between them, and the seconds for which each one rings.
TUNES = {
    "start": ((7, 12), 0.09, 0.3),
    "right": ((12, 16, 19, 24), 0.07, 0.5),
    "close": ((14, 15), 0.08, 0.2),
    "tick": ((26,), 0.0, 0.06),
    "time_up": ((7, 4, 0), 0.16, 0.5),
}


def bar(semitones: int, seconds: float) -> Floats:
    """A struck marimba bar, whose overtone lies two octaves up and dies first."""
    t = np.arange(round(seconds * RATE)) / RATE
    phase = 2 * np.pi * 261.63 * 2 ** (semitones / 12) * t
    fade = np.exp(-6 * t / seconds)
    tone = np.minimum(t / 0.003, 1) * (fade * np.sin(phase) + 0.3 * fade**3 * np.sin(4 * phase))
    return np.asarray(tone, dtype=np.float32)


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, (notes, gap, ring) in TUNES.items():
        step = round(gap * RATE)
        tune = sum(
            np.pad(bar(note, ring), (place * step, (len(notes) - 1 - place) * step))
            for place, note in enumerate(notes)
        )
        soundfile.write(folder / f"{name}.wav", LOUDNESS * tune / np.abs(tune).max(), RATE)


if __name__ == "__main__":
    main()
