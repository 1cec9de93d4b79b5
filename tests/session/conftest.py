import pytest

from tests.session.table import Table


@pytest.fixture
def table(home):
    table = Table(home)
    yield table
    table.journal.database.close()
