from msgspec.structs import replace

from inkling.journal.library import Library
from inkling.journal.sketches import is_showable
from inkling_model.rounds.records import Record
from tests.journal.evenings import play_solo


def test_a_traced_picture_or_an_unconfirmed_file_name_is_not_set_as_a_puzzle(journal):
    entry = Library(journal).entry(play_solo(journal)[1])

    def showable(training="auto", **marks):
        record = Record(replace(entry.record.deal, **marks), entry.record.events)
        return is_showable(replace(entry, record=record, training=training))

    assert showable() and showable("confirmed", doubtful_word=True)
    assert not (showable(doubtful_word=True) or showable("confirmed", picture=True))
