import pytest

from inkling.hearing.interpreter import Interpreter
from inkling.hearing.loading import load_engine
from tests.hearing.fixtures import room, whisper_model  # noqa: F401


@pytest.fixture(scope="session")
def whisper(whisper_model):  # noqa: F811
    return load_engine("whisper")


@pytest.fixture
def interpreter(whisper):
    return Interpreter(whisper)
