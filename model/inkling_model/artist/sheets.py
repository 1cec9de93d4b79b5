"""The artist's drawings as PNG, SVG or GIF, with no need of a display.

One drawing fills the picture and keeps its word secret. Several make a sheet, each with its word.
"""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from io import BytesIO
from xml.etree.ElementTree import Element, SubElement, tostring

from PIL import Image, ImageDraw, ImageFont, ImageOps

from inkling_assets import FONT
from inkling_model.formats.gif import as_gif, moments_of
from inkling_model.rounds.events import Ink
from inkling_model.rounds.records import Record
from inkling_model.sketch.page import INK, PAGE_SIZE, PAPER

ACROSS, DOWN = PAGE_SIZE
CAPTION, LETTERS = 130, 84  # the heights of a word's strip and its type, in page units
THINNEST = 1.6  # pixels
FINER = 3  # lines are drawn this much larger and then shrunk, to soften their edges


class Sheet:
    """Drawings in rows, `tile` pixels apart."""

    def __init__(self, records: Sequence[Record], *, tile: int | None = None) -> None:
        self.records, self.captioned = records, len(records) > 1
        self.columns = math.ceil(math.sqrt(len(records)))
        self.rows = math.ceil(len(records) / self.columns)
        self.scale = (tile or max(ACROSS // self.columns, 200)) / ACROSS
        self.down = DOWN + CAPTION * self.captioned

    def png(self) -> bytes:
        file = BytesIO()
        self._image(math.inf).save(file, "PNG", optimize=True)
        return file.getvalue()

    def gif(self) -> bytes:
        """All the drawings being drawn at once, on a sheet no wider than one page."""
        small = Sheet(self.records, tile=min(640, ACROSS // self.columns))
        moments = moments_of(max(record.inks[-1].ts[-1] for record in self.records))
        return as_gif(map(small._image, moments), count=len(moments))

    def svg(self) -> bytes:
        width, height = self.columns * ACROSS, self.rows * self.down
        root = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}")
        root.attrib |= {"width": f"{width * self.scale:g}", "height": f"{height * self.scale:g}"}
        SubElement(root, "rect", width=str(width), height=str(height), fill=PAPER)
        for record, column, row in self._places():
            tile = SubElement(
                root, "g", transform=f"translate({column * ACROSS} {row * self.down})"
            )
            pen = {"fill": "none", "stroke-linecap": "round", "stroke-linejoin": "round"}
            for ink in record.inks:
                points = [f"{x:g},{y:g}" for x, y in zip(ink.xs, ink.ys, strict=True)]
                look = {"stroke": ink.colour, "stroke-width": f"{self._width(ink):g}"}
                path = f"M{points[0]} L{' '.join(points[1:] or points)}"
                SubElement(tile, "path", pen | look, d=path)
            if self.captioned:
                font = {"font-size": str(LETTERS), "font-family": "Quicksand, sans-serif"}
                place = {"x": str(ACROSS // 2), "y": str(DOWN + LETTERS // 2)}
                text = SubElement(tile, "text", font | place | {"text-anchor": "middle"})
                text.text, text.attrib["fill"] = record.deal.word, INK
        document: bytes = tostring(root, encoding="utf-8")
        return document

    def _places(self) -> Iterator[tuple[Record, int, int]]:
        for number, record in enumerate(self.records):
            yield record, number % self.columns, number // self.columns

    def _width(self, ink: Ink) -> float:
        return max(ink.width, THINNEST / self.scale)

    def _image(self, moment: float) -> Image.Image:
        across, down = round(ACROSS * self.scale), round(self.down * self.scale)
        sheet = Image.new("L", (self.columns * across, self.rows * down))
        font = ImageFont.truetype(FONT, max(LETTERS * self.scale * FINER, 1))
        for record, column, row in self._places():
            tile = Image.new("L", (across * FINER, down * FINER))
            pen = ImageDraw.Draw(tile)
            for ink in record.inks:
                self._stroke(pen, ink, points=bisect_right(ink.ts, moment))
            if self.captioned:
                place = (tile.width / 2, (DOWN + LETTERS / 2) * self.scale * FINER)
                pen.text(place, record.deal.word, fill=255, font=font, anchor="ms")
            sheet.paste(tile.reduce(FINER), (column * across, row * down))
        # The amount of ink becomes a place in a palette, which both formats store compactly.
        sheet.putpalette(ImageOps.colorize(_RAMP, PAPER, INK).tobytes())
        return sheet

    def _stroke(self, pen: ImageDraw.ImageDraw, ink: Ink, *, points: int) -> None:
        zoom = self.scale * FINER
        line = [(x * zoom, y * zoom) for x, y in zip(ink.xs[:points], ink.ys, strict=False)]
        width = round(self._width(ink) * zoom)
        pen.line(line, fill=255, width=width)
        for point in line:
            pen.circle(point, (width - 1) / 2, fill=255)


_RAMP = Image.frombytes("L", (256, 1), bytes(range(256)))

FORMATS: dict[str, Callable[[Sheet], bytes]] = {
    ".png": Sheet.png,
    ".svg": Sheet.svg,
    ".gif": Sheet.gif,
}
