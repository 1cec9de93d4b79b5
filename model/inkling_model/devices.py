"""Choosing between the CPU and a GPU."""

import re

import torch

from inkling_model.errors import InklingError


def pick_device(name: str = "auto") -> torch.device:
    """The device of that name; for `auto`, CUDA where it works and otherwise the CPU."""
    name = name.strip().lower()
    if not re.fullmatch(r"auto|cpu|cuda(:\d{1,2})?", name):
        raise InklingError(f"there is no device {name!r}; use cpu, cuda, cuda:N or auto")
    if name == "auto":
        return torch.device("cpu" if cuda_trouble() else "cuda")
    if name != "cpu" and (trouble := cuda_trouble(name)):
        raise InklingError(f"{name} cannot be used: {trouble}; try --device cpu")
    return torch.device(name)


def has_bfloat16(device: torch.device) -> bool:
    """Whether the hardware multiplies in bfloat16, at twice the speed, rather than emulating it."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def cuda_trouble(name: str = "cuda") -> str | None:
    """Why that GPU cannot be used, if it cannot."""
    if not torch.backends.cuda.is_built():
        return "this build of torch has no CUDA"
    if not torch.cuda.is_available():
        return "no NVIDIA GPU with a working driver was found"
    try:
        # A card that is too old for this torch is "available" until it is given work.
        ones = torch.ones(1, 1, 3, 3, device=name)
        torch.conv2d(ones, ones).item()
    except RuntimeError as error:
        return str(error).splitlines()[0]
    return None
