"""The generator: an LSTM that is told a word and where the pen is, and says where it goes next.

A drawing is a sequence of points in the square from -1 to 1, each reached by a `Move`.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

import torch
from torch import Tensor, nn
from torch.nn import functional

WAYS = 8  # of drawing each word: a cat may be a face, or a whole animal
MOST_POINTS = 96
WAVES = (1.0, 2.0, 4.0)  # across the page, which tell the network finely where the pen is
SENSES = 10 + 4 * len(WAVES)
LEAST_SPREAD = 0.006

Memory = tuple[Tensor, Tensor]


class Move(IntEnum):
    DRAW = 0
    LIFT = 1  # and come down at the next point
    STOP = 2


# Each Gaussian of the mixture belongs to one move, and is measured from one landmark. Those that
# are measured from the start of the stroke are what lets so small a network close a circle.
PEN, START, PAGE = range(3)
GAUSSIANS = (
    *[(Move.DRAW, PEN)] * 12,
    *[(Move.DRAW, START)] * 2,
    *[(Move.DRAW, PAGE)] * 2,
    *[(Move.LIFT, PEN)] * 2,
    *[(Move.LIFT, START)] * 2,
    *[(Move.LIFT, PAGE)] * 5,
    (Move.STOP, PAGE),
)


@dataclass(frozen=True)
class Shape:
    inputs: int = 96
    width: int = 224
    layers: int = 2


@dataclass(frozen=True)
class Mixture:
    """Where the pen may go next. The last axis runs over `GAUSSIANS`."""

    logits: Tensor
    x: Tensor
    y: Tensor
    spread_x: Tensor
    spread_y: Tensor
    slant: Tensor  # how far y follows x


class Generator(nn.Module):
    moves: Tensor
    landmarks: Tensor
    popularity: Tensor  # how many training drawings were made in each way

    def __init__(self, words: Sequence[str], shape: Shape) -> None:
        super().__init__()
        self.words, self.shape = list(words), shape
        self.word = nn.Embedding(len(words), shape.inputs + shape.width)
        self.way = nn.Embedding(len(words) * WAYS, shape.inputs + shape.width)
        self.sense = nn.Linear(SENSES, shape.inputs)
        self.lstm = nn.LSTM(shape.inputs, shape.width, shape.layers)
        self.think = nn.Linear(shape.width + shape.inputs, shape.width)
        self.aim = nn.Linear(shape.width, 6 * len(GAUSSIANS))
        nn.init.normal_(self.word.weight, std=0.1)
        nn.init.zeros_(self.way.weight)
        nn.init.normal_(self.aim.weight, std=0.01)
        nn.init.normal_(self.aim.bias, std=0.4)
        moves, landmarks = torch.tensor(GAUSSIANS).T
        self.register_buffer("moves", moves, persistent=False)
        self.register_buffer("landmarks", landmarks, persistent=False)
        self.register_buffer("popularity", torch.ones(len(words), WAYS))

    def forward(
        self, ways: Tensor, pens: Tensor, memory: Memory | None = None
    ) -> tuple[Mixture, Memory]:
        """`pens` comes from `pen_states`. A way is its word × `WAYS` + its own number."""
        idea = self.word(ways // WAYS) + self.way(ways)
        early, late = idea.split([self.shape.inputs, self.shape.width], dim=-1)
        waves = torch.cat([pens[..., :2] * (math.pi * count) for count in WAVES], dim=-1)
        here, start, before, rest = pens.split([2, 2, 2, 3], dim=-1)
        step = here - before
        stride = step.norm(dim=-1, keepdim=True)
        senses = [2 * here, 2 * (start - here), step / (stride + 0.02), 3 * stride, rest]
        sensed = self.sense(torch.cat([*senses, waves.sin() / 2, waves.cos() / 2], dim=-1)) + early
        followed, memory = self.lstm(sensed, memory)
        thought = functional.silu(self.think(torch.cat([3 * followed, sensed], dim=-1)) + late)
        logits, x, y, spread_x, spread_y, slant = self.aim(thought).float().chunk(6, dim=-1)
        origin = torch.stack([here, start, torch.zeros_like(here)], dim=-1)[..., self.landmarks]
        return Mixture(
            logits=logits,
            x=origin[..., 0, :] + x / 3,
            y=origin[..., 1, :] + y / 3,
            spread_x=LEAST_SPREAD + torch.sigmoid(spread_x - 1.5),
            spread_y=LEAST_SPREAD + torch.sigmoid(spread_y - 1.5),
            slant=slant / 2,
        ), memory

    def surprise(self, ways: Tensor, points: Tensor, moves: Tensor) -> Tensor:
        """The negative log-likelihood of each move, for (step, drawing) points and moves."""
        mixture, _ = self(ways, pen_states(points, moves)[:-1])
        across = points[..., :1] - mixture.x
        down = points[..., 1:] - mixture.y - mixture.slant * across
        misses = (across / mixture.spread_x).square() + (down / mixture.spread_y).square()
        density = -misses / 2 - (math.tau * mixture.spread_x * mixture.spread_y).log()
        joint = mixture.logits.log_softmax(dim=-1) + density * (self.moves != Move.STOP)
        joint = joint.masked_fill(self.moves != moves[..., None], -math.inf)
        # Chances too small to matter would become denormal numbers, which slow a CPU to a crawl.
        floor = joint.detach().amax(dim=-1, keepdim=True) - 20
        return -torch.maximum(joint, floor).logsumexp(dim=-1)


def pen_states(points: Tensor, moves: Tensor) -> Tensor:
    """What the network is told before each move, and after the last.

    That is the pen's place, its stroke's start and its place before; whether it has just come
    down; and how many strokes and points there have been.
    """
    points = functional.pad(points, (0, 0, 0, 0, 1, 0))
    lifted = functional.pad(moves == Move.LIFT, (0, 0, 1, 0))[..., None]
    steps = torch.arange(len(points), device=points.device)[:, None, None].expand_as(lifted)
    start = points.gather(0, (steps * lifted).cummax(dim=0).values.expand_as(points))
    before = torch.cat([points[:1], points[:-1]])
    counts = [2 * lifted, lifted.cumsum(dim=0) / 4, steps / 24]
    return torch.cat([points, start, before, *counts], dim=-1)
