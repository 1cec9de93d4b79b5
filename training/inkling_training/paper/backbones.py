"""The CNNs under the paper's models, up to their penultimate layer, and what each is shown."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn

from inkling_model.errors import InklingError
from inkling_model.guesser.quick.cnn import Cnn
from inkling_model.guesser.quick.network import Shape
from inkling_model.guesser.quick.weights import load_network
from inkling_model.sketch.render import render
from inkling_model.sketch.simplify import EXTENT, simplify
from inkling_model.sketch.strokes import Sketch, bounds
from inkling_training.paper.augment import Warps
from inkling_training.paper.settings import paper_extra

IMAGENET_MEAN, IMAGENET_SPREAD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
FILL = 0.88  # of the side, which leaves room for the largest scaling
THICKNESS = 5 / 224  # of the side


@dataclass(frozen=True)
class Renderer:
    """From raw sketches to a backbone's input. With no `pixels`, that is the game's own render."""

    pixels: int | None

    def __call__(self, sketches: Sequence[Sketch], warps: Warps) -> Tensor:
        warped = [
            [stroke * warp for stroke in simplify(sketch)]
            for sketch, warp in zip(sketches, warps, strict=True)
        ]
        if self.pixels is None:
            return torch.from_numpy(render(warped))
        return torch.from_numpy(np.stack([_picture(each, self.pixels) for each in warped]))


class Backbone(nn.Module):
    """Pictures to `width` features."""

    def __init__(self, name: str, *, pixels: int) -> None:
        super().__init__()
        self.name = name
        self.renderer = Renderer(None if name == "small" else pixels)
        self.body, self.width = _small() if name == "small" else _torchvision(name, pixels)

    def forward(self, pictures: Tensor) -> Tensor:
        if self.renderer.pixels:
            mean, spread = torch.tensor([IMAGENET_MEAN, IMAGENET_SPREAD], device=pictures.device)
            pictures = ((pictures[..., None] / 255 - mean) / spread).permute(0, 3, 1, 2)
        features: Tensor = self.body(pictures)
        return features

    def start_from(self, path: Path) -> None:
        """Take a robot's CNN, or weights under torchvision's names. Their last layer is left."""
        try:
            weights = (
                load_file(path) if self.renderer.pixels else load_network(path).cnn.state_dict()
            )
            fits = not self.body.load_state_dict(weights, strict=False).missing_keys
        except (SafetensorError, RuntimeError):
            fits = False
        if not fits:
            size = f" for {self.renderer.pixels} pixels" if self.name == "vgg16" else ""
            raise InklingError(f"{path} is not a safetensors file of {self.name}'s weights{size}")


def _picture(sketch: Sketch, pixels: int) -> NDArray[np.uint8]:
    """Thick black on white, and centred. It is not fitted again, so that a scaling of it shows."""
    image = Image.new("L", (pixels, pixels), "white")
    pen, width = ImageDraw.Draw(image), max(round(THICKNESS * pixels), 1)
    low, high = bounds(sketch)
    for stroke in sketch:
        points = ((stroke - (low + high) / 2) * (FILL * pixels / EXTENT) + pixels / 2).round()
        pen.line(points.ravel().tolist(), fill="black", width=width, joint="curve")
        for end in points[[0, -1]].tolist():
            pen.circle(end, radius=width // 2, fill="black")
    return np.asarray(image)


def _small() -> tuple[nn.Module, int]:
    shape = Shape()
    return Cnn(width=shape.width, blocks=shape.blocks, features=shape.features), shape.features


def _torchvision(name: str, pixels: int) -> tuple[nn.Module, int]:
    try:
        with paper_extra():
            from torchvision.models import get_model
    except RuntimeError as error:
        raise InklingError(
            f"torchvision does not suit this build of torch ({error});"
            " install both from one source, or use --backbone small"
        ) from error
    if name != "vgg16":
        resnet = get_model(name)
        width, resnet.fc = resnet.fc.in_features, nn.Identity()
        return resnet, width
    # Its first dense layer is cut to the picture, before memory is taken for the full-sized one.
    with torch.device("meta"):
        vgg = get_model(name, init_weights=False)
        width, vgg.avgpool = vgg.classifier.pop(-1).in_features, nn.Identity()
        vgg.classifier[0] = nn.Linear(512 * (pixels // 32) ** 2, width)
    for layer in vgg.to_empty(device=torch.get_default_device()).modules():
        if isinstance(layer, nn.Conv2d | nn.Linear) and layer.bias is not None:
            nn.init.kaiming_uniform_(layer.weight, nonlinearity="relu")
            nn.init.zeros_(layer.bias)
    return vgg, width
