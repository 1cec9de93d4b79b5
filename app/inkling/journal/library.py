"""The journal's rounds as a whole, and which of them the robot may learn from."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from inkling.journal.journal import Journal
from inkling.journal.rows import as_json, read_entry
from inkling_model.errors import InklingError
from inkling_model.rounds.records import Entry, Training
from inkling_model.words.profanity import is_profane


class Source(NamedTuple):
    """One imported file."""

    id: int
    name: str
    left_out: bool
    rounds: int


def tidy_word(text: str) -> str:
    """A typed word for the robot to learn. The error is in its voice."""
    word = " ".join(text.split())
    if not any(letter.isalnum() for letter in word):
        raise InklingError("Type the word first.")
    if is_profane(word):
        raise InklingError("I would rather not say that aloud.")
    return word


class Library:
    def __init__(self, journal: Journal) -> None:
        self._transaction = journal.database.transaction

    def count(self) -> int:
        with self._transaction() as sql:
            return int(sql.execute("SELECT count(*) FROM rounds").fetchone()[0])

    def entry(self, round_id: str) -> Entry:
        with self._transaction() as sql:
            entry = read_entry(sql, round_id)
        if entry is None:
            raise InklingError("That round is no longer in the journal")
        return entry

    def for_training(self) -> Iterator[Entry]:
        """Every round but a left-out source's, and recordings of left-out rounds. Oldest first."""
        return self._entries("NOT barred")

    def for_export(self, only: Collection[str] | None = None) -> Iterator[Entry]:
        """All, or `only` those. A file has no sources, so a left-out one's rounds each say so."""
        return self._entries("TRUE", None if only is None else set(only))

    def set_training(self, round_id: str, value: Training) -> None:
        with self._transaction() as sql:
            sql.execute("UPDATE rounds SET training = ? WHERE id = ?", (value, round_id))

    def confirm(self, round_id: str, *, word: str = "") -> None:
        """Let a doubtful round teach. A `word` replaces one that was only its file's name."""
        with self._transaction() as sql:
            sql.execute(
                "UPDATE rounds SET training = 'confirmed', word = coalesce(?1, word),"
                " deal = json_set(deal, '$.word', coalesce(?1, word)) WHERE id = ?2",
                (tidy_word(word) if word else None, round_id),
            )

    def cards(self) -> list[str]:
        with self._transaction() as sql:
            return [card for (card,) in sql.execute("SELECT DISTINCT word FROM rounds")]

    def leave_out_cards(self, cards: Collection[str]) -> int:
        """Leave every round of them out of training, and say how many that is."""
        with self._transaction() as sql:
            return sql.execute(
                "UPDATE rounds SET training = 'left_out'"
                " WHERE word IN (SELECT value FROM json_each(?))",
                (as_json(list(cards)),),
            ).rowcount

    def sources(self) -> list[Source]:
        """Newest first."""
        with self._transaction() as sql:
            found = sql.execute(
                "SELECT sources.id, name, left_out, count(*) FROM rounds"
                " JOIN sources ON sources.id = source GROUP BY source ORDER BY source DESC"
            )
            return [Source(id, name, bool(left_out), count) for id, name, left_out, count in found]

    def leave_out_source(self, source: int, left_out: bool) -> None:
        with self._transaction() as sql:
            sql.execute("UPDATE sources SET left_out = ? WHERE id = ?", (left_out, source))

    def _entries(self, condition: str, only: set[str] | None = None) -> Iterator[Entry]:
        """One at a time, so that a slow reader never holds the file against a deletion."""
        with self._transaction() as sql:
            rounds = sql.execute(
                "SELECT rounds.id, sources.left_out IS 1 OR origins.left_out IS 1"
                " OR originals.training IS 'left_out' AS barred FROM rounds"
                " LEFT JOIN sources ON sources.id = rounds.source"
                " LEFT JOIN rounds originals"
                " ON originals.id = json_extract(rounds.deal, '$.original')"
                " LEFT JOIN sources origins ON origins.id = originals.source"
                f" WHERE {condition} ORDER BY rounds.place"
            ).fetchall()
        for id, left_out in (each for each in rounds if only is None or each[0] in only):
            with self._transaction() as sql:
                entry = read_entry(sql, id)
            if entry:
                yield replace(entry, training="left_out") if left_out else entry
