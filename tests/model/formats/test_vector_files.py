import gzip
import pickle
import subprocess
import sys

import numpy as np
import pytest

from inkling_model.errors import InklingError
from inkling_model.formats.vector_files import read_vectors
from inkling_model.words.vector_lookup import look_up

VECTORS = {"the": [1, 1, 1], "cat": [0.5, -2, 0], "Hot_Dog": [0, 3, 1e-05], "café": [2, 0, 0.25]}
GLOVE = "".join(f"{word} {' '.join(map(str, row))}\n" for word, row in VECTORS.items())
BINARY = b"4 3\n" + b"".join(
    f"{word} ".encode() + np.float32(row).tobytes() + b"\n" for word, row in VECTORS.items()
)


def read(tmp_path, content, name="vectors"):
    path = tmp_path / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_vectors(path, lambda word: word in VECTORS and word != "the")


@pytest.mark.parametrize(
    "content",
    [
        GLOVE,
        f"4 3\n{GLOVE}",
        BINARY,
        gzip.compress(GLOVE.encode(), mtime=0),
        f"\ufeff4 3\n{GLOVE}\n\n".replace("\n", "\r\n"),
        GLOVE.replace("\n", " \n").replace(" ", "\t"),
        GLOVE.replace("\n", "\r").rstrip(),
        GLOVE.replace("Hot_Dog", "Hot Dog") + ". . . 1 2 3\ncat 9 9 9\n",
    ],
    ids=range(8),
)
def test_every_way_of_saving_them_reads_the_same(tmp_path, content):
    vectors = read(tmp_path, content)
    assert list(vectors) == ["cat", "Hot_Dog", "café"]
    np.testing.assert_allclose(list(vectors.values()), list(VECTORS.values())[1:])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not word vectors"),
        (GLOVE.replace(" ", ","), "not word vectors"),
        (GLOVE.encode("utf-16"), "in UTF-8"),
        (pickle.dumps(VECTORS), "save_word2vec_format"),
        (b"PK\3\4", "Unpack a zip"),
        (GLOVE.replace(" -2", ""), "line 2 is not a word and 3 numbers"),
        (GLOVE.replace("-2", "-2 7"), "line 2 is not a word and 3 numbers"),
        (GLOVE.replace("-2", "nan"), "line 2 is not a word and 3 numbers"),
        (GLOVE.replace("-2", "1e99"), "the vector of 'cat'"),
        (f"5 3\n{GLOVE}", "ends before the 5 words"),
        (gzip.compress(BINARY), "its name must end in .gz"),
        (BINARY[:-9], "unexpected end of input"),
        (BINARY.replace(b"4 3", b"4000000000 3"), "the limit is"),
        (BINARY.replace(b"4 3", b"4000000 4000"), "the limit in binary"),
        ("cat" * 100_000, "longer than"),
    ],
    ids=range(15),
)
def test_a_file_that_cannot_be_read_is_told_why(tmp_path, content, cause):
    with pytest.raises(InklingError, match=f"vectors.*{cause}"):
        read(tmp_path, content)


def test_googles_compressed_binary_file_is_read_as_it_comes(tmp_path):
    vectors = read(tmp_path, gzip.compress(BINARY), name="news #1.bin.gz")
    assert vectors["cat"].tolist() == VECTORS["cat"]


def test_a_guess_is_found_in_another_case_or_number_or_by_its_words(tmp_path):
    (path := tmp_path / "glove.txt").write_text(f"CAT 7 7 7\n{GLOVE}", "utf-8")
    found = look_up(["cat", "cats", "hot-dog", "cat hot dog", "cat café", "café", "okapi"], path)
    assert list(found) == ["cat", "cats", "hot-dog", "cat café", "café"]
    rows = np.array([VECTORS["cat"]] * 2 + [VECTORS["Hot_Dog"], [1.25, -1, 0.125], VECTORS["café"]])
    rows -= rows.mean(axis=0)
    units = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    np.testing.assert_allclose(list(found.values()), units, atol=1e-6)


def test_the_shipped_vectors_are_looked_up_without_waiting_for_gensim():
    script = (
        "import sys; from inkling_model.words.vector_lookup import look_up;"
        "look_up(['cat', 'dog']); sys.exit('gensim' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
