"""A sketch as a person would see it: smooth black lines on white, with nothing of their order."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from inkling_model.sketch.strokes import Sketch, bounds, size_of

LINE = 3  # pixels
FINER = 3  # Pillow's lines are jagged, so they are drawn this much larger and then reduced


def black_on_white(sketch: Sketch, *, side: int, size: int) -> NDArray[np.uint8]:
    """A square picture, with the sketch in its middle and `size` pixels along its longer side."""
    picture = Image.new("L", (side * FINER, side * FINER), "white")
    pen, (low, high), scale = ImageDraw.Draw(picture), bounds(sketch), size / size_of(sketch)
    for stroke in sketch:
        points = ((stroke - (low + high) / 2) * scale + side / 2) * FINER
        pen.line(points.ravel().tolist(), fill="black", width=LINE * FINER, joint="curve")
        for end in points[[0, -1]].tolist():
            pen.circle(end, LINE * FINER / 2, fill="black")
    return np.array(picture.reduce(FINER))
