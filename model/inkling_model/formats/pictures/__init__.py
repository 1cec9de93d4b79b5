"""Sketches from PNG and JPEG files: exports of drawing programs, scans and photos of paper."""

import warnings
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from inkling_model.errors import InklingError
from inkling_model.rounds.events import Ink
from inkling_model.sketch.page import INK, NIB, PAGE_SIZE
from inkling_model.sketch.strokes import Floats, Sketch, bounds

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg")
MOST_MEGABYTES = 64
MOST_MEGAPIXELS = 70
SIDE = 768  # pixels: every picture is traced with its longer side at this size
FILL = 0.85  # of the page


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in PICTURE_ENDINGS


def read_picture(path: Path) -> Sketch:
    """The lines of the drawing, fitted to the page, longest first."""
    # SciPy is slow to import, and most commands read no picture.
    from inkling_model.formats.pictures.centre_lines import centre_lines
    from inkling_model.formats.pictures.ink_mask import ink_mask

    try:
        sketch = centre_lines(ink_mask(_pixels(path)))
    except ValueError as error:
        raise InklingError(f"{path}: {error}") from error
    if not sketch:
        raise InklingError(f"{path}: no drawing can be made out in it")
    low, high = bounds(sketch)
    page = np.array(PAGE_SIZE)
    scale = FILL / max(((high - low) / page).max(), 0.05)
    return [((stroke - (low + high) / 2) * scale + page / 2).round(1) for stroke in sketch]


def inks_of(path: Path, *, t: int = 0) -> list[Ink]:
    """A picture as strokes of the game's own marker, all put on the page at time `t`."""
    return [
        Ink(t=t, xs=xs.tolist(), ys=ys.tolist(), ts=[t] * len(xs), colour=INK, width=NIB)
        for xs, ys in (stroke.T for stroke in read_picture(path))
    ]


def _pixels(path: Path) -> Floats:
    """Rows of red, green and blue from 0 to 1, the right way up and with nothing transparent."""
    too_big = f"it is too big: the most is {MOST_MEGAPIXELS} megapixels and {MOST_MEGABYTES} MB"
    try:
        if path.stat().st_size > MOST_MEGABYTES * 10**6:
            raise InklingError(f"{path}: {too_big}")
        with (
            warnings.catch_warnings(action="ignore"),  # of sizes that are refused here anyway
            Image.open(path, formats=["PNG", "JPEG"]) as stored,
        ):
            if stored.width * stored.height > MOST_MEGAPIXELS * 10**6:
                raise InklingError(f"{path}: {too_big}")
            stored.draft(None, (SIDE, SIDE))
            picture = ImageOps.exif_transpose(stored)
    except Image.DecompressionBombError as error:
        raise InklingError(f"{path}: {too_big}") from error
    except (OSError, SyntaxError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "it is damaged, or is not a PNG or a JPEG"
        raise InklingError(f"{path} cannot be read: {cause}") from error
    if picture.mode == "I;16":  # which `convert` would clip, not scale
        picture = picture.point(lambda grey: grey / 257)
    width, height = (max(1, side * SIDE // max(picture.size)) for side in picture.size)
    pixels = np.asarray(picture.convert("RGBA").resize((width, height)), np.float32) / 255
    colour, alpha = pixels[..., :3], pixels[..., 3:]
    shows_on_white = ((1 - colour) * alpha).max() > 0.25 * alpha.max()
    flat: Floats = colour * alpha + (1 - alpha) * shows_on_white
    return flat
