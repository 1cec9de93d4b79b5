"""How far to trust each look, decided anew for every drawing."""

import torch
from torch import Tensor, nn
from torch.nn import functional

CUES = 10
HIDDEN = 24


class Weighing(nn.Module):
    """First, is it one of the trained words at all? Among those both looks have a say, and among
    the open ones only the second. Every argument has a row for each drawing."""

    def __init__(self) -> None:
        super().__init__()
        self.standardise = nn.BatchNorm1d(CUES, affine=False, momentum=1)
        self.layers = nn.Sequential(nn.Linear(CUES, HIDDEN), nn.Tanh(), nn.Linear(HIDDEN, 4))

    def forward(
        self, quick: Tensor, trained: Tensor, bonuses: Tensor, open_: Tensor, style: Tensor
    ) -> Tensor:
        """Log chances of the trained words and then the open ones.

        `quick` has the quick look's logits, and `trained` and `open_` the second look's scores.
        `style` has two columns: the length of the pen's path in sizes of the picture, and how
        careful the drawing looks.
        """
        quick, second = quick.log_softmax(-1), (trained + bonuses).log_softmax(-1)
        everything = torch.cat([trained, open_], dim=-1).logsumexp(-1)
        cues = [
            quick.amax(-1),
            (quick.exp() * quick).sum(-1),
            second.amax(-1),
            (quick + second).logsumexp(-1),  # how well the looks agree
            (quick + trained).logsumexp(-1) - everything,
            trained.logsumexp(-1) - open_.logsumexp(-1),
            open_.amax(-1) - everything,
            everything,
            style[:, 0].clamp(1, 30).log(),
            style[:, 1],
        ]
        decided = self.layers(self.standardise(torch.stack(cues, dim=-1)))
        is_open, weights = decided[:, :1], functional.softplus(decided[:, 1:, None]).unbind(1)
        among_trained = (weights[0] * quick + weights[1] * second).log_softmax(-1)
        among_open = (weights[2] * open_).log_softmax(-1)
        shares = functional.logsigmoid(-is_open), functional.logsigmoid(is_open)
        return torch.cat([shares[0] + among_trained, shares[1] + among_open], dim=-1)
