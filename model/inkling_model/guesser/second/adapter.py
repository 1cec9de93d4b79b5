"""What turns SigLIP 2's vector for a sketch into a score for each word."""

import torch
from torch import Tensor, nn

from inkling_model.guesser.second.transformer import WIDTH

SHARPNESS = 110.0  # about the published model's own


class Adapter(nn.Module):
    """One small correction that serves every word, and one more for each of the `trained` words."""

    centre: Tensor

    def __init__(self, trained: int) -> None:
        super().__init__()
        self.register_buffer("centre", torch.zeros(WIDTH))  # what all sketches have in common
        self.shared = nn.Parameter(torch.eye(WIDTH))
        self.own = nn.Parameter(torch.zeros(trained, WIDTH))

    def scores(self, pictures: Tensor, words: Tensor) -> Tensor:
        """Logits by the shared correction alone, so that trained words have no advantage."""
        centred = pictures - self.centre
        logits: Tensor = torch.linalg.multi_dot([centred, self.shared, words.T])
        return SHARPNESS * logits

    def bonuses(self, pictures: Tensor) -> Tensor:
        """What drawings of each trained word add to its score."""
        return SHARPNESS * (pictures - self.centre) @ self.own.T
