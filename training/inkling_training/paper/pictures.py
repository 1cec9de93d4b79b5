"""Sketches as the thickened black-on-white pictures that an ImageNet CNN is given."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from inkling_model.sketch.simplify import EXTENT
from inkling_model.sketch.strokes import Sketch, bounds

FILL = 0.88  # of the side, which leaves room for the largest scaling
THICKNESS = 5 / 224  # of the side


def picture(sketch: Sketch, *, pixels: int) -> NDArray[np.uint8]:
    """A simplified sketch, centred. It is not fitted again, so that a scaling of it shows."""
    image = Image.new("L", (pixels, pixels), "white")
    pen, width = ImageDraw.Draw(image), max(round(THICKNESS * pixels), 1)
    low, high = bounds(sketch)
    for stroke in sketch:
        points = ((stroke - (low + high) / 2) * (FILL * pixels / EXTENT) + pixels / 2).round()
        pen.line(points.ravel().tolist(), fill="black", width=width, joint="curve")
        for end in points[[0, -1]].tolist():
            pen.circle(end, radius=width // 2, fill="black")
    return np.asarray(image)
