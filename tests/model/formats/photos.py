"""Made-up pictures of a drawing, as programs export it and as phones photograph it."""

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFilter

HOUSE = [
    [(100, 200), (100, 400), (340, 400), (340, 200), (100, 200)],
    [(100, 200), (220, 70), (340, 200)],
    [(190, 400), (190, 300), (250, 300), (250, 400)],
]


def drawn(sketch=HOUSE, *, ink="black", paper="white", mode="RGB", width=4, scale=1):
    picture = Image.new(mode, (440 * scale, 460 * scale), paper)
    for stroke in sketch:
        points = [(x * scale, y * scale) for x, y in stroke]
        ImageDraw.Draw(picture).line(points, fill=ink, width=width, joint="curve")
    return picture


def photographed(drawing, *, ink=(40, 40, 70), ruled="", table=None, shadow=1.0, light=0.9, tilt=0):
    """A grey picture of black lines, as if drawn on a sheet that is lit from one side."""
    sheet = Image.new("RGB", (1000, 1300), (250, 246, 235))
    pen = ImageDraw.Draw(sheet)
    for at in range(60, 1300, 42) if ruled else ():
        pen.line([(0, at), (1000, at)], fill=(175, 200, 230), width=2)
        if ruled == "squares":
            pen.line([(at, 0), (at, 1300)], fill=(175, 200, 230), width=2)
    if ruled == "lines":
        pen.line([(90, 0), (90, 1300)], fill=(235, 160, 160), width=2)
    lines = drawing.convert("L").resize((800, 800 * drawing.height // drawing.width))
    sheet.paste(ink, (120, 230), lines.point(lambda grey: 255 - grey))

    rng = np.random.default_rng(0)
    if table:
        grain = np.repeat(rng.uniform(0.75, 1.1, (400, 1, 1)), 4, axis=0) * np.ones((1, 1200, 1))
        photo = Image.fromarray((grain * table).clip(0, 255).astype(np.uint8))
        turned = sheet.convert("RGBA").rotate(tilt, Image.Resampling.BICUBIC, expand=True)
        photo.paste(turned, (600 - turned.width // 2, 800 - turned.height // 2), turned)
    else:
        photo = sheet.rotate(tilt, Image.Resampling.BICUBIC).crop((60, 80, 940, 1220))
    y, x = np.mgrid[0 : 1 : photo.height * 1j, 0 : 1 : photo.width * 1j]
    shade = shadow + (1 - shadow) * np.clip((np.abs(x + y - 1.2) - 0.2) * 60, 0, 1)
    lit = (
        np.asarray(photo.filter(ImageFilter.GaussianBlur(1)))
        * (light * (1 - 0.35 * x) * shade)[..., None]
    )
    return Image.fromarray((lit + rng.normal(0, 3, lit.shape)).clip(0, 255).astype(np.uint8))


def strays(sketch, expected):
    """How far either drawing gets from the other, as a share of their size."""
    fitted = []
    for strokes in (sketch, expected):
        points = np.concatenate(strokes)
        low, size = points.min(axis=0), np.ptp(points, axis=0).max()
        lines = [(np.repeat(stroke, 2, axis=0) - low) / size for stroke in strokes]
        fitted.append(shapely.MultiLineString(lines))
    return shapely.hausdorff_distance(*fitted, densify=0.05)
