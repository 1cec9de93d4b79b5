import pytest

from inkling.journal.journal import Journal


@pytest.fixture
def journal(home):
    opened = Journal(home)
    yield opened
    opened.database.close()
