import csv
import gzip
import json
from pathlib import Path

import pytest

from inkling_model.errors import InklingError
from inkling_model.formats.round_files import read_entries
from tests.model.formats.photos import HOUSE

CASE = Path(__file__).parent / "cases" / "house-kaggle.csv"
HEADER, ROW = csv.reader(CASE.read_text().splitlines())


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("above", [[], [["My drawings"], []]])
def test_a_row_is_the_same_round_as_googles_line(tmp_path, separator, above):
    line = dict(zip(HEADER, ROW, strict=True)) | {"drawing": json.loads(ROW[1]), "recognized": True}
    (tmp_path / "house.ndjson").write_text(json.dumps(line))
    with gzip.open(tmp_path / "house.csv.gz", "wt", encoding="utf-8-sig", newline="") as file:
        rows = [*above, [name.title() for name in HEADER], ROW, [""] * 6, HEADER, ROW]
        csv.writer(file, delimiter=separator).writerows(rows)
    (entry,) = read_entries(tmp_path / "house.ndjson")
    assert list(read_entries(tmp_path / "house.csv.gz")) == [entry, entry]
    assert [list(zip(ink.xs, ink.ys, strict=True)) for ink in entry.record.inks] == HOUSE


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("word,difficulty\ncat,easy\n", "headed `drawing`"),
        ("word,drawing\ncat,[[[1,2],[3,4]]]\n", "line 2: the `drawing` cell"),
        ('word,drawing\n\ncat,"[[[1,2],[3]]]"\n', "line 3: the lists of stroke 1"),
    ],
)
def test_a_bad_table_is_named_with_its_cause(tmp_path, text, cause):
    (tmp_path / "bad.csv").write_text(text)
    with pytest.raises(InklingError, match=cause):
        list(read_entries(tmp_path / "bad.csv"))
