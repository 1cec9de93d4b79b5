import pytest

from inkling.hearing.interpreter import Interpreter
from tests.hearing.fixtures import room, vosk_site, whisper_model  # noqa: F401


@pytest.fixture(scope="session")
def whisper(whisper_model):  # noqa: F811
    return whisper_model.load()


@pytest.fixture
def interpreter(whisper):
    return Interpreter(whisper)
