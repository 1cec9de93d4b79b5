"""Everything that decides a run of the paper's models, and which models it makes."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct

from inkling_model.errors import InklingError

RECIPES = ("unified", "cnn-only", "two-phase", "paper")  # the last makes the other three
BACKBONES = ("vgg16", "resnet18", "resnet50", "small")
BEST_LOSS, BEST_ONSET_LOSS = "cosine+hinge", "weighted"


class Settings(Struct, frozen=True, kw_only=True):
    """The defaults are the paper's, where it gives one."""

    recipe: str = "paper"
    seeds: tuple[int, ...] = (0,)
    backbone: str = "vgg16"
    pixels: int = 224
    units: tuple[int, ...] = (512,)
    losses: tuple[str, ...] = (BEST_LOSS,)
    onset_units: tuple[int, ...] = (512,)
    onset_losses: tuple[str, ...] = (BEST_ONSET_LOSS,)
    auxiliary: bool = True
    batch: int = 32  # pictures
    copies: int = 2  # warped ones of each sketch, for the LSTMs
    steps: int | None = None  # of each CNN stage
    lstm_steps: int | None = None

    @property
    def unified(self) -> dict[str, tuple[int, str]]:
        """The units and loss of each unified model, by its name."""
        return self._models("unified", self.units, self.losses)

    @property
    def two_phase(self) -> dict[str, tuple[int, str]]:
        """The units and loss of each two-phase model's first phase, by its name."""
        return self._models("two-phase", self.onset_units, self.onset_losses)

    @property
    def stages(self) -> int:
        """Three for the CNN and one for each LSTM. Two-phase models share a CNN and a phase II."""
        return 3 + len(self.unified) + len(self.two_phase) + 2 * bool(self.two_phase)

    def _models(
        self, kind: str, sizes: tuple[int, ...], losses: tuple[str, ...]
    ) -> dict[str, tuple[int, str]]:
        if self.recipe not in (kind, "paper"):
            return {}
        return {f"{kind}-{units}-{loss}": (units, loss) for units in sizes for loss in losses}


@contextmanager
def paper_extra() -> Iterator[None]:
    """Round an import of something that the game itself does without."""
    try:
        yield
    except ImportError as error:
        package = str(error.name).partition(".")[0]
        raise InklingError(
            f"this needs {package}; in Inkling's checkout, run: pip install -e '.[paper]'"
        ) from error
