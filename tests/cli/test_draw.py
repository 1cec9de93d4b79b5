import json
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence

from inkling_model.formats.round_files import read_entries

SVG = "{http://www.w3.org/2000/svg}"


def inked(image):
    return int((np.asarray(image.convert("L")) < 128).sum())


def test_rounds_come_as_json_lines_with_the_robot_as_drawer(inkling, tmp_path):
    status, output, _ = inkling("draw", "Cats", "house", "--seed", 7)
    (tmp_path / "rounds.ndjson").write_text(output)
    records = [entry.record for entry in read_entries(tmp_path / "rounds.ndjson")]
    assert status == 0
    assert [(each.deal.word, each.deal.drawn_by) for each in records] == [
        ("cat", "robot"),
        ("house", "robot"),
    ]
    assert all(ink.ts for each in records for ink in each.inks)


def test_the_seed_of_an_unseeded_drawing_repeats_it_in_any_company(inkling):
    _, first, _ = inkling("draw", "star")
    _, both, _ = inkling("draw", "line", "star", "--seed", json.loads(first)["seed"])
    assert both.splitlines()[1] == first.strip()


@pytest.mark.parametrize(("word", "nearest"), [("elefant", "elephant"), ("kitten", "cat")])
def test_an_unknown_word_gets_the_nearest_ones_and_nothing_is_drawn(inkling, word, nearest):
    status, output, errors = inkling("draw", "house", word)
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert nearest in errors.strip().rpartition(": ")[2].split(", ")


def test_a_png_is_a_page_with_ink_on_it(inkling, tmp_path):
    assert inkling("draw", "star", "--seed", 1, "--out", tmp_path / "star.PNG")[0] == 0
    with Image.open(tmp_path / "star.PNG") as image:
        assert (image.format, image.size) == ("PNG", (1000, 700))
        assert 2_000 < inked(image) < 100_000


def test_an_svg_sheet_has_every_stroke_and_word(inkling, tmp_path):
    flags = ["--seed", 1, "--out", tmp_path / "sheet.svg", "--json"]
    _, output, _ = inkling("draw", "star", "house", *flags)
    root = ElementTree.parse(tmp_path / "sheet.svg").getroot()
    strokes = sum(len(json.loads(line)["drawing"]) for line in output.splitlines())
    assert len(list(root.iter(f"{SVG}path"))) == strokes
    assert [text.text for text in root.iter(f"{SVG}text")] == ["star", "house"]


def test_a_gif_shows_the_picture_growing(inkling, tmp_path):
    assert inkling("draw", "square", "--seed", 1, "--out", tmp_path / "square.gif")[0] == 0
    with Image.open(tmp_path / "square.gif") as image:
        amounts = [inked(frame) for frame in ImageSequence.Iterator(image)]
    assert amounts == sorted(amounts)
    assert amounts[-1] > 4 * amounts[0]


def test_another_kind_of_file_is_refused_by_name(inkling, tmp_path):
    status, _, errors = inkling("draw", "star", "--out", tmp_path / "star.jpg")
    assert (status, ".png, .svg, .gif" in errors) == (2, True)
    assert not (tmp_path / "star.jpg").exists()
