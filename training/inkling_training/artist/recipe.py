"""From packed drawings to an artist, in a folder that can be resumed."""

from pathlib import Path

import torch
from safetensors.torch import load_file, save

from inkling_model.artist.network import Generator, Shape
from inkling_model.artist.weights import load_generator, save_generator
from inkling_model.errors import InklingError
from inkling_model.files import write_atomically
from inkling_training.artist.examples import Examples, usual_examples
from inkling_training.artist.stage import artist_stage
from inkling_training.guesser.recipe import Recipe, claim_folder, process_group, words_of
from inkling_training.loop import Report, fit, worker
from inkling_training.shards import Drawings


def train_artist(recipe: Recipe, *, device: torch.device, report: Report) -> Path:
    """Train a generator, and return the file that holds it."""
    torch.manual_seed(recipe.seed)
    words = words_of(recipe.train)
    if not words:
        raise InklingError("training needs at least one drawing")
    generator = (
        load_generator(recipe.start_from) if recipe.start_from else Generator(words, Shape())
    )
    if strangers := sorted({*words, *words_of(recipe.valid)} - set(generator.words)):
        raise InklingError(f"{strangers[0]!r} is not among the words that this artist is to learn")
    held_out = Drawings(recipe.valid, generator.words)
    result = recipe.folder / "artist.safetensors"
    with process_group(device) as own_device:
        claim_folder(recipe)
        examples = _examples(recipe, Drawings(recipe.train, generator.words))
        counts = examples["ways"].bincount(minlength=generator.popularity.numel())
        counts = counts.view_as(generator.popularity)
        generator.popularity[counts.any(dim=1)] = counts[counts.any(dim=1)].float()
        valid = usual_examples(held_out) if len(held_out) else None
        stage = artist_stage(generator.to(own_device), examples, valid, seed=recipe.seed)
        fit(stage, budget=recipe.budget, folder=recipe.folder, report=report)
        if worker()[0] == 0:
            save_generator(generator, result)
    return result


def _examples(recipe: Recipe, drawings: Drawings) -> Examples:
    """Choosing takes minutes, so a resumed run reads the choice back."""
    kept = recipe.folder / "examples.safetensors"
    if kept.exists() and (recipe.folder / "artist.checkpoint").exists():
        return load_file(kept)
    examples = usual_examples(drawings)
    write_atomically(kept, save(examples))
    return examples
