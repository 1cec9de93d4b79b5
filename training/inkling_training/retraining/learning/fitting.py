"""The small optimiser that every lesson shares."""

from collections.abc import Callable, Mapping

import torch
from torch import Tensor


def minimise(loss: Callable[[], Tensor], rates: Mapping[Tensor, float], *, steps: int) -> None:
    """Adam on these tensors alone, each from its own learning rate down to nothing."""
    groups = [{"params": [tensor.requires_grad_()], "lr": rate} for tensor, rate in rates.items()]
    optimiser = torch.optim.Adam(groups, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.0, total_iters=steps)
    with torch.enable_grad():
        for _ in range(steps):
            loss().backward()
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
    for tensor in rates:
        tensor.requires_grad_(False)


def some_of(rows: Tensor, most: int) -> Tensor:
    """The places of a random batch."""
    return torch.randperm(len(rows), device=rows.device)[:most]
