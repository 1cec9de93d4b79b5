import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from scipy import ndimage

from inkling_model.errors import InklingError
from inkling_model.formats.drawings import read_drawings
from inkling_model.formats.pictures import inks_of, read_picture
from inkling_model.formats.pictures.centre_lines import centre_lines
from inkling_model.sketch.page import PAGE_SIZE
from tests.model.formats.photos import HOUSE, drawn, photographed, strays

CASES = Path(__file__).parent / "cases"
CLEAR, WOOD, PENCIL = (0, 0, 0, 0), (150, 100, 60), (130, 130, 130)
HOUSES = {
    "transparent.png": lambda: drawn(mode="RGBA", paper=CLEAR),
    "white on transparent.png": lambda: drawn(mode="RGBA", ink="white", paper=CLEAR),
    "chalk.jpeg": lambda: drawn(ink="white", paper=(20, 50, 30)),
    "yellow.PNG": lambda: drawn(ink="yellow").convert("P"),
    "sixteen bits.png": lambda: Image.fromarray(np.uint16(drawn(mode="L")) * 200 + 9000),
    "hairline.png": lambda: drawn(width=1, scale=6),
    "fat marker.png": lambda: drawn(width=14),
    "shadow.jpg": lambda: photographed(drawn(), shadow=0.5),
    "dim room.jpg": lambda: photographed(drawn(), light=0.45, table=(60, 40, 30)),
    "ruled.jpg": lambda: photographed(drawn(), ink=PENCIL, ruled="lines", table=WOOD, shadow=0.6),
    "grey table.jpg": lambda: photographed(drawn(), table=(100, 100, 100), tilt=1),
    "squared.jpg": lambda: photographed(drawn(), ruled="squares", table=(50, 50, 55), tilt=1),
}


@pytest.mark.parametrize("name", HOUSES)
def test_a_house_gives_its_lines_and_nothing_else_however_it_was_pictured(tmp_path, name):
    HOUSES[name]().save(tmp_path / name)
    sketch = read_picture(tmp_path / name)
    assert strays(sketch, HOUSE) < 0.04
    assert len(sketch) <= 5


def test_a_photo_taken_sideways_stands_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # to be turned clockwise
    photographed(drawn()).rotate(90, expand=True).save(tmp_path / "IMG_1.jpg", exif=exif)
    assert strays(read_picture(tmp_path / "IMG_1.jpg"), HOUSE) < 0.02


def test_a_filled_area_gives_its_outline(tmp_path):
    picture = drawn()
    ImageDraw.Draw(picture).rectangle((190, 300, 250, 400), fill="brown")
    picture.save(tmp_path / "door.png")
    assert strays(read_picture(tmp_path / "door.png"), HOUSE) < 0.02

    disc = Image.new("L", (300, 300), "white")
    ImageDraw.Draw(disc).ellipse((0, 0, 299, 299), fill="black")
    disc.save(tmp_path / "disc.png")
    circle = shapely.get_coordinates(shapely.Point(0, 0).buffer(1))
    assert strays(read_picture(tmp_path / "disc.png"), [circle]) < 0.02


def test_the_robot_knows_a_pictured_house(guesser):
    ((drawing, opinions),) = guesser.after_each_stroke(read_drawings(CASES / "house.png"))
    assert drawing.picture
    assert opinions[-1].top(1) == ["house"]


def test_a_dropped_picture_fits_the_page():
    inks = inks_of(CASES / "house.png", t=40)
    points = np.concatenate([np.column_stack([ink.xs, ink.ys]) for ink in inks])
    assert (points.min(axis=0) + points.max(axis=0)) == pytest.approx(PAGE_SIZE, abs=1)
    assert 0.8 * PAGE_SIZE[1] < np.ptp(points[:, 1]) < PAGE_SIZE[1]
    assert all(ink.ts == [40] * len(ink.xs) for ink in inks)


def test_two_lines_that_cross_are_two_strokes():
    cross = [[(20, 20), (400, 400)], [(20, 380), (400, 60)]]
    assert len(centre_lines(np.asarray(drawn(cross, mode="L", width=7)) == 0)) == 2


@given(st.integers(0, 10**6), st.integers(1, 40), st.integers(1, 40), st.floats(0, 1))
def test_strokes_keep_to_the_ink_of_any_mask(seed, height, width, share):
    mask = np.random.default_rng(seed).random((height, width)) < share
    away = ndimage.distance_transform_edt(~mask)
    for stroke in centre_lines(mask):
        x, y = stroke.round().astype(int).T
        assert away[y, x].max() < 3


def claiming(side):
    """A PNG whose header gives that size, so that only a reader which stops there names it."""
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 0, 0, 0, 0)
    real = (CASES / "house.png").read_bytes()
    return real[:12] + header + struct.pack(">I", zlib.crc32(header)) + real[33:]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (claiming(9_000), "70 megapixels"),
        (claiming(12_000), "70 megapixels"),
        (claiming(60_000), "70 megapixels"),
        ((CASES / "house.png").read_bytes()[:900], "damaged"),
        (b"a house", "not a PNG or a JPEG"),
    ],
    ids=["big", "bigger", "vast", "cut off", "text"],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, content, cause):
    (tmp_path / "bad.png").write_bytes(content)
    with pytest.raises(InklingError, match=f"bad.png.*{cause}"):
        read_picture(tmp_path / "bad.png")


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (300, 200)])
def test_a_blank_picture_is_said_to_be_blank(tmp_path, size):
    Image.new("RGB", size, "white").save(tmp_path / "blank.png")
    with pytest.raises(InklingError, match="no drawing"):
        read_picture(tmp_path / "blank.png")
