"""The twelve transformer blocks that each half of SigLIP 2 has, read from its published file."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from torch import Tensor
from torch.nn import functional

from inkling_model.errors import InklingError
from inkling_model.guesser.second.linear import Linear, linear

WIDTH, HEADS, DEPTH = 768, 12, 12


class Half:
    """The weights under one name in the file. With `exact`, no layer is rounded to integers."""

    def __init__(self, file: Any, name: str, *, device: torch.device, exact: bool) -> None:
        self._file, self._name, self._device, self._exact = file, name, device, exact

    def tensor(self, name: str) -> Tensor:
        """A copy, since a view would keep the file's 1.5 GB mapped."""
        tensor: Tensor = self._file.get_tensor(f"{self._name}.{name}")
        return tensor.to(self._device, copy=True)

    def rows(self, name: str, numbers: list[int]) -> Tensor:
        table = self._file.get_slice(f"{self._name}.{name}")
        return torch.cat([table[number : number + 1] for number in numbers]).to(self._device)

    def linear(self, *names: str, exact: bool = False) -> Linear:
        """The named layers as one, their outputs side by side."""
        weight, bias = (
            torch.cat([self.tensor(f"{name}.{part}") for name in names])
            for part in ("weight", "bias")
        )
        return linear(weight, bias, exact=exact or self._exact)

    def norm(self, name: str) -> Callable[[Tensor], Tensor]:
        weight, bias = self.tensor(f"{name}.weight"), self.tensor(f"{name}.bias")
        return partial(
            functional.layer_norm, normalized_shape=[WIDTH], weight=weight, bias=bias, eps=1e-6
        )

    def blocks(self) -> list["Block"]:
        return [Block(self, f"encoder.layers.{number}") for number in range(DEPTH)]


@contextmanager
def opened(folder: Path, name: str, *, device: torch.device, exact: bool) -> Iterator[Half]:
    try:
        with safe_open(folder / "model.safetensors", framework="pt") as file:
            yield Half(file, name, device=device, exact=exact)
    except (SafetensorError, OSError) as error:
        raise InklingError(
            f"The second look's model in {folder} is damaged. Download it again on the Models "
            "screen, or with `inkling models`."
        ) from error


class Block:
    """Attention and a perceptron, on tokens of shape (batch, token, `WIDTH`)."""

    def __init__(self, half: Half, name: str) -> None:
        self._norms = half.norm(f"{name}.layer_norm1"), half.norm(f"{name}.layer_norm2")
        self._project = half.linear(*(f"{name}.self_attn.{each}_proj" for each in "qkv"))
        self._merge = half.linear(f"{name}.self_attn.out_proj")
        self._widen, self._narrow = half.linear(f"{name}.mlp.fc1"), half.linear(f"{name}.mlp.fc2")

    def __call__(self, tokens: Tensor, others: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """The new tokens, and their keys and values. They attend to those of `others` too."""
        queries, own = self._project(self._norms[0](tokens)).split([WIDTH, 2 * WIDTH], dim=-1)
        keys, values = (own if others is None else torch.cat([own, others], dim=1)).chunk(2, -1)
        heads = (
            part.unflatten(-1, (HEADS, -1)).transpose(1, 2) for part in (queries, keys, values)
        )
        attended = functional.scaled_dot_product_attention(next(heads), next(heads), next(heads))
        tokens = tokens + self._merge(attended.transpose(1, 2).flatten(2))
        # Trained with tanh's approximation to GELU, which on a CPU is the slower of the two.
        return tokens + self._narrow(functional.gelu(self._widen(self._norms[1](tokens)))), own
