"""The guesser's network: render → CNN → LSTM → a word vector → a score for each word."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from inkling_model.cnn import Cnn

Memory = tuple[Tensor, Tensor]
"""The LSTM's state after the strokes so far."""

FAVOURITES = 5  # how many of the CNN's best probabilities the LSTM is told
HINT_GAIN = 8  # so that a few hints are not drowned by hundreds of features


@dataclass(frozen=True)
class Shape:
    """The sizes of a network."""

    width: int = 96
    blocks: int = 2
    features: int = 512
    memory: int = 256
    vector: int = 300


class Network(nn.Module):
    """The CNN proposes a word vector for each picture; the LSTM amends it from what came before."""

    pretrained: Tensor

    def __init__(self, words: Sequence[str], shape: Shape) -> None:
        super().__init__()
        self.words = list(words)
        self.shape = shape
        self.cnn = Cnn(width=shape.width, blocks=shape.blocks, features=shape.features)
        self.propose = nn.Linear(shape.features, shape.vector)
        # Cat and dog have nearly the same pretrained vector, so each word learns to step aside.
        self.register_buffer("pretrained", torch.zeros(len(words), shape.vector))
        self.correction = nn.Parameter(torch.zeros(len(words), shape.vector))
        self.lstm = nn.LSTM(shape.features + FAVOURITES + 1, shape.memory, batch_first=True)
        # One axis more than a word vector has: the direction of "no guess yet".
        self.amend = nn.Linear(shape.memory, shape.vector + 1)
        nn.init.zeros_(self.amend.weight)
        nn.init.zeros_(self.amend.bias)

    def glance(self, features: Tensor) -> Tensor:
        """Word logits from the CNN alone."""
        return self._similarities(self.propose(features))

    def forward(
        self, features: Tensor, pen_down: Tensor, memory: Memory | None = None
    ) -> tuple[Tensor, Tensor, Memory]:
        """Word logits and the logit of no guess for each (sketch, stroke), and the new state.

        `pen_down` is 1 where the stroke is still being drawn: a finished circle may be a circle,
        but one with the pen still on it is the start of something else.
        """
        logits, no_guess, _, state = self.follow(features, pen_down, memory)
        return logits, no_guess, state

    def follow(
        self, features: Tensor, pen_down: Tensor, memory: Memory | None = None
    ) -> tuple[Tensor, Tensor, Tensor, Memory]:
        """As `forward`, with the LSTM's output before the state."""
        proposal = self.propose(features)
        chances = functional.pad(self._similarities(proposal).softmax(dim=-1), (0, FAVOURITES))
        hints = torch.cat([chances.topk(FAVOURITES).values, pen_down[..., None]], dim=-1)
        recalled, state = self.lstm(torch.cat([features, HINT_GAIN * hints], dim=-1), memory)
        amendment = self.amend(recalled)
        logits = self._similarities(proposal + amendment[..., :-1])
        return logits, amendment[..., -1], recalled, state

    def _similarities(self, vectors: Tensor) -> Tensor:
        """Words rank by cosine, and the vector's length is how sure the network is."""
        return vectors @ functional.normalize(self.pretrained + self.correction).T
