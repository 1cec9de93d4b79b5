from pathlib import Path

import pytest

from inkling_model.formats.file_names import word_for


@pytest.mark.parametrize(
    "name",
    [
        *("cat.svg", "cat (2).svg", "cat_07.svg.gz", "cat3.png", "scans/cat-1.svg"),
        *("cat - Copy.svg", "cat - Copy (2).svg", "cat copy 2.png", "Copy of cat.jpg"),
        *("cat/81.svg", "cat/IMG_3848.jpg", "cat/drawing-1.svg"),
    ],
)
def test_a_name_that_is_plainly_a_card_is_the_word(name):
    assert word_for(Path("/", name), "Layer 1") == ("cat", False)


@pytest.mark.parametrize(
    "name",
    [
        *("scans/drawing-1.svg", "IMG_0042.jpg", "Untitled.svg", "Untitled (3).png", "12.svg"),
        *("page 1.png", "photo.jpg", "doodles/4.svg", "Screenshot 2026-12-01 at 10.02.png"),
        *("school/2.jpg", "Rex.svg", "cat/Whiskerz.svg"),
    ],
)
def test_any_other_name_is_in_doubt(name):
    word, doubtful = word_for(Path("/", name), "Page")
    assert word and doubtful


def test_a_card_of_two_words_and_a_households_own_word_are_kept_whole():
    assert word_for(Path("/alarm_clock (2).svg")) == ("alarm clock", False)
    assert word_for(Path("/our blue van/1.svg")) == ("our blue van", True)
