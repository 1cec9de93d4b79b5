import bz2
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from inkling_model.errors import InklingError
from inkling_model.formats.sources import read_rounds, read_sequences
from tests.pictures import PICTURES
from tests.wordguess import published, write_svg

HOUSE = published((7, "house", [None, "café", "café"]))


@pytest.fixture
def read(tmp_path):
    def read_it(content, name="guesses.json"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_sequences([tmp_path]))

    return read_it


WORDS = st.text(min_size=1, max_size=6).filter(lambda word: word == word.strip() != "BLANK")
SEQUENCES = st.tuples(st.integers(0, 20_000), WORDS, st.lists(st.none() | WORDS, max_size=5))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(sequences=st.lists(SEQUENCES, min_size=1, max_size=3))
def test_any_sequences_are_read_as_they_were_written(read, sequences):
    found = read(published(*sequences))
    assert [(int(s.sketch_id), s.category, list(s.guesses)) for s in found] == sequences


SAVED = {
    "windows.json": "\ufeff\r\n" + HOUSE.replace("\n", "\r\n"),
    "one line.json": json.dumps(json.loads(HOUSE)),
    "numbers as text.json": HOUSE.replace('"sketch_id": 7', '"sketch_id": "7"'),
    "a data frame's.json": HOUSE.replace('"sketch_id": 7', '"sketch_id": 7.0'),
    "other fields.json": HOUSE.replace('"file_sequence"', '"about": {"by": 1}, "file_sequence"'),
    "PACKED.JSON.BZ2": bz2.compress(HOUSE.encode()),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(read, name):
    (house,) = read(SAVED[name], name)
    assert (house.sketch_id, house.guesses) == ("7", (None, "café", "café"))


REFUSED = {
    "truncated": HOUSE[:-9],
    "not UTF-8": HOUSE.encode("cp1252"),
    "save it as UTF-8": HOUSE.encode("utf-16"),
    "sequence '000000'.*`sketch_id`": HOUSE.replace("sketch_id", "id"),
    "not numbered from 1 to 3": HOUSE.replace("[\n2,", "[\n5,"),
    "length <= 200 ": published((7, "house", ["a" * 201])),
    "length <= 2000": published((7, "house", [None] * 2001)).replace("2001,", "1,"),
    "nested too deeply": HOUSE.replace('"1.png"', "[" * 100_000 + "]" * 100_000),
    "4,000,000 values": HOUSE.replace('"1.png",', "0," * 4_000_001),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_named_with_its_cause(read, cause):
    with pytest.raises(InklingError, match=f"guesses.json.*{cause}"):
        read(REFUSED[cause])


def test_a_sequence_and_the_svg_of_its_number_make_one_round(read, tmp_path):
    write_svg(tmp_path / "house" / "007.svg", PICTURES["house"])
    write_svg(tmp_path / "star" / "8.svg", PICTURES["star"])
    house, cat = read(published((7, "house", [None, "box", "box"]), (9, "cat", ["cat"])))
    assert (len(house.sketch), cat.sketch) == (3, None)

    rounds = [entry.record for entry in read_rounds([tmp_path])]
    told = [(r.deal.word, len(r.inks), [(g.stroke, g.word) for g in r.guesses]) for r in rounds]
    assert told == [("house", 3, [(2, "box")]), ("star", 1, [])]


def test_an_svg_with_other_strokes_is_not_taken_for_the_sketch(read, tmp_path):
    write_svg(tmp_path / "7.svg", PICTURES["envelope"])
    with pytest.raises(InklingError, match=r"7.svg has 2 strokes, but sketch 7 in .* has 3"):
        read(HOUSE)


def test_guesses_with_no_strokes_cannot_be_rounds(read, tmp_path):
    read(HOUSE)
    with pytest.raises(InklingError, match="name the TU-Berlin SVGs"):
        list(read_rounds([tmp_path]))
