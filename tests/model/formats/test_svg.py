import gzip
from pathlib import Path

import numpy as np
import pytest
import shapely
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from inkling_model.errors import InklingError
from inkling_model.formats.drawings import read_drawings
from inkling_model.formats.sources import files_in
from tests.model.formats.photos import HOUSE, strays

CASES = Path(__file__).parent / "cases"
ROOF = '<path d="M100 300 L250 100 L400 300"/>'
ROOF_POINTS = [[[100, 300], [250, 100], [400, 300]]]
reusing_the_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def svg(body, before=""):
    return (
        f'{before}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 800">\n'
        f'<g fill="none" stroke="black">\n{body}\n</g>\n</svg>\n'
    )


@pytest.fixture
def read(tmp_path):
    def read_it(content, name="house.svg"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        (drawing,) = read_drawings(path, labelled=True)
        return drawing

    return read_it


def points(drawing):
    return [stroke.tolist() for stroke in drawing.sketch]


def test_a_curve_is_followed_and_not_cut_short(read):
    (stroke,) = read(svg('<path d="M0 0 C0 400 400 400 400 0"/>')).sketch
    t = np.linspace(0, 1, 4001)
    curve = np.stack([400 * t**2 * (3 - 2 * t), 1200 * t * (1 - t)], axis=1)
    middles = (stroke[1:] + stroke[:-1]) / 2
    assert np.linalg.norm(middles[:, None] - curve, axis=2).min(axis=1).max() < 0.5
    assert stroke[[0, -1]].tolist() == [[0, 0], [400, 0]]


MOVES = st.one_of(
    st.tuples(st.just("translate"), st.integers(-50, 50), st.integers(-50, 50)),
    st.tuples(st.just("scale"), st.sampled_from([-1, 1, 2]), st.sampled_from([-2, 1, 3])),
)


@reusing_the_folder
@given(moves=st.lists(MOVES, max_size=5))
def test_nested_transforms_apply_from_the_inside_out(read, moves):
    body, expected = ROOF, np.array(ROOF_POINTS)
    for name, x, y in moves:
        body = f'<g transform="{name}({x},{y})">{body}</g>'
        expected = expected + np.array([x, y]) if name == "translate" else expected * [x, y]
    assert points(read(svg(body))) == expected.tolist()


def test_each_time_the_pen_comes_down_is_a_stroke(read):
    body = """<rect width="800" height="800" fill="white" stroke="none"/>
        <path d="M0 0 h300 M0 50 h300"/> <circle cx="400" cy="400" r="50"/>
        <defs><line id="post" x1="0" y1="0" x2="0" y2="90"/></defs> <use href="#post" x="7"/>
        <path d="M1 1 L2 2" style="display:none"/> <text>house</text>"""
    first, second, circle, post = points(read(svg(body)))
    assert (first, second, post) == ([[0, 0], [300, 0]], [[0, 50], [300, 50]], [[7, 0], [7, 90]])
    assert np.linalg.norm(np.array(circle) - 400, axis=1) == pytest.approx(50, abs=0.1)


def case(name):
    return (CASES / f"{name}.svg").read_text()


@pytest.mark.parametrize(
    ("ink", "eraser", "behind"),
    [
        ("black", "white", ""),
        ("navy", "#fefefe", ""),
        ("black", "#ffeecc", '<rect width="700" height="460" fill="#ffeecc"/>'),
        ("white", "#123", '<rect width="100%" height="100%" fill="#123"/>'),
        ("white", "#123", "<style>svg { background: #123 }</style>"),
    ],
)
def test_what_was_rubbed_out_is_not_ink(read, ink, eraser, behind):
    erased = case("house-erased").replace('"white"', "ERASER").replace('"black"', f'"{ink}"')
    erased = erased.replace("ERASER", f'"{eraser}"').replace("<path", f"{behind}<path", 1)
    assert points(read(erased)) == points(read(case("house-plain")))


def test_an_eraser_cuts_a_line_in_two_but_spares_what_is_drawn_later(read):
    body = """<path d="M0 50 H400"/> <g transform="scale(2)" stroke="white" stroke-width="20">
        <path d="M100 0 V50"/> <path d="M150 0 V50" opacity="0.3"/> </g> <path d="M200 0 V90"/>"""
    left, right, later = points(read(svg(body)))
    assert [left[-1][0], right[0][0], right[-1][0]] == pytest.approx([180, 220, 400], abs=1)
    assert later == [[200, 0], [200, 90]]


def test_white_lines_show_on_a_dark_theme_and_on_a_filled_shape(read):
    assert points(read(svg(ROOF).replace("black", "white"))) == ROOF_POINTS
    body = '<circle r="900" fill="black"/>' + ROOF.replace("/>", ' stroke="white"/>')
    assert points(read(svg(body)))[1:] == ROOF_POINTS


def test_a_pen_line_exported_as_a_filled_shape_is_one_line(read):
    (circle,) = read(case("circle-outline")).sketch
    assert strays([circle], read(case("circle-plain")).sketch) < 0.01


@pytest.mark.parametrize("rule", ["nonzero", "evenodd"])
def test_a_drawing_that_was_turned_into_one_filled_shape_gives_its_lines(read, rule):
    inked = shapely.MultiLineString(HOUSE).buffer(3)
    rings = (shapely.get_coordinates(ring) for ring in shapely.get_rings(inked))
    outline = " ".join("M" + " ".join(map(str, ring.ravel())) + "Z" for ring in rings)
    sketch = read(f'<svg><path fill-rule="{rule}" d="{outline}"/></svg>').sketch
    assert strays(sketch, HOUSE) < 0.02
    assert shapely.MultiLineString(sketch).length == pytest.approx(1494, rel=0.05)


SAVED = {
    "windows.svg": b"\xef\xbb\xbf" + svg(ROOF).replace("\n", "\r\n").encode(),
    "notepad.svg": svg(ROOF).encode("utf-16"),
    "pasted.svg": svg(ROOF, '\n  <?xml version="1.0"?>'),
    "pasted in notepad.svg": "\ufeff" + svg(ROOF, '\r\n<?xml version="1.0"?>'),
    "latin.svg": svg(f"<!-- é -->{ROOF}", '<?xml version="1.0" encoding="latin1"?>').encode("l1"),
    "small.svgz": gzip.compress(svg(ROOF).encode()),
    "LOUD.SVG.GZ": gzip.compress(svg(ROOF).encode()),
    "relative.svg": svg('<path d="m100,300 150-200 150,200"/>'),
    "polyline.svg": svg('<polyline points="100,300 250,100 400,300"/>'),
    "web.svg": f"<svg><style>path {{ fill: none; stroke: red }}</style>{ROOF}</svg>",
    "illustrator.svg": svg(
        ROOF.replace("/>", ' style="&st0;"/>'), '<!DOCTYPE svg [<!ENTITY st0 "stroke:#000;">]>'
    ),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_picture_reads_the_same_however_it_was_saved(read, name):
    assert points(read(SAVED[name], name)) == ROOF_POINTS


def test_a_title_that_is_a_card_is_the_word(read):
    assert read(f"<svg><title>cat</title>{ROOF}</svg>", "drawing.svg").word == "cat"


REFUSED = {
    "not well-formed": svg(ROOF)[:-9],
    "not an SVG": "<html/>",
    "no lines or shapes": svg("<text>cat</text>"),
    "malformed": svg('<path d="M1 1 L2"/>'),
    "out of range": svg('<path d="M0 0 L1e300 1"/>'),
    "nested more than 100 deep": svg("<g>" * 100 + ROOF + "</g>" * 100),
    "refers to itself": svg('<g id="a"><use href="#a"/></g>'),
    "50,000 elements": svg("<g/>" * 50_000),
    "20,000 strokes": svg(f'<path d="{"M0 0h300" * 20_001}"/>'),
    "20,000 shapes": svg(ROOF * 20_001),
    "2,000,000 numbers": svg(f'<path d="M{"1 " * 2_000_001}"/>'),
    "16 MB": gzip.compress(b" " * 16_000_001, compresslevel=1),
    "or entity": svg("&b;", '<!DOCTYPE svg [<!ENTITY a "a"><!ENTITY b "&a;&a;">]>'),
    "entity refers to another file": svg("&a;", '<!DOCTYPE svg [<!ENTITY a SYSTEM "a.txt">]>'),
    "is too long": svg("&a;" * 40_000, f'<!DOCTYPE svg [<!ENTITY a "{"a" * 1000}">]>'),
    "rubbed out": svg(ROOF + '<circle r="900" fill="white" stroke="none"/>'),
    "`use` refers to another file": svg('<use href="other.svg#a"/>'),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_picture_is_named_with_its_cause(read, cause):
    with pytest.raises(InklingError, match=f"house.svg.*{cause}"):
        read(REFUSED[cause])


@reusing_the_folder
@given(
    outline=st.lists(st.sampled_from([*"MmLhVCsQTaAz,-.e", "0", "1", "70", "1e9"]), max_size=14),
    transform=st.sampled_from(["", "scale(0)", "rotate(30 1)", "matrix(1)", "skewX(90)", "?"]),
    paint=st.sampled_from(["", 'stroke="white"', 'fill="white"', 'fill="red" stroke="none"']),
)
def test_any_outline_gives_finite_strokes_or_a_clear_refusal(read, outline, transform, paint):
    shape = f'<path transform="{transform}" d="M5 5 {" ".join(outline)}" {paint}/>'
    try:
        sketch = read(svg(f'<path d="M0 0 9 70"/>{shape}')).sketch
    except InklingError as refusal:
        assert "house.svg: " in str(refusal)
    else:
        assert all(len(stroke) and np.isfinite(stroke).all() for stroke in sketch)


def test_each_path_of_a_tu_berlin_sketch_is_a_stroke_on_its_page(data):
    files = files_in(data / "tu-berlin")
    assert len(files) == 18
    for file in files:
        (drawing,) = read_drawings(file, labelled=True)
        ink = np.concatenate(drawing.sketch)
        assert len(drawing.sketch) == file.read_text().count("<path")
        assert drawing.word == file.parent.name
        assert (ink.min(axis=0) + ink.max(axis=0)) / 2 == pytest.approx([400, 400], abs=10)
