"""From packed drawings to a robot: the CNN, then the LSTM, in a folder that can be resumed."""

import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import distributed

from inkling_model.errors import InklingError
from inkling_model.files import write_atomically
from inkling_model.guesser.quick.network import Network, Shape
from inkling_model.guesser.quick.weights import load_network, save_network
from inkling_model.sketch.strokes import Floats
from inkling_training.guesser.cnn_stage import cnn_stage
from inkling_training.guesser.lstm_stage import lstm_stage
from inkling_training.loop import Budget, Report, fit, worker
from inkling_training.shards import Drawings, shard_words

FORMAT = 1
LSTM_SHARE = 1 / 16  # of the budget
FURTHER_PACE = 0.45  # at the full learning rate, finished weights first unlearn their fine detail


@dataclass(frozen=True)
class Recipe:
    """Everything that decides a run."""

    train: Sequence[Path]  # shards
    valid: Sequence[Path]
    folder: Path
    budget: Budget
    seed: int = 0
    start_from: Path | None = None
    resume: bool = False
    traced: Sequence[Path] = ()  # shards of finished drawings whose stroke order is made up
    keep: float = 0  # the share of the weights that it started from in those that it ends with
    pace: float | None = None  # scales the learning rates


def train(
    recipe: Recipe,
    *,
    device: torch.device,
    vectors_of: Callable[[Sequence[str]], Floats],
    report: Report,
) -> Path:
    """Train a network, and return the file that holds it."""
    torch.manual_seed(recipe.seed)
    words = words_of(recipe.train)
    if len(words) < 2:
        raise InklingError("training needs drawings of at least two words")
    if recipe.start_from:
        network = load_network(recipe.start_from)
    else:
        network = Network(words, Shape())
        network.pretrained.copy_(torch.from_numpy(vectors_of(words)))
    if strangers := sorted({*words, *words_of(recipe.valid)} - set(network.words)):
        raise InklingError(f"{strangers[0]!r} is not among the words that this robot is to learn")
    drawings = Drawings(recipe.train, network.words)
    valid = Drawings(recipe.valid, network.words) if recipe.valid else None
    traced = Drawings(recipe.traced, network.words) if recipe.traced else None
    result = recipe.folder / "guesser.safetensors"
    with process_group(device) as own_device:
        claim_folder(recipe)
        network.to(own_device)
        pace = recipe.pace or (FURTHER_PACE if recipe.start_from else 1)
        stage = cnn_stage(network, drawings, valid, seed=recipe.seed, pace=pace, traced=traced)
        fit(stage, budget=recipe.budget.part(1 - LSTM_SHARE), folder=recipe.folder, report=report)
        stage = lstm_stage(network, drawings, seed=recipe.seed, pace=pace, traced=traced)
        fit(stage, budget=recipe.budget.part(LSTM_SHARE), folder=recipe.folder, report=report)
        if worker()[0] == 0:
            if recipe.start_from and recipe.keep:
                blend(network, load_network(recipe.start_from), share=recipe.keep)
            save_network(network, result)
    return result


def blend(network: Network, earlier: Network, *, share: float) -> None:
    """Part of the way back, a network has most of what it learned and little of what it forgot."""
    for name, weight in network.state_dict().items():
        if weight.is_floating_point():
            weight.lerp_(earlier.state_dict()[name].to(weight.device), share)


def words_of(shards: Sequence[Path]) -> list[str]:
    return sorted({word for shard in shards for word in shard_words(shard)})


@contextmanager
def process_group(device: torch.device) -> Iterator[torch.device]:
    """Under `torchrun`, join the other processes and take a GPU of our own."""
    if "LOCAL_RANK" not in os.environ:
        yield device
        return
    if device.type == "cuda":
        device = torch.device("cuda", int(os.environ["LOCAL_RANK"]))
        torch.cuda.set_device(device)
    distributed.init_process_group("nccl" if device.type == "cuda" else "gloo")
    try:
        yield device
    finally:
        distributed.destroy_process_group()


def claim_folder(recipe: Recipe) -> None:
    """A folder holds one run, which is never overwritten or carried on with other drawings."""
    record = recipe.folder / "run.json"
    shards = [path.name for path in (*recipe.train, *recipe.traced)]
    run = {"format": FORMAT, "seed": recipe.seed, "shards": shards}
    if not any(recipe.folder.glob("*.checkpoint")):
        if kept := next(recipe.folder.glob("*.safetensors"), None):
            raise InklingError(f"{recipe.folder} holds {kept.name}; choose another --out")
        write_atomically(record, json.dumps(run).encode())
    elif not recipe.resume:
        raise InklingError(f"{recipe.folder} holds a run; add --resume, or choose another --out")
    elif record.read_text() != json.dumps(run):
        raise InklingError(f"the run in {recipe.folder} was begun with other drawings or seed")
