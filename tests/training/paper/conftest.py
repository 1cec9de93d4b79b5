import json

import pytest
import torch

from tests.pictures import PICTURES, as_line

# What people say to each picture, and at which stroke.
GUESSES = {
    "house": {2: "tent", 3: "house"},
    "umbrella": {1: "moon", 2: "umbrella"},
    "star": {1: "star"},
}


@pytest.fixture(scope="session")
def torchvision():
    """PyPI's build cannot load its detection operators beside a CPU build of torch, and then fails
    on import. The backbones use none of them, so their names are enough."""
    try:
        import torchvision
    except RuntimeError:
        for name in ("nms", "qnms"):
            torch.library.define(f"torchvision::{name}", "(Tensor a, Tensor b, float c) -> Tensor")
        import torchvision
    return torchvision


@pytest.fixture
def rounds(tmp_path):
    """Four sketches of each of three words, with people's guesses."""
    lines = [
        json.loads(as_line(PICTURES[word], word=word, size=size))
        | {"guesses": [{"stroke": stroke, "word": guess} for stroke, guess in guesses.items()]}
        for word, guesses in GUESSES.items()
        for size in range(400, 404)
    ]
    path = tmp_path / "rounds.ndjson"
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return path
