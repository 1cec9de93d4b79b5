"""A drawing being made, as an animated GIF."""

import math
from collections.abc import Iterator
from io import BytesIO

from PIL import Image

FRAME, HOLD = 100, 3000  # milliseconds: each frame, and the last
MOST_FRAMES = 120  # a longer drawing is speeded up


def moments_of(length: int) -> list[int]:
    """When to take each frame of a drawing that lasts so many milliseconds."""
    count = min(max(math.ceil(length / FRAME), 1), MOST_FRAMES)
    return [length * number // count for number in range(1, count + 1)]


def as_gif(frames: Iterator[Image.Image], *, count: int) -> bytes:
    file, durations = BytesIO(), [FRAME] * (count - 1) + [HOLD]
    next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=durations, loop=0)
    return file.getvalue()
