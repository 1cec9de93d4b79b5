import pytest

from inkling.hearing.engines.loading import load_engine
from inkling.hearing.interpreter import Interpreter
from tests.hearing.fixtures import room, whisper_model  # noqa: F401


@pytest.fixture(scope="session")
def whisper(whisper_model):  # noqa: F811
    return load_engine("whisper")


@pytest.fixture
def interpreter(whisper):
    return Interpreter(whisper)
