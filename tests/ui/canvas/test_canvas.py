import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from inkling.game.round import Round
from inkling.session.commands import Undo
from inkling.session.pen import Pen
from inkling.ui import theme
from inkling.ui.canvas.canvas import Canvas
from inkling_model.rounds.records import Deal

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def canvas(qtbot):
    def send(command):
        pen.handle(command)
        canvas.inks = round.page.inks
        canvas.show_inks(round.page.inks, pen.ink)

    round = Round(Deal(word="cat", seconds=60), now=lambda: 0)
    canvas, pen = Canvas(send), Pen(round)
    canvas.inks, canvas.send = [], send
    qtbot.addWidget(canvas)
    canvas.resize(500, 350)
    with qtbot.waitExposed(canvas):
        canvas.show()
    return canvas


def is_inked(canvas, x, y):
    image = canvas.grab().toImage()
    return image.pixelColor(QPoint(x, y) * image.devicePixelRatio()) == QColor(theme.NIGHT)


def test_a_click_leaves_a_dot_under_the_pointer(canvas):
    QTest.mouseClick(canvas.windowHandle(), LEFT, pos=QPoint(100, 70))
    assert is_inked(canvas, 100, 70)
    assert not is_inked(canvas, 106, 70)
    assert [(ink.xs, ink.ys) for ink in canvas.inks] == [([200], [140])]


def test_the_dot_is_under_the_pointer_at_hidpi_too():
    test = f"{__file__}::test_a_click_leaves_a_dot_under_the_pointer"
    env = os.environ | {"QT_SCALE_FACTOR": "2"}
    assert subprocess.run([sys.executable, "-m", "pytest", "-q", test], env=env).returncode == 0


def test_a_finger_draws_one_stroke(canvas):
    window, finger = canvas.windowHandle(), QTest.createTouchDevice()
    QTest.touchEvent(window, finger, False).press(0, QPoint(50, 50), window).commit()
    QTest.touchEvent(window, finger, False).move(0, QPoint(150, 50), window).commit()
    QTest.touchEvent(window, finger, False).release(0, QPoint(150, 50), window).commit()
    assert [ink.xs for ink in canvas.inks] == [[100, 300]]


def test_resizing_in_mid_stroke_keeps_the_ink_on_the_page(canvas, qtbot):
    window = canvas.windowHandle()
    QTest.mousePress(window, LEFT, pos=QPoint(100, 100))
    QTest.mouseMove(window, QPoint(200, 100))
    canvas.resize(1000, 700)
    qtbot.wait(100)
    QTest.mouseRelease(window, LEFT, pos=QPoint(600, 200))
    assert [(ink.xs, ink.ys) for ink in canvas.inks] == [([200, 400, 600], [200] * 3)]
    assert is_inked(canvas, 300, 200)
    assert not is_inked(canvas, 150, 100)


def test_the_right_button_draws_nothing(canvas):
    QTest.mouseClick(canvas.windowHandle(), Qt.MouseButton.RightButton, pos=QPoint(100, 70))
    assert canvas.inks == []


def test_undo_leaves_ink_near_the_edge_where_it_was(canvas, qtbot):
    canvas.resize(800, 350)  # wider than the page
    qtbot.wait(100)
    for x in (780, 300):
        QTest.mouseClick(canvas.windowHandle(), LEFT, pos=QPoint(x, 70))
    canvas.send(Undo())
    assert is_inked(canvas, 780, 70)
    assert not is_inked(canvas, 300, 70)
