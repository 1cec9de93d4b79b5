"""Play a solo round in the real window, and film it as the GIF that opens the README.

The pointer is scripted. The robot is the shipped one, and says what it says.
"""

import math
import sys
import time
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from PIL import Image, ImageQt
from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest

from inkling.decks.shelf import CLASSIC
from inkling.ui.canvas.canvas import Canvas
from inkling.ui.household import Household
from inkling.ui.start.display import open_display
from inkling.ui.window import Window

FRAME = 100  # ms
SPEED = 0.55  # of the pen, in heights of the picture a second
SIZE = (960, 540)


def curve(*handles):
    """A Bézier curve."""
    if len(handles) == 1:
        return [handles[0]] * 21
    starts, ends = curve(*handles[:-1]), curve(*handles[1:])
    return [a + (b - a) * step / 20 for step, (a, b) in enumerate(zip(starts, ends, strict=True))]


def ring(centre, radius, *, turns=1.04, shrink=0.0):
    shares = [step / (30 * turns) for step in range(round(30 * turns) + 1)]
    return [centre + radius * (1 - shrink * s) * 1j ** (3 - 4 * turns * s) for s in shares]


CARD = "cat"
PICTURE = [  # points are complex numbers, from 0 to 1 + 1j
    ring(0.5 + 0.58j, 0.33),
    curve(0.23 + 0.39j, 0.19 + 0.22j, 0.22 + 0.08j)
    + curve(0.22 + 0.08j, 0.34 + 0.14j, 0.42 + 0.26j),
    curve(0.58 + 0.26j, 0.67 + 0.13j, 0.79 + 0.09j)
    + curve(0.79 + 0.09j, 0.81 + 0.24j, 0.77 + 0.39j),
    ring(0.38 + 0.5j, 0.025),
    ring(0.62 + 0.5j, 0.025),
    curve(0.5 + 0.62j, 0.5 + 0.78j, 0.39 + 0.72j),
    curve(0.5 + 0.62j, 0.5 + 0.78j, 0.61 + 0.72j),
    *(curve(0.33 + 0.65j + 0.2 * tilt, 0.02 + 0.65j + tilt) for tilt in (-0.09j, 0.09j)),
    *(curve(0.67 + 0.65j + 0.2 * tilt, 0.98 + 0.65j + tilt) for tilt in (-0.09j, 0.09j)),
]


def wait(milliseconds):
    """`QTest.qWait` keeps the interpreter's lock, which holds up the guesser's answers."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def draw(window, stroke):
    canvas, left = window.findChild(Canvas), Qt.MouseButton.LeftButton
    centre = canvas.mapTo(window, canvas.rect().center())

    def at(point):
        offset = (point - 0.5 - 0.5j) * 0.8 * canvas.height()
        return centre + QPoint(round(offset.real), round(offset.imag))

    QTest.mousePress(window.windowHandle(), left, pos=at(stroke[0]))
    for before, point in pairwise(stroke):
        wait(math.ceil(1000 * abs(point - before) / SPEED))
        QTest.mouseMove(window.windowHandle(), at(point))
    QTest.mouseRelease(window.windowHandle(), left, pos=at(stroke[-1]))
    wait(300)


def open_on_the_card(home):
    household = Household(home, device="cpu")
    household.settings.change(look="light", microphone=None)
    others = [word.casefold() for word in household.shelf.get(CLASSIC).words() if word != CARD]
    household.journal.remember_dealt(others)
    window = Window(household)
    window.show()
    while not household.robot.guesser.awake:
        wait(FRAME)
    window.page.first.click()
    return window


@click.command(help=__doc__)
@click.argument("gif", type=click.Path(dir_okay=False, path_type=Path))
def main(gif):
    application, shots = open_display(), []
    with TemporaryDirectory() as home:
        window = open_on_the_card(Path(home))
        camera = QTimer(application, interval=FRAME)
        camera.timeout.connect(lambda: shots.append((time.monotonic(), window.grab())))
        camera.start()
        wait(1200)
        for stroke in PICTURE:
            draw(window, stroke)
        wait(2500)
        camera.stop()
        won = window.match.session.scene.round.record.winner
        window.close()
    if not won:
        sys.exit("The robot did not get it.")
    frames = [ImageQt.fromqpixmap(shot).convert("RGB").resize(SIZE) for _, shot in shots[:-1]]
    palette = frames[len(frames) * 3 // 4].quantize(256, method=Image.Quantize.MAXCOVERAGE)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    lengths = [1000 * (end - start) for (start, _), (end, _) in pairwise(shots)]
    first.save(gif, save_all=True, append_images=rest, duration=lengths, loop=0)


if __name__ == "__main__":
    main()
