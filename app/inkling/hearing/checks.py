"""Whether this computer is set up to hear. Nothing here listens or downloads."""

from pathlib import Path

from inkling.hearing.devices import microphones
from inkling.hearing.models import model_of
from inkling.hearing.portaudio import NO_MICROPHONE
from inkling_model.errors import InklingError


def check_microphone() -> tuple[bool, str]:
    """Whether there is one, and a sentence that names it or says what to do."""
    try:
        names = microphones()
    except InklingError as error:
        return False, str(error)
    return (True, f"Found: {', '.join(names)}.") if names else (False, NO_MICROPHONE)


def check_speech_model(engine: str, model_folder: Path | None) -> tuple[bool, str]:
    """Whether the engine has its model, and a sentence that says where or what to do."""
    try:
        model = model_of(engine)
        return True, f"{model.title}'s speech model is in {model.find(model_folder)}."
    except InklingError as error:
        return False, str(error)
