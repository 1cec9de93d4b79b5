"""A run's folder: its settings and dictionary, and for each seed, each stage's weights."""

from dataclasses import dataclass
from pathlib import Path

import msgspec
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from inkling_model.errors import InklingError
from inkling_model.files import draft_of
from inkling_model.formats.headers import header, read_header
from inkling_training.paper.backbones import Backbone
from inkling_training.paper.dictionary import Dictionary
from inkling_training.paper.networks import GuessCnn, OnsetCnn
from inkling_training.paper.settings import Settings

FORMAT = 1
PLAN = "plan.safetensors"


class Plan(msgspec.Struct, frozen=True, kw_only=True):
    settings: Settings
    synthetic: bool  # whether the guesses were laid over stand-in drawings
    categories: int
    seen: list[str]  # the sketches of training and tuning, on which it is never scored
    guessed: list[str]  # the forms of the training guesses
    words: list[str]


@dataclass(frozen=True)
class Run:
    folder: Path
    plan: Plan
    dictionary: Dictionary

    @classmethod
    def open(cls, folder: Path) -> "Run":
        path = folder / PLAN
        if not path.is_file():
            raise InklingError(f"{folder} holds no run of one of the paper's recipes")
        try:
            plan = msgspec.convert(read_header(path, newest=FORMAT), Plan)
            return cls(folder, plan, Dictionary(plan.words, load_file(path)["vectors"]))
        except (msgspec.ValidationError, SafetensorError, KeyError) as error:
            raise InklingError(f"{path} is damaged") from error

    def claim(self, *, resume: bool) -> None:
        """A folder holds one run, which is never overwritten or carried on in another way."""
        if not any(self.folder.glob("seed-*/*")):
            plan = msgspec.to_builtins(self.plan)
            _write(self.folder / PLAN, {"vectors": self.dictionary.vectors}, **plan)
        elif not resume:
            raise InklingError(f"{self.folder} holds a run; add --resume, or choose another --out")
        elif (begun := self.open(self.folder)).plan != self.plan or not (
            begun.dictionary.vectors.equal(self.dictionary.vectors)
        ):
            raise InklingError(f"the run in {self.folder} was begun with other data or options")

    def guess_cnn(self) -> GuessCnn:
        categories, vector = self.plan.categories, self.dictionary.width
        return GuessCnn(self._backbone(), categories=categories, vector=vector)

    def onset_cnn(self) -> OnsetCnn:
        return OnsetCnn(self._backbone(), categories=self.plan.categories)

    def file(self, stage: str, seed: int) -> Path:
        return self.folder / f"seed-{seed}" / f"{stage}.safetensors"

    def save(self, network: nn.Module, stage: str, seed: int) -> None:
        weights = {name: each.cpu().contiguous() for name, each in network.state_dict().items()}
        _write(self.file(stage, seed), weights)

    def load(self, network: nn.Module, stage: str, seed: int) -> None:
        path = self.file(stage, seed)
        if not path.exists():
            raise InklingError(f"the run in {self.folder} is unfinished; train it with --resume")
        read_header(path, newest=FORMAT)
        try:
            network.load_state_dict(load_file(path))
        except (SafetensorError, RuntimeError) as error:
            raise InklingError(f"{path} is damaged, or belongs to another run") from error

    def _backbone(self) -> Backbone:
        return Backbone(self.plan.settings.backbone, pixels=self.plan.settings.pixels)


def _write(path: Path, tensors: dict[str, Tensor], **about: object) -> None:
    with draft_of(path) as draft:
        save_file(tensors, draft, metadata=header(format=FORMAT, **about))
