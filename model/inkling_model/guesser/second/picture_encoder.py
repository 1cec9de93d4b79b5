"""SigLIP 2's picture half, made fast for sketches.

Most of a sketch is bare paper. Dropping those patches ruins the answer, so they are worked out
once, for an empty page, and every inked patch attends to them as they were there.
"""

from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from inkling_model.guesser.second.seen import Seen
from inkling_model.guesser.second.transformer import HEADS, WIDTH, opened
from inkling_model.sketch.picture import black_on_white
from inkling_model.sketch.simplify import simplify
from inkling_model.sketch.strokes import Sketch, length_of

SIDE, PATCH = 224, 16  # pixels
ACROSS = SIDE // PATCH
SIZES = (200, 180, 156)  # of the sketch, in pixels: the first that inks few enough patches is used
MOST_PATCHES = 109
FAINT = 4.0  # pixels of ink, under which a patch is bare

# At these places in the margin the model keeps notes on the whole picture, so they are never bare.
# They are those whose tokens grow many times longer than the rest, whatever the picture.
REGISTERS = [0, 1, 13, 14, 27, 28, 41, 55, 153]


class PictureEncoder:
    """From a sketch to a unit vector. With `exact`, it is the plain published model."""

    @torch.inference_mode()
    def __init__(self, folder: Path, *, device: torch.device, exact: bool = False) -> None:
        self._device, self._exact = device, exact
        with opened(folder, "vision_model", device=device, exact=exact) as half:
            # Red, green and blue are equal in a grey picture.
            self._kernel = half.tensor("embeddings.patch_embedding.weight").sum(dim=1).flatten(1)
            self._places = half.tensor("embeddings.position_embedding.weight")
            self._places += half.tensor("embeddings.patch_embedding.bias")
            self._blocks, self._norm = half.blocks(), half.norm("post_layernorm")
            weights = half.tensor("head.attention.in_proj_weight").view(3, HEADS, -1, WIDTH)
            biases = half.tensor("head.attention.in_proj_bias").view(3, HEADS, -1)
            # The pooling has one fixed query, so the keys' projection folds into it.
            query = weights[0] @ half.tensor("head.probe").flatten() + biases[0]
            self._probe = (query[:, None] @ weights[1])[:, 0] / query.shape[1] ** 0.5
            self._values = weights[2].clone(), biases[2]
            self._merge = half.linear("head.attention.out_proj", exact=True)
            self._head_norm = half.norm("head.layernorm")
            self._widen = half.linear("head.mlp.fc1", exact=True)
            self._narrow = half.linear("head.mlp.fc2", exact=True)
        tokens = (self._places + self._kernel.sum(dim=1))[None]
        self._bare: list[Tensor] = []  # an empty page's keys and values, for each block
        for block in self._blocks:
            tokens, keys_and_values = block(tokens)
            self._bare.append(keys_and_values.clone())

    @torch.inference_mode()
    def __call__(self, sketch: Sketch) -> Tensor:
        patches, inked = (part.to(self._device) for part in patches_of(sketch))
        inked |= self._exact
        tokens = (patches[inked] @ self._kernel.T + self._places[inked])[None]
        for block, bare in zip(self._blocks, self._bare, strict=True):
            tokens, _ = block(tokens, bare[:, ~inked])
        return self._pooled(tokens[0]).cpu()

    def see(self, sketch: Sketch) -> Seen:
        return Seen(self(sketch).tolist(), ink=length_of(sketch))

    def _pooled(self, tokens: Tensor) -> Tensor:
        tokens, (weight, bias) = self._norm(tokens), self._values
        gathered = (self._probe @ tokens.T).softmax(dim=-1) @ tokens
        vector = self._merge(((weight @ gathered[..., None])[..., 0] + bias).flatten())
        vector = vector + self._narrow(functional.gelu(self._widen(self._head_norm(vector))))
        return functional.normalize(vector, dim=0)


def patches_of(sketch: Sketch) -> tuple[Tensor, Tensor]:
    """Each patch's pixels, from -1 for ink to 1 for paper, and which patches must be worked out."""
    simplified = simplify(sketch)
    for size in SIZES:
        pixels = torch.from_numpy(black_on_white(simplified, side=SIDE, size=size)) / 127.5 - 1
        patches = pixels.view(ACROSS, PATCH, ACROSS, PATCH).transpose(1, 2).reshape(ACROSS**2, -1)
        inked = (1 - patches).sum(dim=1) > 2 * FAINT
        inked[REGISTERS] = True
        if inked.sum() <= MOST_PATCHES:
            break
    return patches, inked
