"""What each release wrote opens whole in this one. `write.py` says what is in the samples."""

import json
import shutil
from importlib.metadata import version
from pathlib import Path

import msgspec
import pytest

from inkling.decks.exchange import import_list
from inkling.decks.shelf import Shelf
from inkling.journal.exchange import export_file, import_files
from inkling.journal.journal import Journal
from inkling.journal.library import Library
from inkling.robot.versions import Robots
from inkling.settings import SettingsFile
from tests.households import CREATURE, PET, drawn, write_drawings
from tests.journal.evenings import SETUP
from tests.pictures import PICTURES

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request, home):
    """Its folder, whose household has been copied to this test's home."""
    shutil.copytree(request.param / "home", home)
    return request.param


def as_known_to(old, new):
    """`new`, less any fields that were added after `old` was written."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_known_to(old[key], new[key]) for key in old.keys() & new.keys()}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_known_to, old, new))
    return new


def assert_holds_the_export(journal, release, tmp_path):
    export_file(journal, tmp_path / "export.ndjson")
    old, new = (
        [json.loads(line) | {"version": None} for line in file.read_bytes().splitlines()]
        for file in (release / "export.ndjson", tmp_path / "export.ndjson")
    )
    assert (len(old), as_known_to(old, new)) == (6, old)


def test_this_release_has_left_its_sample():
    assert version("inkling-game") in [folder.name for folder in RELEASES]


def test_the_journal_has_every_round_and_its_party_can_be_resumed(release, home, tmp_path):
    journal = Journal(home)
    journal.database.check()
    assert_holds_the_export(journal, release, tmp_path)
    assert (journal.unfinished_party()[1], journal.dealt()) == (SETUP, ["cat", "house"])
    assert (journal.personal_best(), journal.collection()) == (86, ["tree"])
    assert [source.name for source in Library(journal).sources()] == ["cousins.ndjson"]


def test_the_export_imports_with_nothing_lost(release, tmp_path):
    journal = Journal(tmp_path / "new computer")
    import_files(journal, [release / "export.ndjson"])
    assert_holds_the_export(journal, release, tmp_path)


def test_every_setting_is_as_it_was_left(release, home):
    old = json.loads((home / "settings.json").read_bytes())
    del old["version"]
    settings = SettingsFile(home / "settings.json")
    assert (settings.trouble, settings.current.look) == (None, "dark")
    assert as_known_to(old, json.loads(msgspec.json.encode(settings.current))) == old


def test_the_deck_and_its_export_have_their_cards(release, home):
    [deck] = (deck for deck in Shelf(home / "decks").decks() if not deck.built_in)
    cards = {card.word: card.difficulty for card in deck.cards}
    assert (deck.name, cards) == ("Holiday", {"tent": "easy", "Zoë’s hat, lost": "hard"})
    assert import_list(release / "deck.csv").cards == deck.cards


def test_the_robot_still_names_what_it_knew_and_what_it_was_taught(
    release, home, inkling, tmp_path
):
    robots = Robots(home / "robots")
    assert (robots.current().name, robots.taught_words()) == ("Pet lover", [PET])
    pictures = PICTURES | {PET: CREATURE}
    drawings = [drawn(strokes, word, seed=1000) for word, strokes in pictures.items()]
    _, out, _ = inkling("guess", "--json", write_drawings(tmp_path / "new.ndjson", drawings))
    rankings = [json.loads(line)["steps"][-1]["top"] for line in out.splitlines()]
    assert [top[0] for top in rankings] == list(pictures)
