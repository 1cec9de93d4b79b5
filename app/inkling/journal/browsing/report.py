"""The report on how people guess in the journal, written beside it."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from inkling.journal.exchange import Progress
from inkling.journal.journal import REPORT_NAME, Journal
from inkling.journal.library import Library
from inkling.robot.versions import Robots
from inkling_model.files import write_atomically
from inkling_model.rounds.sequences import GuessSequence, sequence_of


def write_report(journal: Journal, *, progress: Progress) -> Path:
    if cause := journal.database.stands_in_for:
        raise cause
    # Late: they bring torch and scipy.
    from inkling_model.guesser.guesser import Guesser
    from inkling_training.analysis.findings import findings_of
    from inkling_training.analysis.human_vs_machine import robots_sequences
    from inkling_training.analysis.report import page

    path = journal.database.path.absolute().with_name(REPORT_NAME)

    def counted(sequences: Iterable[GuessSequence]) -> Iterator[GuessSequence]:
        for done, sequence in enumerate(sequences):
            progress(done)
            yield sequence

    def play(sequences: Sequence[GuessSequence]) -> list[GuessSequence]:
        guesser = Guesser.load(Robots(path.parent / "robots").current_weights())
        return list(counted(robots_sequences(sequences, guesser)))

    found = findings_of(counted(map(sequence_of, Library(journal).for_export())), robot=play)
    write_atomically(path, page(found, subject="the journal").encode())
    return path
