"""Check the second look against the same model in transformers, and time the two in one run.

transformers needs an older tokenizers than Inkling does, so give it a folder of its own:

    pip install --no-deps --target reference transformers regex "tokenizers<1"
    PYTHONPATH=reference python packaging/benchmarks/transformers_reference.py MODEL DRAWINGS
"""

import sys
from functools import partial
from itertools import islice
from pathlib import Path

import click
import numpy as np
import torch

from inkling_model.formats.drawings import read_drawings
from inkling_model.guesser.second.picture_encoder import ACROSS, PATCH, PictureEncoder, patches_of
from inkling_training.guesser.speed import median_ms

COUNT = 20


@click.command(help=__doc__)
@click.argument("model", type=click.Path(exists=True, path_type=Path))
@click.argument("drawings", type=click.Path(exists=True, path_type=Path))
@torch.inference_mode()
def main(model, drawings):
    def theirs(sketch):
        patches = patches_of(sketch)[0].view(ACROSS, ACROSS, PATCH, PATCH)
        picture = patches.transpose(1, 2).reshape(1, 1, ACROSS * PATCH, -1).expand(-1, 3, -1, -1)
        return torch.nn.functional.normalize(reference(picture).pooler_output)[0]

    sys.modules["torchvision"] = None  # it is not needed, and may not match this torch
    from transformers import SiglipVisionModel

    torch.set_num_threads(1)
    reference, cpu = SiglipVisionModel.from_pretrained(model), torch.device("cpu")
    exact, ours = PictureEncoder(model, device=cpu, exact=True), PictureEncoder(model, device=cpu)
    sketches = [drawing.sketch for drawing in islice(read_drawings(drawings), COUNT)]
    vectors = [theirs(sketch) for sketch in sketches]
    for name, encode in (("exact", exact), ("as played", ours)):
        cosines = [float(encode(s) @ vector) for s, vector in zip(sketches, vectors, strict=True)]
        click.echo(f"{name}: cosine {np.mean(cosines):.4f}, and at worst {min(cosines):.4f}")
    times = [median_ms(partial(ours, s), partial(theirs, s), repeats=1) for s in sketches]
    (usual, plain), slowest = np.median(times, axis=0), np.max(times, axis=0)[0]
    click.echo(f"ours {usual:.0f} ms (at worst {slowest:.0f}), transformers {plain:.0f} ms")


if __name__ == "__main__":
    main()
