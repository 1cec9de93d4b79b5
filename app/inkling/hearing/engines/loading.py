"""Loading a speech engine with its model."""

from pathlib import Path

from inkling.hearing.engine import Engine
from inkling.models.catalogue import MODELS
from inkling.models.model import gist
from inkling_model.errors import InklingError


def load_engine(name: str, chosen: Path | None = None) -> Engine:
    """From the `chosen` folder, or else from the download."""
    model = MODELS[name]
    folder = model.find(chosen)
    try:
        if name == "vosk":
            from inkling.hearing.engines.vosk import Vosk

            return Vosk(folder)
        from inkling.hearing.engines.whisper import Whisper

        return Whisper(folder)
    except Exception as error:  # both libraries raise bare exceptions for a damaged model
        model.forget_conversions()  # in case the damage is there
        repair = f"Repair it on the Models screen, or by `inkling models download {name}`."
        raise InklingError(
            f"{model.title} could not load the speech model in {folder}. "
            f"{repair if folder == model.folder() else 'Choose another folder.'} ({gist(error)})"
        ) from error
