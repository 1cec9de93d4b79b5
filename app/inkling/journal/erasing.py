"""Deleting for good: nothing of what was deleted stays in the journal's files."""

from inkling.journal.amending import rescore
from inkling.journal.journal import REPORT_NAME, Journal


def erase_round(journal: Journal, round_id: str) -> None:
    _erase(journal, "id = ?", round_id)


def erase_match(journal: Journal, match: str) -> None:
    _erase(journal, "match = ?", match)


def erase_source(journal: Journal, source: int) -> None:
    _erase(journal, "source = ?", source)


def erase_everything(journal: Journal) -> None:
    with journal.database.transaction() as sql:
        for table in ("events", "rounds", "matches", "sources", "dealt"):
            sql.execute(f"DELETE FROM {table}")
    _leave_no_trace(journal)


def _erase(journal: Journal, condition: str, value: str | int) -> None:
    """The rounds, any recordings of them, and what only they kept: names, a source, a card."""
    with journal.database.transaction() as sql:
        gone = sql.execute(
            f"WITH chosen AS (SELECT id FROM rounds WHERE {condition}) DELETE FROM rounds"
            " WHERE id IN chosen OR json_extract(deal, '$.original') IN chosen"
            " RETURNING match, word",
            (value,),
        ).fetchall()
        for match in {match for match, _ in gone}:
            if sql.execute("SELECT 1 FROM rounds WHERE match = ?", (match,)).fetchone():
                rescore(sql, match)
            else:
                sql.execute("DELETE FROM matches WHERE id = ?", (match,))
        sql.execute(
            "DELETE FROM sources WHERE id NOT IN (SELECT source FROM rounds WHERE source NOT NULL)"
        )
        kept = {word.casefold() for (word,) in sql.execute("SELECT DISTINCT word FROM rounds")}
        forgotten = {word.casefold() for _, word in gone} - kept
        sql.executemany("DELETE FROM dealt WHERE word = ?", [(word,) for word in forgotten])
    _leave_no_trace(journal)


def _leave_no_trace(journal: Journal) -> None:
    journal.database.path.with_name(REPORT_NAME).unlink(missing_ok=True)
    journal.database.scrub()
