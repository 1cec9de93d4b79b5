import shutil
from pathlib import Path

from inkling.journal.journal import Journal
from inkling.journal.library import Library
from inkling_training.retraining.examples import sort_out, teachable_words

CASES = Path(__file__).parents[1] / "model" / "formats" / "cases"


def lessons(home):
    with Journal(home) as journal:
        return sort_out(Library(journal).for_training())


def test_a_word_that_is_only_a_files_name_teaches_nothing_until_confirmed(inkling, home, tmp_path):
    scans = tmp_path / "scans"
    scans.mkdir()
    house = (CASES / "house-plain.svg").read_text()
    for number in range(6):
        (scans / f"Gloop-{number}.svg").write_text(house.replace("220 70", f"220 7{number}"))
    assert "not plainly a card: 6." in inkling("import", scans)[2]
    assert (lessons(home).examples, lessons(home).set_aside) == ([], 6)

    inkling("export", tmp_path / "backup.ndjson")
    assert (tmp_path / "backup.ndjson").read_text().count('"doubtful_word":true') == 6

    with Journal(home) as journal:
        for entry in list(Library(journal).for_training()):
            Library(journal).set_training(entry.id, "confirmed")
    assert teachable_words(lessons(home).examples, known=[]) == ["Gloop"]


def test_a_folders_other_files_are_named_and_its_picture_teaches_whole(inkling, home, tmp_path):
    folder = tmp_path / "ours"
    folder.mkdir()
    shutil.copy(CASES / "house.png", folder / "house - Copy.png")
    shutil.copy(CASES / "house-kaggle.csv", folder)
    for name in ("cat.heic", "shopping.csv", ".DS_Store"):
        (folder / name).write_text("eggs,milk")
    status, output, errors = inkling("import", folder)
    assert (status, output) == (0, f"{folder}: 2 added, 0 already in the journal\n")
    assert errors.startswith("Passed over: cat.heic, shopping.csv (")
    taught = sorted((each.word, each.steps) for each in lessons(home).examples)
    assert taught == [("house", [1, 2, 3]), ("house", [3])]
