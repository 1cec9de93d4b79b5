from tests.hearing.fixtures import room  # noqa: F401
